"""Files that appear whole or not at all, and never replace what scengen did not write."""

import secrets
import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span

DRAFT = ".scengen-draft-"
"""The name of an unfinished file, or of a folder of them, begins with this."""
_TOO_LONG_FOR_WINDOWS = 248  # for a folder; a file may have 259 characters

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
    draft = path.absolute().with_name(DRAFT + secrets.token_hex(4))
    try:
        draft.write_bytes(content)
        move_file(draft, path)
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


def write_files(new_folder: Path, files: Mapping[str, bytes]) -> None:
    new_folder.mkdir(parents=True)
    for name, content in files.items():
        path = new_folder / inside(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def move_file(source: Path, target: Path) -> None:
    """Move a file over any other. The errors that only Windows gives are put into plain words."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
    except PermissionError as error:
        held = target if target.exists() else source
        raise PermissionError(
            f"{held} cannot be replaced, so nothing was changed: close it in TripleA, VASSAL or any other "
            "program, check that you may write there, and try again"
        ) from error
    except OSError as error:
        if sys.platform == "win32" and (length := len(str(target.absolute()))) >= _TOO_LONG_FOR_WINDOWS:
            raise OSError(
                f"the path {target} has {length} characters, too many for Windows, so nothing was changed: "
                "choose a folder with a shorter path"
            ) from error
        raise


def inside(name: str) -> PurePosixPath:
    """A file's name as a path. Raises `ValueError` if it would lead out of its folder."""
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or "\\" in name:
        raise ValueError(f"{name!r} leads out of its folder")
    return path
