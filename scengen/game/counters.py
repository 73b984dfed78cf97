"""A game of counters: what its units declare, its phases and its basic clauses."""

import re
from collections.abc import Iterator
from typing import get_args

from scengen.diagnostics import loose
from scengen.game.scenario import Scenario
from scengen.model.unit_parts import Symbol
from scengen.model.units import Unit
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Figures
from scengen.ruleset.clauses import ORDINARY_SECTION, Clause
from scengen.ruleset.counter_game import CounterGame, Troop
from scengen.ruleset.declarations import Phase
from scengen.ruleset.supply import held_land

_OTHER_WORDS = {
    **{"armor": "armour", "tank": "armour", "panzer": "armour", "mech": "mechanised", "motor": "motorised"},
    **{
        "para": "airborne",
        "hq": "headquarters",
        "gun": "artillery",
        "rifle": "infantry",
        "garrison": "militia",
    },
}


def counter_game(scenario: Scenario) -> CounterGame | None:
    if scenario.referee and scenario.map.hexes is None:
        return None
    troops = {name: _troop(name, unit) for name, unit in scenario.units.items()}
    return CounterGame(scenario.referee, troops, scenario.sequence, at=scenario.span)


def phases(scenario: Scenario) -> tuple[Phase, ...]:
    rules, units = scenario.rules, scenario.units.values()
    wanted = {
        Phase.PURCHASE: scenario.referee
        and any(unit.cost or unit.prices or unit.step_cost for unit in units),
        Phase.COMBAT_MOVE: True,
        Phase.BATTLES: rules.step_dice or rules.odds,
        Phase.INCOME: True,
    }
    return tuple(phase for phase, is_wanted in wanted.items() if is_wanted)


def _troop(name: str, unit: Unit) -> Troop:
    # "Mountain infantry" is more than infantry.
    words = {**{each: each for each in get_args(Symbol)[1:]}, **_OTHER_WORDS, "infantry": "infantry"}
    suited = (symbol for word, symbol in words.items() if re.search(rf"\b{loose(word)}", loose(name)))
    return Troop(
        unit.steps or (2 if unit.reduced else 1),
        unit.reduced.figures(Figures(unit.attack, unit.defence, unit.move)) if unit.reduced else None,
        unit.step_cost,
        unit.command,
        unit.air_strike,
        unit.zone,
        unit.symbol or (None if unit.picture or unit.image else next(suited, None)),
        unit.echelon or "",
        at=unit.span,
    )


def basic_clauses(game: Ruleset) -> Iterator[Clause]:
    if not game.counter_game:
        return
    if not game.counters.is_refereed:
        text = "This is a table with no referee. It holds the pieces, and the players keep the rules."
        yield Clause("table.bare", ORDINARY_SECTION, "The table", text)
        return
    text = (
        "In its movement phase, a power moves any of its units, each up to its allowance. Entering a hex costs 1, or "
        "what its terrain and the hexside say. A unit that can move at all may always move one hex."
    )
    yield Clause("hex.movement", ORDINARY_SECTION, "Moving", text)
    if held_land(game):
        text = (
            "A power takes a city, or a hex of a country, when it has a land unit there and no enemy does. "
        )
        text += "What began the game as an ally’s goes back to that ally. "
        yield Clause(
            "hex.control", ORDINARY_SECTION, "Taking ground", text + "Enter such hexes one at a time."
        )
    if Phase.PURCHASE in game.phases:
        text = (
            "In its production phase, a power may raise new units in the cities that it holds and that are worth "
            "something, and buy steps for units that are not in an enemy’s hex. The prices are on the units’ cards. "
            "A unit whose steps have a price is raised with one step."
        )
        yield Clause("hex.production", ORDINARY_SECTION, "Production", text)
