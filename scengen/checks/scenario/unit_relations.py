"""Words of a unit that do not fit the units and places which they name."""

from collections.abc import Iterator

from scengen.model.units import Unit
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Becomes, TakesHits
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import MONEY, listing

Misfit = tuple[str, str, str]
"""The key, the message and the remedy."""
_FOR_COMBATANTS = ("opening_fire", "first_strike", "becomes", "suicide", "dice", "marine")


def misfits(game: Ruleset, name: str, unit: Unit) -> Iterator[Misfit]:
    yield from _with_itself(game, name, unit)
    yield from _of_other_elements(game, name, unit)
    if unit.becomes and name in _later_steps(game, name):
        yield (
            "becomes",
            f"{name} becomes itself in the end, and so is never lost",
            "let the last step become nothing",
        )
    if frail := [each for each in unit.repairs if not game.units[each].has(TakesHits)]:
        yield "repairs", f"{listing(frail)} cannot be damaged", "give it `hits: 2`, or leave it out here"
    is_ship = unit.domain is Domain.SEA
    if unit.built_in and all(game.map.is_sea(space) != is_ship for space in game.expand(unit.built_in)):
        wanted = "the sea zones in which it is launched" if is_ship else "territories"
        yield "built_in", f"{name} cannot be placed in any of these", f"name {wanted}"


def _with_itself(game: Ruleset, name: str, unit: Unit) -> Iterator[Misfit]:
    for key in (key for key in ("shots", "targets") if getattr(unit, key) and not unit.anti_air):
        yield key, f"{name} has `{key}`, but no `anti_air`", "add that, or use `opening_fire`"
    for key in (key for key in _FOR_COMBATANTS if getattr(unit, key) and unit.never_fights):
        if not (key == "dice" and unit.raids):
            yield key, f"{name} has `{key}`, but takes no part in battles", "delete it"
    if unit.opening_fire and unit.opening_fire.strength > game.dice_sides:
        yield (
            "opening_fire",
            f"the opening fire of {name} is more than a die can show",
            "lower its `strength`",
        )
    if unit.lifts and unit.domain is Domain.SEA:
        yield "lifts", f"{name} is a ship, and cannot lift units", "give it a `capacity` instead"
    if MONEY in unit.also_costs:
        yield "also_costs", f"{name} costs money twice", "add this to its `cost`"


def _of_other_elements(game: Ruleset, name: str, unit: Unit) -> Iterator[Misfit]:
    afloat = {Domain.SEA} if unit.domain is Domain.SEA else {Domain.LAND, Domain.AIR}
    named = {
        "targets": (unit.targets, {Domain.AIR}),
        "lifts": (unit.lifts, {Domain.LAND}),
        "becomes": ([unit.becomes] if unit.becomes else [], {unit.domain}),
        "uses_up": (list(unit.uses_up), afloat),
        "needs": (unit.needs, {Domain.LAND, Domain.AIR}),
    }
    for key, (others, domains) in named.items():
        if wrong := [each for each in others if game.units[each].domain not in domains]:
            message = (
                f"`{key}` of {name} is for {listing(sorted(domains), 'or')} units, and {wrong[0]} is none"
            )
            yield key, message, "name another unit"


def _later_steps(game: Ruleset, name: str) -> list[str]:
    steps: list[str] = []
    while (step := game.units[name].ability(Becomes)) and step.unit not in steps:
        steps.append(name := step.unit)
    return steps
