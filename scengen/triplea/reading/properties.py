"""Java properties files, such as `map.properties` and `notifications.properties`.

The javaproperties library stops at the first bad escape, and takes seconds over a value of some thousand lines.
"""

import codecs
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from scengen.diagnostics import Fault, Finding, Severity, SourceFile, Span
from scengen.storage.text import LARGEST_TEXT_FILE
from scengen.storage.tree import FileTree
from scengen.triplea.reading.encoding import byte_order_mark, is_wide, wide_text

BAD_ESCAPE = Fault(
    "bad-properties-escape",
    Severity.ERROR,
    r"""A properties file has `\u` without four hexadecimal digits after it.

    Java refuses the whole file. This often comes from a Windows path: write a backslash as `\\`.""",
)

_KEY_AND_VALUE = re.compile(r"((?:[^\\=: \t\f]|\\.)*+)[ \t\f]*[=:]?[ \t\f]*(.*)", re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.?)", re.DOTALL)
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}


@dataclass(frozen=True, eq=False)
class Properties:
    source: SourceFile
    values: Mapping[str, str]
    """In the order of the file. The last of a repeated key wins."""
    lines: Mapping[str, int]
    findings: Sequence[Finding]

    def span(self, key: str) -> Span:
        return Span(self.source, self.lines.get(key))


def read_properties(tree: FileTree, name: str) -> Properties:
    """Read a file as Java does, in Latin-1. Raises `InputError` if it cannot be read at all."""
    data = tree.read(name, LARGEST_TEXT_FILE)
    findings = []
    if is_wide(data):
        source = tree.source(name)
        findings.append(wide_text(source, "Latin-1 (ANSI)"))
    else:
        source = SourceFile(tree.label(name).name, data.removeprefix(codecs.BOM_UTF8).decode("latin-1"))
    values, lines = {}, {}
    for number, line in _logical_lines(source.text):
        match = _KEY_AND_VALUE.fullmatch(line)
        assert match is not None  # every part of the pattern may be empty
        key = _unescape(match[1])
        values[key], lines[key] = _unescape(match[2]), number
        if number == 1 and data.startswith(codecs.BOM_UTF8):
            findings.append(byte_order_mark(source))
        if "u" in _ESCAPE.findall(line):
            message = rf'"{key}" has \u without four hexadecimal digits after it'
            at = Span(source, number)
            findings.append(BAD_ESCAPE.found(message, at=at, help=r"write a backslash as \\", subjects=[key]))
    return Properties(source, values, lines, findings)


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    parts: list[str] = []
    for number, physical in enumerate([*re.split(r"\r\n|\r|\n", text), ""], 1):
        line = physical.lstrip(" \t\f")
        if not parts and (not line or line[0] in "#!"):
            continue
        if (len(line) - len(line.rstrip("\\"))) % 2:
            parts.append(line[:-1])
        else:
            yield number - len(parts), "".join([*parts, line])
            parts = []


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        return chr(int(match[1][1:], 16)) if len(match[1]) == 5 else _CONTROLS.get(match[1], match[1])

    # Java writes a character beyond the first plane as two escapes.
    return _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
