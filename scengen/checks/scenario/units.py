"""Unit tables that contradict themselves."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, InputError, Severity, suggest
from scengen.game import Game
from scengen.loader.nodes import span_of
from scengen.model.units import Domain, Unit
from scengen.rules import air_bases

IMPOSSIBLE_UNIT = Fault(
    "impossible-unit",
    Severity.ERROR,
    """A unit has an ability that its element cannot have, or a strength that a die cannot roll.

    Only land units blitz or are anti-aircraft guns; only aircraft raid or land on carriers; only ships carry,
    submerge, detect submarines or bombard. Delete the ability, or correct the `domain`.""",
)

UNKNOWN_PICTURE = Fault(
    "unknown-picture",
    Severity.WARNING,
    """A unit's `picture` is none of the bundled ones, so it is shown as a lettered disc.

    For a picture of your own, write `image: file.png` instead.""",
)
TOO_MANY_UNITS = Fault(
    "too-many-units",
    Severity.ERROR,
    """A game starts with more than 100,000 units. Each is a piece of its own in both engines.""",
)

_MOST_UNITS = 100_000
_ABILITIES = {
    Domain.LAND: ("blitzes", "anti_air"),
    Domain.AIR: ("raids", "expended", "lands_on_carriers"),
    Domain.SEA: ("capacity", "deck", "submerges", "detects_submarines", "bombards"),
}


def check(game: Game) -> Iterator[Finding]:
    if (total := sum(stack.count for stack in game.stacks)) > _MOST_UNITS:
        message, remedy = f"the game starts with {total:,} units", f"use at most {_MOST_UNITS:,}"
        yield TOO_MANY_UNITS.found(message, at=game.scenario.span_of("setup"), help=remedy)
    for name, unit in game.units.items():
        for key, message, remedy in _contradictions(name, unit, game.dice_sides):
            yield IMPOSSIBLE_UNIT.found(message, at=unit.span_of(key), help=remedy, subjects=[name])
        yield from _check_art(game, name, unit)
    named = [(name, Domain.AIR) for name in (*air_bases.fighters(game), *air_bases.bombers(game))]
    if mines := game.rules.mines:
        named += [(name, Domain.SEA) for work in (mines.laying, mines.sweeping) if work for name in work.by]
    for name, domain in named:
        if game.units[name].domain is not domain:
            message = f"this rule is for {domain} units, and {name} is none"
            yield IMPOSSIBLE_UNIT.found(message, at=span_of(name), help="name another unit", subjects=[name])


def _check_art(game: Game, name: str, unit: Unit) -> Iterator[Finding]:
    if not unit.names_its_art:
        return
    from scengen.art import PICTURES, has_picture  # slow to import
    from scengen.art.choosing import unit_picture

    try:
        picture = unit_picture(game, name)
    except InputError as error:
        yield from error.findings
        return
    if unit.image is None and not has_picture(picture):
        remedy = suggest(picture, PICTURES, f"use `image:` for a file, or one of: {', '.join(PICTURES)}")
        message = f'there is no bundled picture "{picture}"'
        yield UNKNOWN_PICTURE.found(message, at=unit.span_of("picture"), help=remedy, subjects=[name])


def _contradictions(name: str, unit: Unit, dice_sides: int) -> Iterator[tuple[str, str, str]]:
    for domain, abilities in _ABILITIES.items():
        for key in abilities:
            if getattr(unit, key) and unit.domain is not domain:
                yield (
                    key,
                    f"{name} has `{key}`, which is for {domain} units",
                    "delete it, or correct the domain",
                )
    for key in ("attack", "defence", "anti_air"):
        if getattr(unit, key) > dice_sides:
            yield key, f"the {key} of {name} is more than a die can show", f"write {dice_sides} at most"
    if unit.expended and not unit.raids:
        yield "expended", f"{name} is used up when it raids, but cannot raid", "add `raids: true`"
