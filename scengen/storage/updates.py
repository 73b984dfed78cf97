"""Updating scengen's own files in a folder where users may keep theirs, such as saved games."""

import contextlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from filelock import FileLock

from scengen.storage.output import (
    MANIFEST,
    digest,
    known_digests,
    present_digests,
    refuse_unknown,
    write_file,
    write_files,
)

_LOCK = ".scengen-lock"
_DRAFT = ".scengen-draft-"


def update_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Replace the files and subfolders of `folder` that `files` name, and return them. Others stay.

    What has changed is written out before anything is replaced, and an interrupted replacing is undone, so a full
    disk or Ctrl-C leaves the previous ones usable. Raises `InputError`, changing nothing, rather than replace what
    scengen did not write.
    """
    entries = list(dict.fromkeys(name.partition("/")[0] for name in files))
    new = {name: digest(content) for name, content in files.items()}
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / _LOCK):
        known, present = known_digests(folder), present_digests(folder, entries)
        refuse_unknown(folder, present, known)
        for abandoned in folder.glob(f"{_DRAFT}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        changed = {name: files[name] for name in new if present.get(name) != new[name]}
        outdated = [name for name in present if present[name] != new.get(name)]
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as work:
            write_files(Path(work, "new"), changed)
            # Until every file is swapped, both versions count as ours.
            _record(folder, known | {name: [*known.get(name, []), new[name]] for name in changed})
            aside = [(folder / name, Path(work, str(number))) for number, name in enumerate(outdated)]
            _move_all([*aside, *((Path(work, "new", name), folder / name) for name in changed)])
        for emptied in {(folder / name).parent for name in outdated if name not in new}:
            with contextlib.suppress(OSError):
                os.removedirs(emptied)  # stops at the first that holds anything
        others = {name: digests for name, digests in known.items() if name.partition("/")[0] not in entries}
        _record(folder, others | {name: [each] for name, each in new.items()})
    return [folder / entry for entry in entries]


def _move_all(moves: Iterable[tuple[Path, Path]]) -> None:
    begun: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            begun.append((source, target))
            _move(source, target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                _move(target, source)
        raise


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _record(folder: Path, digests: dict[str, list[str]]) -> None:
    joined = {name: " ".join(each) for name, each in digests.items()}
    write_file(folder / MANIFEST, json.dumps(joined, indent=0, sort_keys=True).encode())
