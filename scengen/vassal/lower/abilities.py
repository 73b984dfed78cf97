"""How the module carries each ability of a unit."""

from typing import assert_never

from scengen.ruleset.abilities import (
    Ability,
    AntiAir,
    Blitzes,
    Bombards,
    Deck,
    DetectsSubmarines,
    Expended,
    LandsOnCarriers,
    NeverAttacks,
    Raids,
    Submerges,
    Supports,
    TakesHits,
    Transports,
)
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Target, fault


def lower(target: Target) -> None:
    for name, unit in target.game.units.items():
        for ability in unit.abilities:
            _lower(target, name, ability)


def _lower(target: Target, unit: str, ability: Ability) -> None:
    clause = ability.clause
    match ability:
        case TakesHits():
            target.assist(clause, "The unit's menu marks a hit, and mends it.")
        case Blitzes():
            target.leave(
                clause, "The module lets any unit move on from land that it has taken. Let only these do so."
            )
        case NeverAttacks():
            is_it = s.WHAT.equals(identifier(unit)) & s.PHASE.equals(s.COMBAT_MOVE)
            target.hook(Hook.CHECK_MOVE, fault(is_it, "It moves only in the non-combat move."))
            target.assist(clause, "The move check reports, or refuses, its combat move.")
        case Supports():
            target.enforce(clause)
        case AntiAir():
            target.assist(clause, "A command on the territory fires the guns. Players remove their losses.")
        case Raids() | Expended():
            target.assist(clause, "A command on the territory rolls the raid and records the damage.")
        case LandsOnCarriers() | Deck():
            target.leave(clause, "Count the aircraft on each carrier, and move them with it.")
        case Transports():
            target.assist(clause, "The move check counts the room. Move the cargo with its ship.")
        case Submerges() | DetectsSubmarines():
            target.assist(
                clause,
                "A submarine's own menu rolls its first strike. Leave a submerged one out of the battle.",
            )
        case Bombards():
            target.assist(clause, "The ship's own menu rolls its attack.")
        case _:
            assert_never(ability)
