"""How the module carries each ability of a unit."""

from typing import assert_never

from scengen.ruleset.abilities import (
    AntiAir,
    Blitzes,
    Bombards,
    BuildingAbility,
    Deck,
    DetectsSubmarines,
    Expended,
    FightingAbility,
    InstallationAbility,
    LandsOnCarriers,
    MovingAbility,
    NeverAttacks,
    Raids,
    StandardAbility,
    Submerges,
    Supports,
    TakesHits,
    Transports,
)
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Target, fault
from scengen.vassal.lower.units import building, fighting, installations, moving


def lower(target: Target) -> None:
    for name, unit in target.game.units.items():
        for ability in unit.abilities:
            if isinstance(ability, FightingAbility):
                fighting.lower(target, name, ability)
            elif isinstance(ability, MovingAbility):
                moving.lower(target, name, ability)
            elif isinstance(ability, BuildingAbility):
                building.lower(target, name, ability)
            elif isinstance(ability, InstallationAbility):
                installations.lower(target, name, ability)
            else:
                _lower(target, name, ability)
    installations.limit_output(target)
    moving.give_moves(target)


def _lower(target: Target, unit: str, ability: StandardAbility) -> None:
    clause = ability.clause
    match ability:
        case TakesHits():
            target.assist(
                clause, "The battle window takes hits as damage first. The unit's menu can change that."
            )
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
            target.assist(
                clause, "The battle window fires the guns. Before a raid, use the territory's menu."
            )
        case Raids() | Expended():
            target.assist(clause, "A command on the territory rolls the raid and records the damage.")
        case LandsOnCarriers() | Deck():
            target.assist(clause, "Aircraft follow their carrier, and those without a deck are pointed out.")
        case Transports():
            target.assist(clause, "The move check counts the room. Cargo follows its ship.")
        case Submerges() | DetectsSubmarines():
            target.assist(clause, "The battle window rolls the first strike, and has buttons to submerge.")
        case Bombards():
            target.assist(
                clause, "The battle window fires all such ships for the first landing from their sea zone."
            )
        case _:
            assert_never(ability)
