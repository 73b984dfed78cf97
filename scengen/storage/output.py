"""Output that appears whole or not at all, and never replaces what scengen did not write."""

import hashlib
import json
import secrets
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span

MANIFEST = ".scengen-files.json"
# File browsers drop the last two into any folder that they show.
_IGNORED = (MANIFEST, ".DS_Store", "Thumbs.db")

FOREIGN_FILE = Fault(
    "would-overwrite",
    Severity.ERROR,
    """Writing here would replace a file that scengen did not write, or that was changed since.

    Move the file away, delete it yourself, or choose another folder. A change that should last belongs in
    the YAML sources.""",
)


def write_file(path: Path, content: bytes) -> None:
    """Replace one file in a single step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _beside(path)
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_marked(path: Path, content: bytes, mark: bytes, kind: str) -> None:
    """Write a file that has `mark` near its start. Raises `InputError` rather than replace one that has not."""
    if path.exists():
        with path.open("rb") as existing:
            if mark not in existing.read(512):
                raise not_ours(path, kind)
    write_file(path, content)


def not_ours(path: Path, kind: str) -> InputError:
    message, at = f"{path.name} is not {kind}, so it was left alone", Span(SourceFile.at(path))
    return InputError([FOREIGN_FILE.found(message, at=at, help="choose another name", subjects=[path.name])])


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder` hold just `files`, and a manifest by which a later call knows them as scengen's.

    Raises `InputError`, changing nothing, if the folder holds anything else.
    """
    refuse_foreign_files(folder)
    draft, previous = _beside(folder), _beside(folder)
    try:
        write_files(draft, files)
        digests = {name: digest(content) for name, content in files.items()}
        (draft / MANIFEST).write_bytes(json.dumps(digests, indent=0, sort_keys=True).encode())
        if folder.exists():
            folder.rename(previous)
        draft.rename(folder)
    finally:
        if previous.exists() and not folder.exists():
            previous.rename(folder)
        shutil.rmtree(draft, ignore_errors=True)
        shutil.rmtree(previous, ignore_errors=True)


def write_files(new_folder: Path, files: Mapping[str, bytes]) -> None:
    new_folder.mkdir(parents=True)
    for name, content in files.items():
        path = new_folder / _inside(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def refuse_foreign_files(folder: Path) -> None:
    """Raise `InputError` unless `folder` is absent, empty, or just as `write_folder` left it."""
    is_in_the_way = folder.is_symlink() or folder.is_file()
    refuse_unknown(folder, {"": ""} if is_in_the_way else _all_digests(folder), known_digests(folder))


def holds_just(folder: Path, files: Mapping[str, bytes]) -> bool:
    wanted = {name: digest(data) for name, data in files.items() if PurePosixPath(name).name not in _IGNORED}
    return _all_digests(folder) == wanted


def _all_digests(folder: Path) -> dict[str, str]:
    return present_digests(folder, [path.name for path in folder.iterdir()] if folder.is_dir() else [])


def refuse_unknown(folder: Path, present: Mapping[str, str], known: Mapping[str, list[str]]) -> None:
    foreign = sorted(folder / name for name, found in present.items() if found not in known.get(name, ()))
    if foreign:
        others = f" (and {len(foreign) - 1} more)" if len(foreign) > 1 else ""
        finding = FOREIGN_FILE.found(
            f"{foreign[0].name}{others} is not as scengen wrote it, so {folder.name} was left alone",
            at=Span(SourceFile.at(foreign[0])),
            help="move or delete it, or choose another folder",
            subjects=[foreign[0].name],
        )
        raise InputError([finding])


def known_digests(folder: Path) -> dict[str, list[str]]:
    """What the folder's manifest says that each of scengen's files may hold."""
    try:
        return {name: text.split() for name, text in json.loads((folder / MANIFEST).read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}


def present_digests(folder: Path, entries: Iterable[str]) -> dict[str, str]:
    """Of each file at or under these entries of `folder`. A link has an empty one, and so is never ours."""
    digests, waiting = {}, list(entries)
    for name in waiting:
        if (path := folder / name).is_symlink():
            digests[name] = ""
        elif path.is_dir():
            waiting += [f"{name}/{child.name}" for child in path.iterdir()]
        elif path.is_file() and path.name not in _IGNORED:
            digests[name] = digest(path.read_bytes())
    return digests


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _beside(path: Path) -> Path:
    return path.absolute().with_name(f".{path.absolute().name}.{secrets.token_hex(4)}.tmp")


def _inside(name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or "\\" in name:
        raise ValueError(f"{name!r} leads out of its folder")
    return path
