"""A game of counters as the ordinary game that comes nearest to it: each step is a kind of unit of its own."""

import math
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from scengen.ruleset import Ruleset
from scengen.ruleset import abilities as can
from scengen.ruleset.actions import Place
from scengen.ruleset.buildings import Factories, FactorySize
from scengen.ruleset.clauses import Statements
from scengen.ruleset.counter_game import OddsTable, StepDice
from scengen.ruleset.declarations import Phase, Unit
from scengen.ruleset.ground import BorderKind, Terrain
from scengen.ruleset.mechanisms import Mechanism, ShortBattles
from scengen.ruleset.node import Node

_PHASES = (Phase.PURCHASE, Phase.COMBAT_MOVE, Phase.BATTLES, Phase.NON_COMBAT_MOVE, Phase.PLACEMENT)
_STRONGEST_DIE = 4
_LISTS_OF_UNITS, _BY_UNIT = ("units", "barred"), ("attack", "defence", "move_costs")
_LEFT = {
    "hex.blocks": "The engine hides nothing.",
    "hex.zones": "The engine has no zones of control.",
    "hex.command": "The engine has no range of command, and no air strikes.",
    "hex.supply": "The engine traces no supply.",
    "hex.sea-moves": "The engine crosses water only by ship. Use edit mode.",
    "hex.surrender": "The engine takes each hex by itself. Give the rest in edit mode.",
    "hex.step-limits": "A unit can be bought with any number of steps.",
    "hex.setups": "The engine has the first set-up only. Make each other one a variant.",
    "table.bare": "The engine always referees, by its own rules. Use the VASSAL module.",
}


def as_areas(game: Ruleset) -> Ruleset:
    rules = game.counters
    kinds = {name: _kinds(game, name) for name in game.units}
    units = {
        kind: _unit(game, name, steps, kinds[name]) for name in kinds for steps, kind in kinds[name].items()
    }

    def kind_of(unit: str, steps: int | None) -> str:
        return unit if steps is None else kinds[unit][max(1, steps)]

    def widened(value: Any, name: str = "") -> Any:
        """Whatever names a kind of unit comes to name all its steps."""
        if isinstance(value, Place):
            return replace(value, units={kind_of(unit, value.steps): n for unit, n in value.units.items()})
        if isinstance(value, Node):
            return replace(
                value, **{each.name: widened(getattr(value, each.name), each.name) for each in fields(value)}
            )
        if isinstance(value, tuple) and name in _LISTS_OF_UNITS:
            return tuple(kind for unit in value for kind in kinds[unit].values())
        if isinstance(value, Mapping) and name in _BY_UNIT:
            return {kind: amount for unit, amount in value.items() for kind in kinds[unit].values()}
        if isinstance(value, Mapping):
            return {key: widened(each) for key, each in value.items()}
        return tuple(map(widened, value)) if type(value) is tuple else value

    prices = {
        power: {
            kind: price + (steps - 1) * (rules.troops[unit].step_cost or 0)
            for unit, price in own.items()
            for steps, kind in kinds[unit].items()
            if rules.troops[unit].step_cost or kind == unit
        }
        for power, own in game.prices.items()
    }
    stacks = (
        replace(stack, unit=kind_of(stack.unit, rules.formations[stack.formation].steps))
        if stack.formation
        else stack
        for stack in game.stacks
    )
    built_in: list[Mechanism] = [
        _cities(game, prices),
        *[ShortBattles(1)] * isinstance(rules.combat, StepDice),
    ]
    return replace(
        game,
        phases=(Phase.INCOME, *_PHASES) if game.phases[0] is Phase.INCOME else (*_PHASES, Phase.INCOME),
        units=units,
        prices=prices,
        stacks=tuple(stacks),
        mechanisms=(*widened(game.mechanisms), *built_in),
        standing=widened(game.standing),
        events=widened(game.events),
        decks=widened(game.decks),
        counter_game=None,
    )


def state(target: Statements, game: Ruleset) -> None:
    rules = game.counters
    for clause, note in _LEFT.items():
        target.leave(clause, note)
    target.approximate(
        "hex.movement", "Units may move before or after the battles, and stop in every enemy hex."
    )
    target.approximate(
        "hex.control", "Every hex of land has an owner, and a capital’s fall costs the treasury."
    )
    target.approximate(
        "hex.production", "A unit is bought with all the steps that it will have, and gains none later."
    )
    if isinstance(rules.combat, OddsTable):
        note = "The engine has no odds table. Attackers enter the hex, and roll dice in proportion to their factors."
        target.approximate("hex.combat", note)
    else:
        target.approximate(
            "hex.combat", "Both sides fire at once, and each chooses which of its units lose steps."
        )
    for road in rules.roads:
        target.leave(road.clause, "The engine knows the cost of a hex, but not of a way into it.")
    for strike in rules.strikes:
        target.leave(
            strike.clause, "The engine has no weapon that strikes from afar. Roll, and use edit mode."
        )
    for terrain in (each for each in game.every(Terrain) if each.move_costs or each.shift):
        target.approximate(terrain.clause, "A unit with any move left may enter, and there are no shifts.")
    for kind in (each for each in game.every(BorderKind) if each.move_cost or each.shift):
        target.leave(kind.clause, "The engine lets a hexside bar a unit, but not slow it or shift a battle.")


def _kinds(game: Ruleset, unit: str) -> dict[int, str]:
    """By steps, from the most. The full unit keeps its name."""
    most, kinds = game.counters.troops[unit].steps, {}
    for steps in range(most - 1, 0, -1):
        kinds[steps] = f"{unit} {steps}"
        while kinds[steps] in game.units:
            kinds[steps] += " step"
    return {most: unit, **kinds}


def _unit(game: Ruleset, name: str, steps: int, kinds: dict[int, str]) -> Unit:
    unit, troop = game.units[name], game.counters.troops[name]
    figures = troop.reduced if troop.reduced and steps < troop.steps else unit.figures(None)
    strengths, dice = [figures.attack, figures.defence], [steps, steps]
    if not isinstance(game.counters.combat, StepDice):
        dice = [max(1, math.ceil(each / min(_STRONGEST_DIE, game.dice_sides))) for each in strengths]
        strengths = [round(each / count) for each, count in zip(strengths, dice, strict=True)]
    own: list[can.Ability] = [can.RollsDice(dice[0], dice[1])] if dice != [1, 1] else []
    own += [can.Becomes(kinds[steps - 1])] if steps > 1 else []
    kept = (each for each in unit.abilities if not isinstance(each, can.RollsDice | can.Becomes))
    look = (
        unit.look
        if kinds[steps] == name
        else replace(unit.look, plural=kinds[steps], picture=None, like=name)
    )
    return replace(
        unit, attack=strengths[0], defence=strengths[1], move=figures.move, abilities=(*kept, *own), look=look
    )


def _cities(game: Ruleset, prices: Mapping[str, Mapping[str, int]]) -> Factories:
    for_sale = tuple(dict.fromkeys(unit for own in prices.values() for unit in own))
    size = FactorySize("city", "small factory", None, None, 1, for_sale, True, (), False, False)
    standing = dict.fromkeys(game.land_values if for_sale else (), "city")
    return Factories({"city": size}, standing, dict.fromkeys(game.powers, ()), False, 1, 2)
