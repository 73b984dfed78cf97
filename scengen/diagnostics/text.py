"""Findings as text for a terminal."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from scengen.diagnostics.findings import Finding, Severity
from scengen.diagnostics.spans import Span

_COLOURS = {Severity.ERROR: "1;31", Severity.WARNING: "1;33", Severity.NOTE: "1;36"}
_WIDEST_QUOTE = 160
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def render(findings: Iterable[Finding], *, colour: bool = False) -> str:
    """Every finding with its quoted line, the most serious first, and then by file and line."""
    ordered = sorted(
        findings, key=lambda finding: (finding.severity.rank, finding.at.file, finding.at.line or 0)
    )
    return "\n\n".join("\n".join(_lines(finding, colour)) for finding in ordered)


def summary(findings: Iterable[Finding]) -> str:
    """Such as `2 errors, 1 note`."""
    counts = Counter(finding.severity for finding in findings)
    parts = [f"{counts[kind]} {kind}{'' if counts[kind] == 1 else 's'}" for kind in Severity if counts[kind]]
    return ", ".join(parts) or "no findings"


def printable(text: str) -> str:
    """Keep a user's text from moving the cursor or starting a line of its own."""
    return _CONTROLS.sub(" ", text)


def _lines(finding: Finding, colour: bool) -> Iterator[str]:
    heading = f"{finding.severity}[{finding.code}]"
    if colour:
        heading = f"\x1b[{_COLOURS[finding.severity]}m{heading}\x1b[0m"
    yield f"{heading}: {printable(finding.message)}"
    yield from _quote(finding.at, "^", "")
    for span, label in finding.related:
        yield from _quote(span, "-", printable(label))
    if finding.help:
        yield f"help: {printable(finding.help)}"


def _quote(span: Span, underline: str, label: str) -> Iterator[str]:
    line = span.quoted_line
    marked = bool(line) and span.column is not None
    yield f"  --> {printable(str(span))}" + (f": {label}" if label and not marked else "")
    if not line:
        return
    column = (span.column or 1) - 1
    start = max(0, column - _WIDEST_QUOTE // 2) if len(line) > _WIDEST_QUOTE else 0
    shown = printable(line[start : start + _WIDEST_QUOTE]).rstrip()
    yield f"{span.line} | {shown}" + (" ..." if len(line) > start + _WIDEST_QUOTE else "")
    if marked:
        marks = underline * max(1, min(span.length, len(shown) - (column - start)))
        yield f"{' ' * len(str(span.line))} | {' ' * (column - start)}{marks} {label}".rstrip()
