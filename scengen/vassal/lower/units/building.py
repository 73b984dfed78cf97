"""What it takes to build a unit, and to keep it."""

from collections.abc import Iterable
from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.vassal.language.expressions import (
    ListVariable,
    Variable,
    joined,
)
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Set, Steps, Tell, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.control import QUOTA, SACRIFICED
from scengen.vassal.lower.shop import WAITING
from scengen.vassal.lower.target import Hook, Target, fault, ids

_RAISED = ListVariable("RaisedInTheField")


def lower(target: Target, unit: str, ability: can.BuildingAbility) -> None:
    game, key = target.game, identifier(unit)
    is_it = s.WHAT.equals(key)

    def require(*checks: Steps) -> None:
        target.hook(Hook.CHECK_PURCHASE, when(is_it, checks))

    def own(space: Variable, kinds: Iterable[str]) -> Pieces:
        return s.units_at(space).where(s.POWER, s.ACTOR).among(s.TYPE, ids(kinds))

    owned = s.ON_BOARD.where(s.TYPE, key).where(s.POWER, s.WHO).count()
    match ability:
        case can.Scarce():
            bought = s.PHASE.equals(s.PLACEMENT).then(0, WAITING.listing(s.WHO).tally(key))
            too_many = fault(owned + bought >= ability.most, "A power may have only {}.", ability.most)
            target.hook(Hook.PRICE, when(is_it, too_many))
        case can.BuiltIn():
            require(fault(~s.HERE.among(ids(game.expand(ability.places))), "It cannot be raised there."))
        case can.NeedsNoFactory():
            entry = joined(key, "_in_", s.HERE)
            require(fault(_RAISED.holds(entry), "A territory takes one of those in a turn."))
            target.hook(Hook.PURCHASED, when(is_it, Set(_RAISED, _RAISED.plus(entry))))
            target.hook(Hook.UPKEEP, Set(_RAISED, ""))
        case can.Needs():
            require(
                fault(~own(s.SOURCE, ability.units).exist(), "It needs {} there.", " or ".join(ability.units))
            )
        case can.UsesUp():
            for part, count in ability.units.items():
                require(fault(own(s.HERE, [part]).count() < count, "It uses up {} {} there.", count, part))
                target.hook(
                    Hook.PURCHASED, when(is_it, Set(QUOTA, count), Tell(own(s.HERE, [part]), SACRIFICED))
                )
        case can.AlsoCosts():
            target.hook(Hook.AFFORD, when(is_it, stores.check(game, s.ACTOR, ability.amounts)))
            target.hook(Hook.PAID, when(is_it, stores.spend(s.ACTOR, ability.amounts)))
            target.hook(Hook.REFUNDED, when(s.CHOICE.equals(key), stores.spend(s.ACTOR, ability.amounts, -1)))
        case can.Yields():
            target.hook(
                Hook.COLLECT, [stores.earn(name, owned * amount) for name, amount in ability.amounts.items()]
            )
        case _:
            assert_never(ability)
    target.enforce(ability.clause)
