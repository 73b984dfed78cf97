"""Units that are factories, bases and other buildings."""

from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.triplea.attachment import Attachment, joined
from scengen.triplea.lower.target import Target

_DAMAGE_TO_UNITS = "Damage From Bombing Done To Units Instead Of Territories"


def lower(target: Target, ability: can.InstallationAbility, options: Attachment) -> None:
    game, pieces = target.game, target.pieces
    match ability:
        case can.Produces():
            options.set(isFactory=True, **({"canProduceXUnits": ability.most} if ability.most else {}))
        case can.Damageable():
            _switch_on(target, _DAMAGE_TO_UNITS)
            limit = {} if ability.works_up_to is None else {"maxOperationalDamage": ability.works_up_to}
            options.set(canBeDamaged=True, maxDamage=ability.most, **limit)
        case can.GuardsItself():
            options.set(isAAforBombingThisUnitOnly=True)
        case can.Construction():
            options.set(
                isConstruction=True,
                constructionType=ability.kind,
                constructionsPerTerrPerTypePerTurn=ability.per_turn,
                maxConstructionsPerTypePerTerr=max(ability.most, ability.per_turn),
            )
        case can.Sited():
            if ability.least_value:
                options.set(canOnlyBePlacedInTerritoryValuedAtX=ability.least_value)
            options.add("special", *["canOnlyPlaceInOriginalTerritories"] * ability.is_for_homeland)
        case can.CapturedAs():
            _switch_on(target, "Units Can Be Changed On Capture")
            options.add("whenCapturedChangesInto", f"any:any:true:{pieces.types([ability.unit])[0]}:1")
        case can.Scrambles():
            _switch_on(target, "Scramble Rules In Effect")
            options.set(canScramble=True, maxScrambleDistance=ability.reach)
        case can.Runway():
            options.set(isAirBase=True, maxScrambleCount=ability.most)
        case can.Dogfights():
            _switch_on(target, "Raids May Be Preceeded By Air Battles")
            options.set(airAttack=ability.attack, airDefense=ability.defence)
            options.set(canEscort=ability.escorts, canIntercept=ability.intercepts)
        case can.RaidTerms():
            _switch_on(target, "Use Bombing Max Dice Sides And Bonus")
            if ability.bonus < -1 or not options.flag("isStrategicBomber"):
                target.needs_todays_engine()
            options.set(bombingMaxDieSides=game.dice_sides, bombingBonus=ability.bonus)
            options.add("bombingTargets", *filter(None, [joined(pieces.types(ability.targets))]))
        case can.Blockades():
            options.set(blockade=ability.strength)
        case _:
            assert_never(ability)


def _switch_on(target: Target, name: str) -> None:
    """An imported game may leave the rule to its players."""
    if target.document.property(name) is None:
        target.document.switch_on(name)
