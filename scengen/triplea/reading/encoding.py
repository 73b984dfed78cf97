"""Text that scengen can read but TripleA cannot."""

import codecs

from scengen.diagnostics import Fault, Finding, Severity, SourceFile, Span

WRONG_ENCODING = Fault(
    "wrong-encoding",
    Severity.ERROR,
    """A file is saved in an encoding that TripleA misreads.

    Game files must be UTF-8 unless they declare another encoding. Point files must be UTF-8, and properties
    files Latin-1, both without a byte order mark: TripleA takes the mark for part of the first name.""",
)


def is_wide(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]


def wide_text(source: SourceFile, encoding: str) -> Finding:
    message = "this file is saved as UTF-16, which TripleA cannot read"
    return WRONG_ENCODING.found(message, at=Span(source, 1), help=f"save it as {encoding}")


def byte_order_mark(source: SourceFile) -> Finding:
    message = "this file begins with a byte order mark, which TripleA takes for part of its first line"
    return WRONG_ENCODING.found(message, at=Span(source, 1), help="save it without a byte order mark (BOM)")


def unless_utf8(data: bytes, source: SourceFile) -> list[Finding]:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        at = Span(source, len(data[: error.start + 1].splitlines()))
        message = "this file is not UTF-8, so TripleA cannot read the accented letter on this line"
        return [WRONG_ENCODING.found(message, at=at, help="save it as UTF-8")]
    return []
