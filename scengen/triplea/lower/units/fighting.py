"""How units fight, beyond the standard abilities."""

from typing import assert_never

from scengen.ruleset import abilities as can
from scengen.ruleset.buildings import AirBases
from scengen.triplea.attachment import Attachment, joined
from scengen.triplea.document import SUPPORT
from scengen.triplea.lower.steps import before
from scengen.triplea.lower.target import Target

_SIDES = {"attack": "offence", "defence": "defence", "both": "offence:defence"}


def lower(target: Target, unit: str, ability: can.FightingAbility, options: Attachment) -> None:
    piece = target.pieces.by_name[options.target]
    match ability:
        case can.National():
            if own := ability.figures.get(piece.owners[0] or ""):
                bases = target.game.mechanism(AirBases)
                defence = 0 if bases and unit in bases.bombers else own.defence
                options.set(attack=own.attack, defense=defence, movement=own.move)
        case can.Marine():
            options.set(isMarine=ability.bonus)
        case can.Sways():
            _sway(target, ability, options.target)
        case can.OpeningFire():
            _open_fire(target, unit, ability, options)
        case can.StrikesFirst():
            target.needs_todays_engine()
            options.set(isFirstStrike=True)
        case can.RollsDice():
            options.set(attackRolls=ability.attack, defenseRolls=ability.defence)
        case can.Becomes():
            target.needs_todays_engine()
            weaker = target.pieces.counterpart(piece, ability.unit)
            options.add("whenHitPointsDamagedChangesInto", f"{options.number('hitPoints', 1)}:true:{weaker}")
        case can.Suicide():
            target.needs_todays_engine()
            options.set(isSuicideOnAttack=True, **({"isKamikaze": True} if options.flag("isAir") else {}))
        case can.Taken():
            options.set(isInfrastructure=True)
            if ability.fate == "destroyed":
                target.document.switch_on("Units Can Be Destroyed Instead Of Captured")
                options.add("destroyedWhenCapturedBy", joined(target.players()))
        case _:
            assert_never(ability)


def limit_gun(target: Target, unit: str, gun: can.AntiAir, options: Attachment) -> None:
    options.set(typeAA=_kind_of_fire(target, unit), maxAAattacks=gun.shots or -1)
    if gun.targets:
        options.remove("targetsAA")
        options.add("targetsAA", joined(target.pieces.types(gun.targets)))


def _kind_of_fire(target: Target, unit: str) -> str:
    """The engine prints it in the battle window, and pools the shots of units that share it."""
    return target.pieces.types([unit])[0]


def _open_fire(target: Target, unit: str, fire: can.OpeningFire, options: Attachment) -> None:
    sides = target.game.dice_sides
    options.set(
        isAAforCombatOnly=True,
        typeAA=_kind_of_fire(target, unit),
        maxAAattacks=fire.shots,
        attackAA=fire.strength * (fire.role != "attack"),
        attackAAmaxDieSides=sides,
        offensiveAttackAA=fire.strength * (fire.role != "defence"),
        offensiveAttackAAmaxDieSides=sides,
    )
    if fire.every_round:
        options.set(maxRoundsAA=-1)
    options.add("targetsAA", joined(target.pieces.types(fire.targets)))


def _sway(target: Target, sway: can.Sways, giver: str) -> None:
    number = list(target.game.sways).index(sway) + 1
    support = target.document.new_attachment(SUPPORT, giver, giver)
    support.set(
        unitType=joined(target.pieces.types(sway.units)),
        faction="enemy" if sway.are_enemies else "allied",
        side=_SIDES[sway.role],
        dice="strength",
        bonus=sway.bonus,
        number=sway.number,
        bonusType=f"support {number}",
        **({} if sway.needs else {"players": joined(target.players())}),
        **({"impArtTech": True} if sway.doubled_by else {}),
    )
    if sway.doubled_by not in (None, "improvedArtillerySupport"):
        target.approximate(sway.clause, "Only the engine’s own improved artillery doubles a support.")
    for power in target.game.turn_order if sway.needs else ():
        given = {"players": target.player(power), "support": support.name}
        moments = before(target.phase("CombatMove", power))
        target.logic.trigger(giver, moments, target.knows(power, str(sway.needs)), given).set(uses=1)
