"""Updating scengen's own files in a folder where users may keep theirs, such as saved games."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from scengen.storage.output import (
    MANIFEST,
    digest,
    foreign_files,
    known_digests,
    refuse,
    write_file,
    write_files,
)

_LOCK = ".scengen-lock"
_DRAFT = ".scengen-draft-"


def update_folder(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Replace the files and subfolders of `folder` that `files` name, and return them. Others stay.

    Everything is written out before anything is replaced, so a full disk or an interruption leaves the previous
    ones usable. Raises `InputError`, changing nothing, rather than replace what scengen did not write.
    """
    entries = list(dict.fromkeys(name.partition("/")[0] for name in files))
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / _LOCK):
        known = known_digests(folder)
        refuse(folder, [path for entry in entries for path in foreign_files(folder, folder / entry, known)])
        for abandoned in folder.glob(f"{_DRAFT}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as work:
            write_files(Path(work, "new"), files)
            new = {name: [digest(content)] for name, content in files.items()}
            # Until every entry is swapped, both versions count as ours.
            _record(folder, known | {name: [*known.get(name, []), *new[name]] for name in new})
            for entry in entries:
                _swap(Path(work, "new", entry), folder / entry, Path(work, f"old-{entry}"))
            _record(
                folder, {name: d for name, d in known.items() if name.partition("/")[0] not in entries} | new
            )
    return [folder / entry for entry in entries]


def _swap(new: Path, target: Path, aside: Path) -> None:
    try:
        if target.is_dir():
            target.rename(aside)
        new.replace(target)
    finally:
        if aside.exists() and not target.exists():
            aside.rename(target)


def _record(folder: Path, digests: dict[str, list[str]]) -> None:
    joined = {name: " ".join(each) for name, each in digests.items()}
    write_file(folder / MANIFEST, json.dumps(joined, indent=0, sort_keys=True).encode())
