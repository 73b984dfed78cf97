"""Kamikaze zones: a command on each rolls an attack, and counts those that are left."""

from scengen.ruleset.ground import KamikazeZones
from scengen.vassal.language.expressions import Expression, Variable, die
from scengen.vassal.language.steps import Set, say
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import REFUSE, Order, Target, fault, ids, if_no_fault

_KAMIKAZES = Variable("KamikazesSpent")


def lower(target: Target, rule: KamikazeZones) -> None:
    ships = s.units_at(s.HERE).where(s.POWER, s.ACTOR).among(s.TYPE, ids(rule.targets))
    outcome = (rule.strength >= s.ROLL).then("a hit on the ship that it named", "a miss")
    target.define(
        "kamikaze",
        Set(s.FAULT, ""),
        fault(rule.attacks <= _KAMIKAZES, "{} has no kamikaze attack left.", rule.power),
        fault(
            s.ACTOR.among(ids(target.game.allies(rule.power))) | ~ships.exist(), "There is no ship to attack."
        ),
        REFUSE,
        if_no_fault(
            [Set(_KAMIKAZES, _KAMIKAZES + 1), Set(s.ROLL, die(target.game.dice_sides))],
            say(
                "A kamikaze attack rolls {}: {}. {} left.",
                s.ROLL,
                outcome,
                Expression(str(rule.attacks)) - _KAMIKAZES,
            ),
        ),
    )
    for zone in rule.zones:
        target.menus.by_space[zone].append(Order("Make a kamikaze attack", "kamikaze"))
    target.assist(
        "kamikaze.zones", "A command on the sea zone rolls and counts each attack. Mark or remove the ship."
    )
