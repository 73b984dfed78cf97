"""Replacing scengen's own files in a folder: all of them or none, and never a file of the user's.

What has changed is written out before anything is replaced, and an interrupted replacing is undone. So a full disk,
Ctrl-C or a file that an engine holds open leaves the previous files usable.
"""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from scengen.storage.manifest import (
    digest,
    entries_of,
    known_digests,
    present_digests,
    record_digests,
    refuse_unknown,
)
from scengen.storage.output import DRAFT, inside, move_file

_LOCK = ".scengen-lock"


def update_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Replace the files and subfolders of `folder` that `files` name, and return them.

    Others, such as saved games, stay. Raises `InputError`, changing nothing, rather than replace what scengen did
    not write.
    """
    entries = list(dict.fromkeys(inside(name).parts[0] for name in files))
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / _LOCK):
        _replace(folder, entries, files)
    return [folder / entry for entry in entries]


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder` hold just `files`. Raises `InputError`, changing nothing, if it holds any of the user's."""
    if folder.is_symlink() or folder.is_file():
        refuse_unknown(folder, {"": ""}, {})
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        _replace(folder, entries_of(folder), files)
    except BaseException:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        raise


def _replace(folder: Path, entries: list[str], files: Mapping[str, bytes]) -> None:
    """Put `files` in the place of all that lies at or under these entries of the folder."""
    new = {name: digest(content) for name, content in files.items()}
    known, present = known_digests(folder), present_digests(folder, entries)
    refuse_unknown(folder, present, known)
    for abandoned in folder.glob(f"{DRAFT}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    changed = [name for name in new if present.get(name) != new[name]]
    outdated = [name for name in present if present[name] != new.get(name)]
    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=folder, ignore_cleanup_errors=True) as work:
        # Drafts are numbered, so that their paths are no longer than the final ones.
        drafts = {name: Path(work, f"new-{number}") for number, name in enumerate(changed)}
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        # Until every file is swapped, both versions count as ours.
        record_digests(folder, known | {name: [*known.get(name, []), new[name]] for name in changed})
        leaving = [(folder / name, Path(work, f"old-{number}")) for number, name in enumerate(outdated)]
        _swap(leaving, [(draft, folder / inside(name)) for name, draft in drafts.items()])
    others = {name: digests for name, digests in known.items() if name.partition("/")[0] not in entries}
    record_digests(folder, others | {name: [each] for name, each in new.items()})


def _swap(leaving: list[tuple[Path, Path]], coming: list[tuple[Path, Path]]) -> None:
    begun: list[tuple[Path, Path]] = []

    def move_all(moves: list[tuple[Path, Path]]) -> None:
        for source, target in moves:
            begun.append((source, target))
            move_file(source, target)

    try:
        move_all(leaving)
        # Emptied folders go first, since one may come back with other capitals.
        for emptied in {source.parent for source, _ in leaving}:
            with contextlib.suppress(OSError):
                os.removedirs(emptied)  # stops at the first that holds anything
        move_all(coming)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                move_file(target, source)
        raise
