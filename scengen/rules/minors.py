"""Minor nations, whose land and units one power commands."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.rules.wording import kinds, listing

SECTION = "Minor nations"


def clauses(game: Game) -> Iterator[Clause]:
    if (minors := game.rules.minors) is None:
        return
    controller = minors.controller
    nations = "; ".join(f"{nation} ({listing(game.expand(land))})" for nation, land in minors.nations.items())
    yield Clause("minors.nations", SECTION, "The nations", f"The minor nations and their land: {nations}.")
    yield Clause(
        "minors.control",
        SECTION,
        "Command",
        f"{controller} moves the minors' units in its own combat and non-combat moves. They may attack "
        "together with its own units, on land and at sea.",
    )
    if game.rules.research:
        text = "No power's advances ever improve a minor's unit: it stays as it entered the game."
        yield Clause("minors.no-technology", SECTION, "No technology", text)
    if game.rules.factories:
        yield Clause(
            "minors.factory-owner",
            SECTION,
            "Their factories",
            f"A factory that {controller} has on a minor's land belongs to that minor. It makes minor units "
            "only, without advances. They have their own colour, and are placed like any others.",
        )
    if supporters := [name for name, unit in game.units.items() if unit.supports]:
        supported = dict.fromkeys(name for each in supporters for name in game.units[each].supports)
        yield Clause(
            "minors.artillery-pairing",
            SECTION,
            "Support",
            f"Minor {kinds(game, supporters)} support only minor {kinds(game, supported)}, and those of "
            f"{controller} support only its own.",
        )
