"""Files that a YAML file names: pictures and drawings, which lie beside it."""

from collections.abc import Iterable
from pathlib import Path

from scengen.diagnostics import Fault, InputError, Severity, Span, loose, suggest

LARGEST_FILE = 256 * 2**20

UNUSABLE_FILE = Fault(
    "unusable-file",
    Severity.ERROR,
    """A picture or a drawing that a source names is missing, damaged or too large.

    It must lie in the same folder as the YAML file that names it. A picture is a PNG, JPEG, GIF, BMP or WebP
    file of up to 64 million pixels.""",
)


def find_beside(name: str, folders: Iterable[Path], at: Span) -> Path:
    """In the first folder that has it, in any letter case. Raises `InputError`."""
    files = [
        path
        for folder in folders
        for path in sorted(folder.iterdir(), key=lambda path: (path.name != name, path.name))
        if path.is_file() and path.resolve().parent == folder.resolve()
    ]
    for path in files:
        if loose(path.name) == loose(name):
            if path.stat().st_size > LARGEST_FILE:
                raise unusable(name, "is larger than 256 MB", at, "make it smaller")
            return path
    alike = [path.name for path in files if path.suffix.lower() == Path(name).suffix.lower()]
    raise unusable(name, "is not beside this file", at, suggest(name, alike, "copy it into the same folder"))


def unusable(name: str, problem: str, at: Span, remedy: str) -> InputError:
    return InputError([UNUSABLE_FILE.found(f"{name} {problem}", at=at, help=remedy, subjects=[name])])


def not_a_picture(name: str, at: Span) -> InputError:
    return unusable(
        name, "is damaged, too large, or not a picture", at, "save it as a PNG of at most 8000 by 8000"
    )
