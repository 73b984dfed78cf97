"""Pictures of units that cannot be shown."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, InputError, Severity, suggest
from scengen.game.scenario import Scenario
from scengen.model.unit_parts import National
from scengen.model.units import Unit
from scengen.ruleset import Ruleset

UNKNOWN_PICTURE = Fault(
    "unknown-picture",
    Severity.WARNING,
    """A unit's `picture` is none of the bundled ones, so it is shown as a lettered disc.

    For a picture of your own, write `image: file.png` instead.""",
)


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    for name, unit in scenario.units.items():
        yield from _check_art(game, name, unit, None)
        for power, own in unit.national.items():
            yield from _check_art(game, name, own, power)


def _check_art(game: Ruleset, name: str, unit: Unit | National, power: str | None) -> Iterator[Finding]:
    if unit.picture is None and unit.image is None:
        return
    from scengen.art import PICTURES, has_picture  # slow to import
    from scengen.art.choosing import unit_picture

    try:
        picture = unit_picture(game, name, power)
    except InputError as error:
        yield from error.findings
        return
    if unit.image is None and not has_picture(picture):
        remedy = suggest(picture, PICTURES, f"use `image:` for a file, or one of: {', '.join(PICTURES)}")
        message = f'there is no bundled picture "{picture}"'
        yield UNKNOWN_PICTURE.found(message, at=unit.span_of("picture"), help=remedy, subjects=[name])
