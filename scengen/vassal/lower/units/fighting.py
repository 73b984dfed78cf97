"""How units fight, beyond the standard abilities. The battle's own procedure has most of it."""

from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.vassal.language.steps import Set, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Target


def lower(target: Target, unit: str, ability: can.FightingAbility) -> None:
    clause, is_it = ability.clause, s.WHAT.equals(identifier(unit))
    attacks, usual = s.ROLE.equals("attack"), target.game.units[unit]
    match ability:
        case can.National():
            for power, own in ability.figures.items():
                applies = is_it & s.WHO.equals(identifier(power))
                change = attacks.then(own.attack - usual.attack, own.defence - usual.defence)
                target.hook(Hook.STRENGTH, when(applies, Set(s.STRENGTH, s.STRENGTH + change)))
                if further := own.move - usual.move:
                    target.hook(Hook.ALLOWANCE, when(applies, Set(s.ALLOWANCE, s.ALLOWANCE + further)))
            target.assist(clause, "The counters, the battle window and the move check have these figures.")
        case can.RollsDice():
            more = attacks.then(ability.attack - 1, ability.defence - 1)
            target.hook(Hook.STRENGTH, when(is_it, Set(s.DICE, s.DICE + more)))
            target.enforce(clause)
        case can.Marine():
            target.assist(clause, "The battle window gives the bonus to as many of the kind as have landed.")
        case can.Sways():
            target.assist(
                clause, "The battle window gives it to the kinds of unit in the order in which they fire."
            )
        case can.OpeningFire():
            target.assist(clause, "The battle window rolls it, and aims at one kind of unit after another.")
        case can.StrikesFirst() | can.Becomes() | can.Suicide():
            target.assist(clause, "The battle window does this.")
        case can.Taken():
            target.enforce(clause)
        case _:
            assert_never(ability)
