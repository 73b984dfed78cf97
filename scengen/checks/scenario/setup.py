"""Set-ups that no game could reach."""

from collections.abc import Iterator
from itertools import combinations

from scengen.analysis.faults import ILLEGAL_SETUP
from scengen.analysis.position import Position
from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.game.scenario import Scenario, Start
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Deck, LandsOnCarriers, Transports
from scengen.ruleset.actions import Relate
from scengen.ruleset.buildings import NavalBases
from scengen.ruleset.declarations import Stack
from scengen.ruleset.geography import Domain

WRONG_ELEMENT = Fault(
    "wrong-element",
    Severity.ERROR,
    """A unit starts, or is placed by a script, where it cannot be.

    Ships belong in sea zones. At sea, land units need room on their side's transports, and aircraft on its
    carriers. Nothing stands in an impassable territory.""",
)
BASE_OFF_COAST = Fault(
    "base-off-coast",
    Severity.ERROR,
    """A naval base names a sea zone that its territory does not touch.

    A base stands on one coastline. Name one of the territory's `coasts`, or add that coast to the map.""",
)


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    yield from misplaced_units(game)
    yield from _capitals(game, scenario)
    for space, start in scenario.setup.items():
        yield from _at_sea(space, start) if game.map.is_sea(space) else _on_land(game, space, start)
        yield from _enemies_together(game, space, start)


def misplaced_units(game: Ruleset) -> Iterator[Finding]:
    for stack in game.stacks:
        if problem := _misplacement(game, stack):
            yield WRONG_ELEMENT.found(
                f"{stack.unit} cannot start in {stack.space}: {problem[0]}",
                at=span_of(stack.unit),
                help=problem[1],
                subjects=[stack.unit, stack.space],
            )


def _misplacement(game: Ruleset, stack: Stack) -> tuple[str, str] | None:
    unit = game.units[stack.unit]
    if not game.map.is_passable(stack.space):
        return "it is impassable", "move the unit elsewhere"
    if not game.map.is_sea(stack.space):
        coasts = game.graph.coasts(stack.space)
        remedy = f"put it in {coasts[0] if coasts else 'a sea zone'}, under `forces`"
        return ("it is a ship, and that is land", remedy) if unit.domain is Domain.SEA else None
    friends = game.allies(stack.power) if stack.power else ()
    there = [(game.units[s.unit], s.count) for s in game.stacks_in(stack.space) if s.power in friends]
    holds = sum(hold.room * count for each, count in there if (hold := each.ability(Transports)))
    decks = sum(deck.room * count for each, count in there if (deck := each.ability(Deck)))
    if unit.domain is Domain.LAND:
        cargo = sum(each.size * count for each, count in there if each.domain is Domain.LAND)
        if not there or cargo > holds:
            return "it is a land unit, and no transport there has room", "put it on land, or add a transport"
    if unit.domain is Domain.AIR:
        aloft = sum(count for each, count in there if each.domain is Domain.AIR)
        if not (there and unit.has(LandsOnCarriers)) or aloft > decks:
            return "it is an aircraft, and no carrier there can take it", "put it on land, or add a carrier"
    return None


def _capitals(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    for name, power in game.powers.items():
        if power.capital and game.owner(power.capital) != name:
            yield ILLEGAL_SETUP.found(
                f"{name} does not hold its capital, {power.capital}",
                at=span_of(power.capital),
                help=f"write `owner: {name}` for it under `setup`, or choose another capital",
                subjects=[name, power.capital],
            )
    if len(game.sides) < 2 and scenario.referee:
        first = scenario.powers[next(iter(game.powers))]
        message = "every power is on one side, so nobody has an enemy"
        yield ILLEGAL_SETUP.found(message, at=first.span_of("side"), help="give a power another `side`")


def _at_sea(zone: str, start: Start) -> Iterator[Finding]:
    if key := next(
        (k for k in ("owner", "income", "factory", "air_base", "naval_bases") if getattr(start, k)), None
    ):
        yield ILLEGAL_SETUP.found(
            f"{zone} is a sea zone, so it has no {key.replace('_', ' ')}",
            at=start.span_of(key),
            help="list ships by power under `forces`, convoys under `rules`, and buildings on land",
            subjects=[zone],
        )
    elif start.units:
        remedy = "write them as `forces: {a power: {a unit: 1}}`"
        yield ILLEGAL_SETUP.found(
            f"the units in {zone} have no owner", at=start.span_of("units"), help=remedy, subjects=[zone]
        )


def _on_land(game: Ruleset, territory: str, start: Start) -> Iterator[Finding]:
    if not game.map.is_passable(territory) and (start.factory or start.air_base or start.naval_bases):
        message = f"{territory} is impassable, so nothing can be built there"
        yield ILLEGAL_SETUP.found(message, at=start.span, help="delete its buildings", subjects=[territory])
    coasts = game.graph.coasts(territory)
    for index, zone in enumerate(start.naval_bases):
        if game.mechanism(NavalBases) is None:
            message, remedy = "this game has no naval bases", "add `naval_bases: {cost: 10}` under `rules`"
            yield ILLEGAL_SETUP.found(message, at=span_of(zone), help=remedy, subjects=[territory])
        elif zone in start.naval_bases[:index]:
            message = f"{territory} has two bases on its coast with {zone}"
            yield ILLEGAL_SETUP.found(
                message, at=span_of(zone), help="delete one", subjects=[territory, zone]
            )
        elif zone not in coasts:
            yield BASE_OFF_COAST.found(
                f"{territory} does not touch {zone}",
                at=span_of(zone),
                help=f"use one of: {', '.join(coasts)}" if coasts else "delete the base: there is no coast",
                subjects=[territory, zone],
            )


def _enemies_together(game: Ruleset, space: str, start: Start) -> Iterator[Finding]:
    if game.counter_game:  # open ground has no holder, and enemies may start engaged
        return
    holder = [] if game.map.is_sea(space) else [game.owner(space)]
    present = dict.fromkeys([*holder, *(stack.power for stack in game.stacks_in(space) if stack.power)])
    reconciled = {
        frozenset(pair)
        for event in game.events.values()
        if len(present) > 1 and not event.offer and event.condition.holds(Position(game))
        for effect in event.actions
        if isinstance(effect, Relate) and effect.relation == "alliance"
        for pair in effect.pairs
    }
    for first, second in combinations(present, 2):
        if first is None or (
            second not in game.allies(first) and frozenset((first, second)) not in reconciled
        ):
            yield ILLEGAL_SETUP.found(
                f"{second} starts in {space} together with {first or 'its neutral holders'}",
                at=start.span_of("forces"),
                help="move those units, or change the owner",
                subjects=[space],
            )
            return
