"""A validation's findings as text, as JSON and as GitHub annotations."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from scengen.diagnostics.findings import Finding, Severity
from scengen.diagnostics.spans import Span
from scengen.diagnostics.text import printable, render, summary

_GITHUB_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_LONGEST_QUOTE = 400


@dataclass(frozen=True)
class Report:
    """What a validation found, the most serious first."""

    findings: tuple[Finding, ...]
    accepted: tuple[Finding, ...] = ()
    """Findings that the baseline accepts. They are not in `findings`."""
    stale: int = 0
    """How many entries of the baseline matched nothing."""

    def passes(self, *, strict: bool = False) -> bool:
        """Whether there is no error and, if `strict`, no warning either."""
        failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
        return not any(finding.severity in failing for finding in self.findings)


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Each finding once, the most serious first, and then by file and place."""
    return tuple(
        sorted(
            dict.fromkeys(findings),
            key=lambda each: (each.severity.rank, each.at.file, each.at.line or 0, each.at.column or 0),
        )
    )


def as_text(report: Report, *, colour: bool = False) -> str:
    return "\n\n".join(filter(None, [render(report.findings, colour=colour), _last_line(report)]))


def as_json(report: Report) -> dict[str, object]:
    findings = [
        {
            "code": finding.code,
            "severity": str(finding.severity),
            "message": finding.message,
            "help": finding.help,
            **_place(finding.at),
            "subjects": list(finding.subjects),
            "related": [{**_place(span), "message": label} for span, label in finding.related],
            "fixable": bool(finding.repairs),
        }
        for finding in report.findings
    ]
    return {"findings": findings, "accepted": len(report.accepted), "stale": report.stale}


def as_annotations(report: Report) -> str:
    """Workflow commands, which GitHub shows beside the lines of a commit or pull request."""
    # GitHub shows only the first few annotations of a step, so the worst go first.
    worst_first = sorted(report.findings, key=lambda finding: finding.severity.rank)
    return "\n".join([*map(_annotation, worst_first), _last_line(report)])


def _last_line(report: Report) -> str:
    parts = [summary(report.findings)]
    if fixable := sum(bool(finding.repairs) for finding in report.findings):
        parts.append(f"`validate --fix` mends {fixable}")
    if report.accepted:
        parts.append(f"{len(report.accepted)} accepted by the baseline")
    if report.stale:
        parts.append(f"{report.stale} in the baseline no longer found")
    return "; ".join(parts)


def _place(span: Span) -> dict[str, object]:
    quote = span.quoted_line
    if quote is not None and len(quote) > _LONGEST_QUOTE:  # a whole VASSAL module may be one line
        start = max(0, (span.column or 1) - 1 - _LONGEST_QUOTE // 2)
        quote = quote[start : start + _LONGEST_QUOTE]
    return {"file": span.file, "line": span.line, "column": span.column, "quote": quote}


def _annotation(finding: Finding) -> str:
    at, lines = finding.at, [finding.message]
    archive = _archive_round(at.file)
    if archive is not None:
        lines.append(f"in {at}")
    lines += [f"{span}: {label}" for span, label in finding.related]
    lines += [f"help: {finding.help}"] if finding.help else []
    place = {"file": archive} if archive is not None else dict(_position(at))
    properties = ",".join(
        f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in {**place, "title": finding.code}.items()
    )
    return f"::{_GITHUB_LEVELS[finding.severity]} {properties}::" + "%0A".join(map(_escaped, lines))


def _position(span: Span) -> Iterator[tuple[str, str]]:
    yield "file", span.file
    if span.line is not None:
        yield "line", str(span.line)
        if span.column is not None:
            yield "col", str(span.column)


def _archive_round(file: str) -> str | None:
    """The zip that holds a file, if one does: only the zip itself is in the repository."""
    try:
        return next((parent.as_posix() for parent in reversed(Path(file).parents) if parent.is_file()), None)
    except OSError:
        return None


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25")
