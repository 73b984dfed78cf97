"""Each ability of a unit, as the engine's options."""

from typing import assert_never

from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import (
    Ability,
    AntiAir,
    Blitzes,
    Bombards,
    BuildingAbility,
    BuiltIn,
    Deck,
    DetectsSubmarines,
    Expended,
    FightingAbility,
    InstallationAbility,
    LandsOnCarriers,
    MovingAbility,
    NeverAttacks,
    Produces,
    Raids,
    Sited,
    StandardAbility,
    Submerges,
    Supports,
    Taken,
    TakesHits,
    Transports,
)
from scengen.ruleset.declarations import Unit
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import a
from scengen.triplea.attachment import Attachment, Value, joined
from scengen.triplea.document import SUPPORT
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target
from scengen.triplea.lower.terrain import add_terrain, change_strength
from scengen.triplea.lower.units import building, fighting, installations, moving


def ability_options(ability: Ability, game: Ruleset) -> dict[str, Value]:
    """Those that need no other unit's types. `lower` sets the rest."""
    if not isinstance(ability, StandardAbility):
        return {}
    match ability:
        case TakesHits():
            return {"hitPoints": ability.count}
        case Blitzes():
            return {"canBlitz": True}
        case NeverAttacks():
            return {"canNotMoveDuringCombatMove": True}
        case Supports():
            return {}  # `add_support` gives it an attachment of its own
        case AntiAir():
            return {
                "isAAforCombatOnly": True,
                "isAAforBombingThisUnitOnly": True,
                "attackAA": ability.strength,
                "attackAAmaxDieSides": game.dice_sides,
                "isInfrastructure": True,
                "canNotMoveDuringCombatMove": True,
            }
        case Raids():
            return {"isStrategicBomber": True}
        case Expended():
            return {"isSuicide": True, "isKamikaze": True}
        case LandsOnCarriers():
            return {"carrierCost": 1}
        case Transports():
            return {"transportCapacity": ability.room}
        case Deck():
            return {"carrierCapacity": ability.room}
        case Submerges():
            return {"isSub": True}
        case DetectsSubmarines():
            return {"isDestroyer": True}
        case Bombards():
            return {"canBombard": True}
    assert_never(ability)


def add_support(target: Target) -> None:
    for name, support in target.game.abilities(Supports).items():
        giver = target.pieces.type_of(name, None)
        target.document.new_attachment(SUPPORT, giver, giver).set(
            unitType=joined(target.pieces.types(support.units)),
            faction="allied",
            side="offence",
            dice="strength",
            bonus=1,
            number=1,
            bonusType="support",
            players=joined(target.players()),
        )


def restrict_sites(target: Target) -> None:
    """This comes before the rule families, whose triggers put a type's barred places back as they found them."""
    game = target.game
    for name, ability in _unsaid(target):
        if isinstance(ability, BuiltIn):
            sites = set(game.expand(ability.places))
            target.bar(
                target.pieces.types([name]), (space for space in game.map.spaces if space not in sites)
            )
        elif isinstance(ability, Sited):
            target.bar(target.pieces.types([name]), game.expand(ability.barred))


def lower(target: Target) -> None:
    """This needs every type of every unit to exist."""
    target.enforce(*(ability.clause for unit in target.game.units.values() for ability in unit.abilities))
    for name, ability in _unsaid(target):
        for each in target.pieces.types([name]):
            _lower_further(target, name, ability, target.pieces.options(each))
        if isinstance(ability, Taken | Produces) and _may_advance(target.game.units[name]):
            note = f"The engine lets {a(name)} take undefended land alone, although it does not fight."
            target.approximate(ability.clause, note)
    moving.mend(target)
    for name, support in target.game.abilities(Supports).items():
        if name in support.units:
            _deny_own_support(target, name, support)


def _may_advance(unit: Unit) -> bool:
    return unit.domain is Domain.LAND and unit.move > 0 and not (unit.has(NeverAttacks) or unit.has(AntiAir))


def _unsaid(target: Target) -> list[tuple[str, Ability]]:
    """Each unit's abilities, but for those that an imported game has in its author's wording."""
    every = ((name, ability) for name, unit in target.game.units.items() for ability in unit.abilities)
    return [each for each in every if each not in target.said.abilities]


def _lower_further(target: Target, unit: str, ability: Ability, options: Attachment) -> None:
    if isinstance(ability, FightingAbility):
        fighting.lower(target, unit, ability, options)
    elif isinstance(ability, MovingAbility):
        moving.lower(target, unit, ability, options)
    elif isinstance(ability, BuildingAbility):
        building.lower(target, unit, ability, options)
    elif isinstance(ability, InstallationAbility):
        installations.lower(target, ability, options)
    elif isinstance(ability, AntiAir) and ability.is_limited:
        fighting.limit_gun(target, unit, ability, options)


def _deny_own_support(target: Target, unit: str, support: Supports) -> None:
    """The engine lets a unit support itself, so one that attacks with nothing else to support is weakened as much."""
    game, logic, pieces = target.game, target.logic, target.pieces
    domain, types = game.units[unit].domain, pieces.types([unit])
    others = pieces.types(name for name in support.units if name != unit)
    for space in game.graph.view(domain):
        terrain = add_terrain(target, f"lone {unit}", [space], types[0])
        for power in game.turn_order:
            present = (logic.present([target.player(power)], [target.space(space)], types, n) for n in (1, 2))
            is_alone = logic.each(
                next(present), logic.none_of(next(present), target.has([power], [space], others))
            )
            was_alone, battles = logic.switch(f"lone {unit}"), target.phase("Battle", power)
            for moments, condition, amount in (
                (before(battles), is_alone, -1),
                (after(battles), was_alone, 0),
            ):
                change = change_strength(terrain, types, amount, "attack")
                logic.trigger(
                    f"lone {unit}", moments, condition, change, logic.turn(was_alone, on=amount < 0)
                )
    target.approximate(
        support.clause,
        f"Whether {a(unit)} attacks alone is decided before the battles. One that is left alone by losses "
        "keeps its bonus.",
    )
