"""Neutrals. What armed ones do in play comes as scripts, which call the routines here."""

from scengen.ruleset.mechanisms import Neutrals
from scengen.vassal.language.expressions import Expression, Variable, joined
from scengen.vassal.language.steps import Call, Set, Steps, Store, Tell, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import NUMBER, each_force
from scengen.vassal.lower.control import DISBANDED, GIVE, TAKER
from scengen.vassal.lower.target import Force, Hook, Target, fault, ids

KEEPS_FORCES, JOIN = Variable("KeepsForces"), Call("join")
NATIVES = s.units_at(s.HERE).where(s.POWER, s.NOBODY)


def is_free() -> Expression:
    """`HERE` is still neutral, and has no invader ashore."""
    invaders = s.units_at(s.HERE).unless(s.POWER, s.NOBODY).where(s.DOMAIN, "land")
    return s.OWNER[s.HERE].equals(s.NOBODY) & ~invaders.exist()


def restore(target: Target, territory: str) -> Steps:
    stacks = [stack for stack in target.game.stacks_in(territory) if stack.power is None]
    fresh = [spots.make(Force(stack.unit, None).id, s.HERE, stack.count) for stack in stacks]
    return [Set(s.HERE, identifier(territory)), when(is_free(), Tell(NATIVES, DISBANDED), fresh)]


def define_joining(target: Target) -> None:
    """Only in a game where something joins, since otherwise the first owners are facts and need no saving."""
    enlist = each_force(NATIVES, spots.make(joined(TAKER, "_0_", s.WHAT), s.HERE, NUMBER))
    take = [
        when(KEEPS_FORCES.equals(1), enlist),
        Tell(NATIVES, DISBANDED),
        GIVE,
        Store(s.FIRST_OWNER, s.HERE, TAKER),
    ]
    target.properties[KEEPS_FORCES.code] = 0  # a script that can never run sets nothing
    target.define("join", when(is_free(), take))


def lower(target: Target, rules: Neutrals) -> None:
    target.assist("neutral.closed", "The move check reports, or refuses, a move into a neutral.")
    target.enforce("neutral.fee")
    if not rules.armed_land:
        return
    is_barred = s.SOURCE.among(ids(rules.armed_land)) & s.WHAT.among(ids(rules.barred_units))
    target.hook(Hook.CHECK_PURCHASE, fault(is_barred, "That may not be placed on land that was neutral."))
    exact = ("inactive", "who-may-attack", "garrison", "infantry-only", "repelled", "decline", "liberation")
    target.enforce(
        "country.status",
        "neutral.controller",
        "neutral.bribery",
        "neutral.war-readiness",
        *(f"neutral.{name}" for name in (*exact, "possessions", "economic-conquest")),
    )
    target.assist(
        "neutral.defence",
        "The battle window rolls for its units, and proposes losses that another player may change.",
    )
    target.assist("neutral.interference", "The enemy is asked when the roll is due. See that it can pay.")
    target.leave(
        "neutral.overflight", "A drag has no path, so the module cannot see what an aircraft crosses."
    )
    if rules.joins_at_once:
        target.assist(
            "neutral.controller",
            "A territory that is being invaded fights as a neutral, and joins at the turn's end.",
        )
