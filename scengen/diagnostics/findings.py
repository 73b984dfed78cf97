"""Kinds of fault, and findings of them."""

import inspect
from collections.abc import Iterable
from dataclasses import dataclass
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
    ) -> Finding:
        names = tuple(str(subject) for subject in subjects)
        return Finding(self.code, severity or self.severity, message, at, help, names, tuple(related))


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
