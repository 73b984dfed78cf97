"""Checks of what a scenario passes straight to VASSAL."""

from collections.abc import Collection, Iterator

from scengen.diagnostics import Fault, Finding, Severity, span_of, suggest
from scengen.ruleset.passed import ForVassal
from scengen.vassal.checks.engine import TRAITS

CANNOT_PASS = Fault(
    "cannot-pass",
    Severity.ERROR,
    """Something under `vassal:` would not work in the module.

    A trait's definition starts with one of VASSAL's own ids, such as `rotate;`. A space takes no traits. A property
    must not have the name of one that the module's rules use.""",
)


def check_passed(passed: list[ForVassal], taken: Collection[str]) -> Iterator[Finding]:
    """`taken` are the module's own properties."""
    for part in passed:
        for name in (name for name in part.properties if name in taken):
            yield CANNOT_PASS.found(
                f'the module uses the name "{name}" itself', at=span_of(name), help="choose another name"
            )
        for definition, _ in part.traits:
            kind, at = definition.partition(";")[0], span_of(definition)
            if part.subject == "space":
                yield CANNOT_PASS.found("a space has no traits", at=at, help="give this to a unit")
            elif kind not in TRAITS or kind == "piece" or ";" not in definition:
                remedy = suggest(kind, TRAITS, "copy the definition from a module's buildFile.xml")
                yield CANNOT_PASS.found(f'"{definition}" is no trait of VASSAL\'s', at=at, help=remedy)
