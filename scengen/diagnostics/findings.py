"""Kinds of fault, and findings of them."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from scengen.diagnostics.spans import Span


class Severity(StrEnum):
    """How much a finding harms the players."""

    ERROR = "error"
    """The game will not load, or a rule cannot work."""
    WARNING = "warning"
    """It plays, but probably not as meant."""
    NOTE = "note"
    """Tidiness, or something worth knowing."""

    @property
    def rank(self) -> int:
        """The most serious is lowest."""
        return list(Severity).index(self)


@dataclass(frozen=True)
class Replacement:
    """A repair of a file's text. `old` begins at `at`, and may run over several lines."""

    at: Span
    old: str
    new: str


@dataclass(frozen=True)
class Renaming:
    """A repair of the name of a file or folder. Both are named as a report names files."""

    old: str
    new: str


Repair = Replacement | Renaming


@dataclass(frozen=True)
class Finding:
    """One mistake in the input, where it is, and what to do about it."""

    code: str
    severity: Severity
    message: str
    at: Span
    help: str
    subjects: tuple[str, ...] = ()
    """The names that it is about, spelt as in the input."""
    related: tuple[tuple[Span, str], ...] = ()
    """Other places that have a part in it, each with a few words."""
    repairs: tuple[Repair, ...] = ()
    """What `validate --fix` does about it. There are none unless there is just one right answer."""
    parts: tuple["Finding", ...] = ()
    """The findings that this one stands for, if they have one cause. A baseline accepts each by itself."""

    def standing_for(self, parts: "Sequence[Finding]") -> "Finding":
        subjects = dict.fromkeys(name for part in parts for name in part.subjects)
        repairs = dict.fromkeys(repair for part in parts for repair in part.repairs)
        singles = tuple(single for part in parts for single in part.parts or (part,))
        return replace(self, subjects=tuple(subjects), repairs=tuple(repairs), parts=singles)


def folded(alike: Sequence[Finding]) -> Finding:
    """The first of several findings, standing for them all."""
    first, *others = alike
    if not others:
        return first
    more = tuple((each.at, each.message) for each in others[:3])
    message = f"{first.message} (and {len(others)} more of this kind)"
    return replace(first, message=message, related=first.related + more).standing_for(alike)


@dataclass(frozen=True)
class Fault:
    """A kind of finding. Each is a constant in a module that `catalogue.MODULES` lists."""

    code: str
    severity: Severity
    description: str

    @property
    def explanation(self) -> str:
        return inspect.cleandoc(self.description)

    def found(
        self,
        message: str,
        *,
        at: Span,
        help: str,
        subjects: Iterable[str] = (),
        related: Iterable[tuple[Span, str]] = (),
        severity: Severity | None = None,
        repairs: Iterable[Repair] = (),
    ) -> Finding:
        names = tuple(str(subject) for subject in subjects)
        level = severity or self.severity
        return Finding(self.code, level, message, at, help, names, tuple(related), tuple(repairs))


class InputError(Exception):
    """The input has errors. `findings` holds everything that was found in it."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(dict.fromkeys(findings))
        super().__init__("\n".join(f"{finding.at}: {finding.message}" for finding in self.findings))


class NotFoundError(Exception):
    """A file, name or engine that was asked for does not exist. The message says what to do."""


def raise_on_errors(findings: Iterable[Finding]) -> list[Finding]:
    """End the run if any finding is an error; otherwise hand them back."""
    found = list(dict.fromkeys(findings))
    if any(finding.severity is Severity.ERROR for finding in found):
        raise InputError(found)
    return found
