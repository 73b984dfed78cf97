"""The list of digests by which scengen knows its own files in a folder from the user's."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from scengen.diagnostics import InputError, SourceFile, Span
from scengen.storage.output import DRAFT, FOREIGN_FILE, write_file

MANIFEST = ".scengen-files.json"
# File browsers drop the last three into any folder that they show.
_IGNORED = (MANIFEST, ".DS_Store", "Thumbs.db", "desktop.ini")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def known_digests(folder: Path) -> dict[str, list[str]]:
    """What the folder's manifest says that each of scengen's files may hold."""
    try:
        return {name: text.split() for name, text in json.loads((folder / MANIFEST).read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}


def record_digests(folder: Path, digests: Mapping[str, list[str]]) -> None:
    joined = {name: " ".join(each) for name, each in digests.items()}
    write_file(folder / MANIFEST, json.dumps(joined, indent=0, sort_keys=True).encode())


def present_digests(folder: Path, entries: Iterable[str]) -> dict[str, str]:
    """The digest of each file at or under these entries. A link has an empty one, and so is never ours."""
    digests, waiting = {}, list(entries)
    for name in waiting:
        if (path := folder / name).is_symlink():
            digests[name] = ""
        elif path.is_dir():
            waiting += [f"{name}/{child.name}" for child in path.iterdir()]
        elif path.is_file() and path.name not in _IGNORED:
            digests[name] = digest(path.read_bytes())
    return digests


def entries_of(folder: Path) -> list[str]:
    """The names of a folder's files and subfolders, apart from drafts."""
    names = [path.name for path in folder.iterdir()] if folder.is_dir() else []
    return [name for name in names if not name.startswith(DRAFT)]


def holds_just(folder: Path, files: Mapping[str, bytes]) -> bool:
    wanted = {name: digest(data) for name, data in files.items() if PurePosixPath(name).name not in _IGNORED}
    return present_digests(folder, entries_of(folder)) == wanted


def refuse_unknown(folder: Path, present: Mapping[str, str], known: Mapping[str, list[str]]) -> None:
    """Raise `InputError` for a file that is not as scengen wrote it."""
    # Windows and macOS keep a folder's old capitals when it is made again with others.
    ours = {(name.casefold(), each) for name, digests in known.items() for each in digests}
    foreign = sorted(folder / name for name, found in present.items() if (name.casefold(), found) not in ours)
    if foreign:
        others = f" (and {len(foreign) - 1} more)" if len(foreign) > 1 else ""
        finding = FOREIGN_FILE.found(
            f"{foreign[0].name}{others} is not as scengen wrote it, so {folder.name} was left alone",
            at=Span(SourceFile.at(foreign[0])),
            help="move or delete it, or choose another folder",
            subjects=[foreign[0].name],
        )
        raise InputError([finding])
