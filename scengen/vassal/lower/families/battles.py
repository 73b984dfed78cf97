"""Powers that move together, and kamikaze zones."""

from scengen.ruleset.ground import KamikazeZones
from scengen.ruleset.mechanisms import Together
from scengen.vassal.language.expressions import (
    Expression,
    Lookup,
    Variable,
    die,
)
from scengen.vassal.language.steps import Set, say
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import REFUSE, Hook, Order, Target, fault, ids, if_no_fault

_PARTNERS, _KAMIKAZES = Lookup("Partners"), Variable("KamikazesSpent")


def join_turns(target: Target, rule: Together) -> None:
    """The tracker has one power at a time, so the first of a group moves and fights for all."""
    leaders = {power: group[0] for group in rule.groups for power in group[1:]}
    bands = {group[0]: group for group in rule.groups}
    target.fill(
        _PARTNERS,
        {identifier(power): "|".join(ids(bands.get(power, [power]))) for power in target.game.powers},
    )
    target.hooks[Hook.PHASE_START].insert(0, Set(s.MOVERS, _PARTNERS[s.ACTOR]))
    for power, leader in leaders.items():
        has_had_its_move = s.ACTOR.equals(identifier(power))
        target.hook(Hook.CHECK_MOVE, fault(has_had_its_move, "It moves in the turn of {}.", leader))
    note = "All move and fight in the turn of the first, which takes what they conquer. Each buys in its own turn."
    target.assist("turn.together", note)


def arm_zones(target: Target, rule: KamikazeZones) -> None:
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
