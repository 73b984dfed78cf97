"""Terrain, kinds of border and railways. The tables of distances hold what they bar and slow."""

from collections.abc import Mapping

from scengen.ruleset.ground import BorderKind, Railways, Terrain
from scengen.vassal.language.expressions import (
    Lookup,
    Variable,
    joined,
    least,
    listing,
)
from scengen.vassal.language.steps import Set, Steps, for_each, when
from scengen.vassal.lower import state as s
from scengen.vassal.lower.bonuses import crosses
from scengen.vassal.lower.facts import distance_for_unit
from scengen.vassal.lower.moving import IS_ATTACKING
from scengen.vassal.lower.target import Hook, Target, fault, ids

_RIDES = Lookup("Ride", "")
"""By its ends: the stations of a ride, from the last but one."""
_STATION, _IS_CLEAR = Variable("Station", ""), Variable("LineIsClear")


def add_strength(target: Target, terrain: Terrain) -> None:
    is_there = s.HERE.among(ids(terrain.spaces))
    for role, by_unit in (("attack", terrain.attack), ("defence", terrain.defence)):
        target.hook(Hook.STRENGTH, when(is_there & s.ROLE.equals(role), _add_by_unit(s.STRENGTH, by_unit)))


def lower_terrain(target: Target, terrain: Terrain) -> None:
    spaces = ids(terrain.spaces)
    is_there = s.HERE.among(spaces)
    add_strength(target, terrain)
    # The last step needs only one move.
    delays = {unit: cost - 1 for unit, cost in terrain.move_costs.items()}
    target.hook(Hook.ALLOWANCE, when(is_there, _add_by_unit(s.ALLOWANCE, delays)))
    target.enforce(terrain.clause)
    if terrain.barred or delays:
        target.assist(terrain.clause, "The move check counts the cheapest way that is open to the unit.")
    if terrain.stops_blitz:
        blitzes = (
            IS_ATTACKING
            & s.CONQUERED.holds(s.ORIGIN)
            & s.ORIGIN.among(spaces)
            & s.DOMAIN_OF[s.WHAT].equals("land")
        )
        target.hook(Hook.CHECK_MOVE, fault(blitzes, "No unit blitzes through {}.", terrain.name))
        target.assist(terrain.clause, "The move check sees a blitz only if the unit is dropped on the way.")


def _add_by_unit(figure: Variable, by_unit: Mapping[str, int]) -> Steps:
    return [
        when(
            s.WHAT.among(ids(unit for unit in by_unit if by_unit[unit] == amount)),
            Set(figure, figure + amount),
        )
        for amount in dict.fromkeys(by_unit.values())
    ]


def lower_borders(target: Target, kind: BorderKind) -> None:
    if kind.stops_attacks:
        target.hook(
            Hook.CHECK_MOVE, fault(IS_ATTACKING & crosses(kind.links), "No attack crosses {}.", kind.name)
        )
    note = (
        "The move check knows it. For an attack, drag each unit across the border by itself, as a last step."
    )
    target.assist(kind.clause, note)


def lower_railways(target: Target, railways: Railways) -> None:
    rides = (ids(each) for ride in railways.rides() for each in (ride, ride[::-1]))
    target.fill(_RIDES, {f"{ride[0]}_to_{ride[-1]}": listing([ride[-2], *ride]) for ride in rides})
    stations = _RIDES.listing(joined(s.ORIGIN, "_to_", s.HERE))
    is_lost = s.SIDE_OF[s.OWNER[_STATION]].differs(s.WHO_SIDE) | s.CONQUERED.holds(_STATION)
    take = target.define(
        "take_the_train",
        Set(_IS_CLEAR, 1),
        for_each(_STATION, stations, when(is_lost, Set(_IS_CLEAR, 0))),
        Set(_STATION, stations.first()),
        when(
            _IS_CLEAR.equals(1),
            Set(s.STEPS, least(s.STEPS, distance_for_unit(target.game, _STATION, s.HERE))),
        ),
    )
    may_ride = s.PHASE.equals(s.NON_COMBAT_MOVE) & s.DOMAIN_OF[s.WHAT].equals("land") & stations.differs("")
    target.hook(Hook.ALLOWANCE, when(may_ride, take))
    target.assist("ground.railways", "The move check counts a drag from station to station as one move.")
