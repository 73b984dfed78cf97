"""A baseline: the findings that a project knows of and accepts."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from scengen.diagnostics.findings import Fault, Finding, InputError, Severity
from scengen.diagnostics.report import Report
from scengen.diagnostics.spans import SourceFile, Span

BAD_BASELINE = Fault(
    "bad-baseline",
    Severity.ERROR,
    """The file given as a baseline is not one.

    A baseline is JSON: `{"findings": [...]}`, where each entry has a `code`, a `file` and `subjects`.
    Make one with `--write-baseline`, or save the output of `--format json`.""",
)


@dataclass(frozen=True)
class Entry:
    """What stays the same in a finding when lines move, or the map is renamed, zipped or unpacked."""

    code: str
    file_name: str
    about: tuple[str, ...]

    @classmethod
    def of(cls, code: str, file: str, subjects: Iterable[str], message: str) -> "Entry":
        # Figures in a message are lines, counts and measures, which change while the fault stays.
        about = tuple(sorted(subjects)) or (re.sub(r"\d[\d.,]*", "#", message),)
        return cls(code, PurePosixPath(file).name, about)


def read_baseline(source: SourceFile) -> Counter[Entry]:
    """How many findings of each identity a baseline accepts. Raises `InputError`."""
    try:
        document = json.loads(source.text)
    except json.JSONDecodeError as error:
        raise _refusal(Span(source, error.lineno, error.colno), f"it is not JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise _refusal(Span(source), "it is nested too deeply, or holds an endless number") from None
    entries = document.get("findings") if isinstance(document, dict) else None
    if not isinstance(entries, list):
        raise _refusal(Span(source), 'it has no list of "findings"')
    return Counter(_entry(source, number, entry) for number, entry in enumerate(entries, 1))


def baseline_text(findings: Iterable[Finding]) -> str:
    """A baseline that accepts `findings`: one a line, sorted, and without line numbers, for quiet diffs."""
    entries = [
        {"code": found.code, "file": found.at.file, "subjects": found.subjects, "message": found.message}
        for whole in findings
        for found in whole.parts or (whole,)
    ]
    lines = sorted(f"\n  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
    return '{"findings": [' + ",".join(lines) + "\n]}\n"


def apply_baseline(findings: Sequence[Finding], baseline: Counter[Entry]) -> Report:
    """Set aside what the baseline accepts. Each entry accepts one finding, so a further one is new."""
    left = baseline.copy()
    new: list[Finding] = []
    accepted: list[Finding] = []

    def is_known(finding: Finding) -> bool:
        entry = Entry.of(finding.code, finding.at.file, finding.subjects, finding.message)
        if known := left[entry] > 0:
            left[entry] -= 1
            accepted.append(finding)
        return known

    for finding in findings:
        if not is_known(finding):
            fresh = [part for part in finding.parts if not is_known(part)]
            new += [finding] if len(fresh) == len(finding.parts) else fresh
    return Report(tuple(new), tuple(accepted), left.total())


def _entry(source: SourceFile, number: int, entry: object) -> Entry:
    match entry:
        case {"code": str(code), "file": str(file), **others}:
            subjects, message = others.get("subjects", []), others.get("message", "")
            is_text = isinstance(subjects, list) and all(isinstance(name, str) for name in subjects)
            if is_text and isinstance(subjects, list) and isinstance(message, str):
                return Entry.of(code, file.replace("\\", "/"), subjects, message)
    raise _refusal(Span(source), f'entry {number} needs a "code", a "file" and a list of "subjects", as text')


def _refusal(at: Span, problem: str) -> InputError:
    remedy = "mend it, or delete it and make a new one with --write-baseline"
    return InputError([BAD_BASELINE.found(f"this is not a baseline: {problem}", at=at, help=remedy)])
