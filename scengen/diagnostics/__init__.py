"""What scengen says about its input: places in files, findings, and the two errors that end a command."""

from scengen.diagnostics.findings import Fault, Finding, InputError, NotFoundError, Severity, raise_on_errors
from scengen.diagnostics.names import loose, nearest, suggest
from scengen.diagnostics.spans import NOWHERE, SourceFile, Span, span_of

__all__ = [
    "NOWHERE",
    "Fault",
    "Finding",
    "InputError",
    "NotFoundError",
    "Severity",
    "SourceFile",
    "Span",
    "loose",
    "nearest",
    "raise_on_errors",
    "span_of",
    "suggest",
]
