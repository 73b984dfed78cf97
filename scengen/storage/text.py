"""Text files as editors save them."""

import codecs
from pathlib import Path

from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span

LARGEST_TEXT_FILE = 32 * 2**20

UNREADABLE_FILE = Fault(
    "unreadable-file",
    Severity.ERROR,
    """A file cannot be opened, is too large, or is not text.

    Text may be UTF-8, UTF-16 or Windows-1252, up to 32 MB. Save the file again as UTF-8.""",
)


def decode(data: bytes) -> str:
    """Decode UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.

    Raises `UnicodeDecodeError` for anything else.
    """
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")


def read_source(path: Path) -> SourceFile:
    """Read a user's text file, or raise `InputError`."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TEXT_FILE + 1)
        if len(data) <= LARGEST_TEXT_FILE:
            return SourceFile.at(path, decode(data))
        problem, remedy = "is larger than 32 MB", "split it into several files"
    except OSError as error:
        problem, remedy = f"cannot be read: {error.strerror}", "check its name and permissions"
    except UnicodeDecodeError:
        problem, remedy = "is not text in an encoding that scengen knows", "save it as UTF-8"
    raise InputError(
        [UNREADABLE_FILE.found(f"{path.name} {problem}", at=Span(SourceFile.at(path)), help=remedy)]
    )
