"""Limits on battles and stacks, and kamikaze zones. The engine has each built in."""

from scengen.ruleset.buildings import NavalBases
from scengen.ruleset.ground import KamikazeZones, Stacking
from scengen.ruleset.mechanisms import ShortBattles
from scengen.triplea.attachment import joined
from scengen.triplea.document import PLAYER
from scengen.triplea.lower.target import Target
from scengen.triplea.lower.units import moving


def shorten(target: Target, rule: ShortBattles) -> None:
    target.needs_todays_engine()
    for element in ("Land", "Sea"):
        target.document.set_property(f"{element} Battle Rounds", rule.rounds)
    target.enforce("battle.rounds")


def limit_stacks(target: Target, rule: Stacking) -> None:
    moving.limit_stacks(target, rule.units, rule.most)
    target.enforce("stacking.limit")


def arm_zones(target: Target, rule: KamikazeZones) -> None:
    game, player = target.game, target.player(rule.power)
    if game.mechanism(NavalBases) or any(game.owner(zone) not in (None, rule.power) for zone in rule.zones):
        note = "The engine goes by a zone's first owner, which naval bases or convoys need. Roll, and use edit mode."
        target.leave("kamikaze.zones", note)
        return
    target.document.switch_on("Use Kamikaze Suicide Attacks")
    attacks = target.new_resource("kamikaze attacks", {rule.power: rule.attacks})
    options = target.document.attachment(PLAYER, player)
    options.add("suicideAttackResources", f"{rule.strength}:{attacks}")
    options.add("suicideAttackTargets", joined(target.pieces.types(rule.targets)))
    for zone in rule.zones:
        target.territory(zone).set(kamikazeZone=True, originalOwner=player)
    target.enforce("kamikaze.zones")
