"""The version of the source format."""

from scengen.diagnostics import Fault, Finding, InputError, Severity
from scengen.loader.nodes import Table

FORMAT = 1

UNKNOWN_FORMAT = Fault(
    "unknown-format",
    Severity.ERROR,
    """A source does not say which format it is written in, or is written for a later scengen.

    Scenarios and maps begin with `format: 1`. That line is how later releases know how to read them.""",
)


def check_format(tree: Table, findings: list[Finding], *, required: bool = True) -> None:
    """Raises `InputError` for a format that this release cannot read."""
    stated = tree.like("format")
    if stated is None and required:
        remedy = f"add the line `format: {FORMAT}` at the top"
        findings.append(
            UNKNOWN_FORMAT.found("this source does not state its format", at=tree.span, help=remedy)
        )
    elif stated is not None and stated != str(FORMAT):
        message = f"this scengen reads format {FORMAT}, not {stated or 'an empty one'}"
        remedy = f"upgrade scengen, or write `format: {FORMAT}`"
        raise InputError([UNKNOWN_FORMAT.found(message, at=stated.span, help=remedy)])
