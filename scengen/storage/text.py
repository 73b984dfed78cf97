"""Text files as editors save them."""

import contextlib
import math
from codecs import BOM_UTF8
from pathlib import Path, PurePosixPath

from charset_normalizer import from_bytes

from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, Span

LARGEST_TEXT_FILE = 32 * 2**20

UNREADABLE_FILE = Fault(
    "unreadable-file",
    Severity.ERROR,
    """A file cannot be opened, is too large, or is not text.

    Text may be UTF-8, UTF-16 or Windows-1252, up to 32 MB. Save the file again as UTF-8.""",
)
NOT_UTF8 = Fault(
    "not-utf8",
    Severity.WARNING,
    """A file is not UTF-8, so it was read as Windows-1252, the old encoding of western Europe.

    If it was saved in another, or has parts in UTF-8, its accented and non-Latin letters are garbled. Check the
    line that is shown, and save the file as UTF-8.""",
)

# Left to choose among all encodings, the library misreads many short files. Only a wide encoding gives zero bytes.
_NARROW = ["utf_8", "utf_16", "cp1252"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]


def decoded(file: SourceFile, data: bytes) -> SourceFile:
    """A file with the text that these bytes hold. Raises `InputError` if they are not text."""
    encodings = _WIDE if b"\0" in data[:4] else _NARROW
    readings = from_bytes(
        data.removeprefix(BOM_UTF8), cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    # The library would sooner read a lone ½ as Â½.
    for reading in sorted(readings, key=lambda each: each.encoding != "utf_8")[:1]:
        return SourceFile(file.name, str(reading), is_windows_1252=reading.encoding == "cp1252")
    problem = f"{PurePosixPath(file.name).name} is not text in an encoding that scengen knows"
    raise InputError([UNREADABLE_FILE.found(problem, at=Span(file), help="save it as UTF-8")])


def encoding_warnings(source: SourceFile) -> list[Finding]:
    """A warning at the first line that is not UTF-8, if there is one."""
    lines = source.text.encode("cp1252").splitlines() if source.is_windows_1252 else []
    foreign = [number for number, line in enumerate(lines, 1) if not line.isascii()]
    broken = [number for number in foreign if "\ufffd" in lines[number - 1].decode("utf-8", "replace")]
    return [
        NOT_UTF8.found(
            "this line is not UTF-8, so the whole file was read as Windows-1252",
            at=Span(source, number),
            related=[(Span(source, foreign[0]), "this line is garbled by that")] * (foreign[0] != number),
            help="save the file as UTF-8, and check that its letters are right",
        )
        for number in broken[:1]
    ]


def read_source(path: Path) -> SourceFile:
    """Read a user's text file, or raise `InputError`."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TEXT_FILE + 1)
        if len(data) <= LARGEST_TEXT_FILE:
            return decoded(SourceFile.at(path), data)
        problem, remedy = "is larger than 32 MB", "split it into several files"
    except OSError as error:
        problem, remedy = f"cannot be read: {error.strerror}", "check its name and permissions"
    raise InputError(
        [UNREADABLE_FILE.found(f"{path.name} {problem}", at=Span(SourceFile.at(path)), help=remedy)]
    )


def encoded_like(original: bytes, old_text: str, text: str) -> bytes:
    """`text` in the encoding in which `original` holds `old_text`. As UTF-8, if that lacks one of its letters."""
    for mark, encoding in (
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
        ("", "cp1252"),
    ):
        with contextlib.suppress(UnicodeError):
            if (mark + old_text).encode(encoding) == original:
                return (mark + text).encode(encoding)
    return text.encode("utf-8")
