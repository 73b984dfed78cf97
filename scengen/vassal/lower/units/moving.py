"""How units carry, speed and mend others, and what limits their own movement."""

from collections.abc import Sequence
from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.ruleset.geography import Domain
from scengen.vassal.language.expressions import (
    ListVariable,
    Variable,
    greatest,
    joined,
)
from scengen.vassal.language.steps import Set, Steps, Tell, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.carrying import ROLL_CALL, VISITED
from scengen.vassal.lower.facts import OUT_OF_REACH
from scengen.vassal.lower.target import Hook, Target, fault, ids

MENDED = "mended"
_SEATS = ListVariable("Seats")
_BONUS, _IS_NEAR = Variable("MoveBonus"), Variable("IsNearBase")
_SHORE, _EACH = Variable("NearShore", ""), Variable("EachDamaged", "")
CHECKED = "The move check reports, or refuses, a move that breaks it."


def lower(target: Target, unit: str, ability: can.MovingAbility) -> None:
    clause, is_it = ability.clause, s.WHAT.equals(identifier(unit))
    match ability:
        case can.Lifts():
            _lift(target, unit, ability)
            target.assist(clause, "Drag the carrier first. The move check then lets one passenger follow it.")
        case can.SlipsThrough():
            target.assist(clause, "The move check lets it pass.")
        case can.GivesMove():
            target.assist(clause, "The move check adds it, if the base still stands where the unit began.")
        case can.Repairs():
            _repair(target, unit, ability)
            target.enforce(clause)
        case can.StackLimit():
            limit_stacks(target, [unit], ability.most)
            target.assist(clause, CHECKED)
        case can.Fuel():
            is_paying = is_it & s.PHASE.differs(s.BATTLES) & (s.STEPS < OUT_OF_REACH)
            target.hook(
                Hook.CHECK_MOVE, when(is_paying, stores.check(target.game, s.WHO, ability.amounts, s.STEPS))
            )
            target.hook(Hook.MOVED, when(is_paying, stores.spend(s.WHO, ability.amounts, s.STEPS)))
            target.assist(
                clause, "A move takes its fuel. The move check reports, or refuses, one that lacks it."
            )
        case _:
            assert_never(ability)


def limit_stacks(target: Target, units: Sequence[str], most: int) -> None:
    there = s.units_at(s.HERE).where(s.POWER, s.WHO).among(s.TYPE, ids(units)).count()
    is_full = when(
        s.WHAT.among(ids(units)), fault(there >= most, "{} may hold only {}.", s.SPACE_NAME[s.HERE], most)
    )
    target.hook(Hook.CHECK_MOVE, when(s.PHASE.differs(s.BATTLES), is_full))
    target.hook(Hook.CHECK_PURCHASE, is_full)


def give_moves(target: Target) -> None:
    """For all bases together, since only the largest bonus counts."""
    steps = [
        when(
            s.WHAT.equals(identifier(unit)),
            _look_for(target, base, s.BEGAN, unit),
            when(_IS_NEAR.equals(1), Set(_BONUS, greatest(_BONUS, bonus))),
        )
        for base, ability in target.game.abilities(can.GivesMove).items()
        for unit, bonus in ability.bonuses.items()
    ]
    if steps:
        target.hook(Hook.ALLOWANCE, Set(_BONUS, 0), steps, Set(s.ALLOWANCE, s.ALLOWANCE + _BONUS))


def _look_for(target: Target, base: str, space: Variable, unit: str) -> Steps:
    """Notes whether one of the side `WHO_SIDE` stands in a space, or for a ship on its shore."""

    def look(where: Variable) -> Steps:
        return when(
            s.units_at(where).where(s.SIDE, s.WHO_SIDE).where(s.TYPE, identifier(base)).exist(),
            Set(_IS_NEAR, 1),
        )

    units = target.game.units
    from_ashore = units[unit].domain is Domain.SEA and units[base].domain is Domain.LAND
    shores = for_each(_SHORE, s.NEIGHBOURS[space], when(s.IS_SEA[_SHORE].equals(0), look(_SHORE)))
    return [Set(_IS_NEAR, 0), look(space), shores if from_ashore else ()]


def _lift(target: Target, carrier: str, lifts: can.Lifts) -> None:
    seat = joined(identifier(carrier), "_", s.WHO, "_", s.ORIGIN, "_to_", s.HERE)
    sets_out = s.WHAT.equals(identifier(carrier)) & s.SPENT.equals(s.STEPS)
    must_ride = s.WHAT.among(ids(lifts.units)) & s.SPENT.equals(0) & (s.STEPS > s.ALLOWANCE)
    target.hook(Hook.MOVED, when(sets_out, Set(_SEATS, _SEATS.plus(seat))))
    target.hook(
        Hook.ALLOWANCE,
        when(
            must_ride & _SEATS.holds(seat), Set(_SEATS, _SEATS.without_one(seat)), Set(s.STEPS, s.ALLOWANCE)
        ),
    )
    target.hook(Hook.PHASE_END, Set(_SEATS, ""))


def _repair(target: Target, base: str, repairs: can.Repairs) -> None:
    for unit in repairs.units:
        damaged = s.ON_BOARD.where(s.TYPE, identifier(unit)).where(s.POWER, s.ACTOR).unless(s.HURT, 0)
        mend = when(
            _IS_NEAR.equals(1),
            Tell(damaged.where(s.AT, _EACH), MENDED),
            say("Repairs in {}.", s.SPACE_NAME[_EACH]),
        )
        routine = target.define(
            target.unused("repair_at_bases"),
            [Set(VISITED, ""), Set(s.WHO_SIDE, s.SIDE_OF[s.ACTOR]), Tell(damaged, ROLL_CALL)],
            for_each(_EACH, VISITED, _look_for(target, base, _EACH, unit), mend),
        )
        target.hook(Hook.TURN_END, routine)
