"""What scengen says about its input: places in files, findings, and the two errors that end a command."""

from scengen.diagnostics.findings import (
    Fault,
    Finding,
    InputError,
    NotFoundError,
    Renaming,
    Repair,
    Replacement,
    Severity,
    folded,
    raise_on_errors,
)
from scengen.diagnostics.names import in_other_case, loose, nearest, suggest
from scengen.diagnostics.spans import NOWHERE, SourceFile, Span, span_of

__all__ = [
    "NOWHERE",
    "Fault",
    "Finding",
    "InputError",
    "NotFoundError",
    "Renaming",
    "Repair",
    "Replacement",
    "Severity",
    "SourceFile",
    "Span",
    "folded",
    "in_other_case",
    "loose",
    "nearest",
    "raise_on_errors",
    "span_of",
    "suggest",
]
