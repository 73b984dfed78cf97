"""Changing several of a user's files, so that even a power cut leaves a way back."""

import base64
import contextlib
import json
import os
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path

from scengen.storage.manifest import digest
from scengen.storage.output import write_file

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
    """Undoes a change that was cut off. A file that has been edited since is left as it is."""
    if (journal := folder / JOURNAL).is_file():
        for name, (old, new_digest) in json.loads(journal.read_bytes()).items():
            if (path := folder / name).is_file() and digest(path.read_bytes()) == new_digest:
                rewrite(path, base64.b64decode(old))
        journal.unlink()


def rewrite(path: Path, content: bytes) -> None:
    """In one step, through any link, and with the permissions that it had."""
    path = path.resolve()
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    write_file(path, content)
    if mode is not None:
        path.chmod(mode)
