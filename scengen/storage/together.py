"""Changing several of a user's files, so that even a power cut leaves a way back."""

import base64
import contextlib
import json
import os
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path

from scengen.diagnostics import InputError, SourceFile, Span
from scengen.storage.manifest import digest
from scengen.storage.output import write_file
from scengen.storage.text import UNREADABLE_FILE

JOURNAL = ".scengen-undo.json"


@contextlib.contextmanager
def replacing(folder: Path, files: Mapping[Path, bytes]) -> Iterator[None]:
    """The files are changed while the block runs, and changed back if it fails. `folder` keeps the journal."""
    journal = {
        os.path.relpath(path, folder): [base64.b64encode(path.read_bytes()).decode(), digest(content)]
        for path, content in files.items()
    }
    write_file(folder / JOURNAL, json.dumps(journal).encode())
    try:
        for path, content in files.items():
            rewrite(path, content)
        yield
    except BaseException:
        roll_back(folder)
        raise
    (folder / JOURNAL).unlink()


def roll_back(folder: Path) -> None:
    """Undoes a change that was cut off. A file that has been edited since is left as it is.

    Raises `InputError`, changing nothing, if the journal is damaged.
    """
    if (journal := folder / JOURNAL).is_file():
        for name, old, new_digest in _entries(journal):
            if (path := folder / name).is_file() and digest(path.read_bytes()) == new_digest:
                rewrite(path, old)
        journal.unlink()


def _entries(journal: Path) -> list[tuple[str, bytes, str]]:
    try:
        entries = json.loads(journal.read_bytes()).items()
        return [(name, base64.b64decode(old, validate=True), new) for name, (old, new) in entries]
    except (ValueError, TypeError, AttributeError, RecursionError):
        finding = UNREADABLE_FILE.found(
            f"{JOURNAL} is damaged, so a change that was cut off cannot be undone",
            at=Span(SourceFile.at(journal)),
            help="check that the game's files are as you want them, and delete this one",
        )
        raise InputError([finding]) from None


def rewrite(path: Path, content: bytes) -> None:
    """In one step, through any link, and with the permissions that it had."""
    path = path.resolve()
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    write_file(path, content)
    if mode is not None:
        path.chmod(mode)
