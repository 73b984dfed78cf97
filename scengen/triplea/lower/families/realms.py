"""Rules about one power's land and units. The engine has each built in."""

from typing import assert_never

from scengen.ruleset import realms
from scengen.ruleset.buildings import Factories
from scengen.ruleset.declarations import Phase
from scengen.triplea.attachment import joined
from scengen.triplea.document import PLAYER, RULES
from scengen.triplea.lower.families import factories, relations
from scengen.triplea.lower.logic import Options
from scengen.triplea.lower.steps import before
from scengen.triplea.lower.target import Target

_BOUNDS_APPLY = "Movement By Territory Restricted"
_ANY_NUMBER = 9999999


def lower(target: Target, rule: realms.RealmRule) -> None:
    document, pieces = target.document, target.pieces
    match rule:
        case realms.Relations():
            relations.lower(target, rule)
        case realms.Confined():
            _confine(target, rule)
        case realms.Levies() if target.game.mechanism(Factories):
            target.leave(
                rule.clause, "The engine ties each unit to a factory. Place the others in edit mode."
            )
        case realms.Levies():
            document.switch_on("Place in Any Territory", "Unit Placement Per Territory Restricted")
            document.attachment(RULES, target.player(rule.power)).set(
                placementAnyTerritory=True, placementCapturedTerritory=True, unlimitedProduction=True,
                placementPerTerritory=rule.most or _ANY_NUMBER,
            )  # fmt: skip
            target.enforce(rule.clause)
        case realms.ConquersFor():
            for space, heir in rule.heirs.items():
                target.territory(space).add(
                    "whenCapturedByGoesTo", joined(target.players((rule.power, heir)))
                )
            target.enforce(rule.clause)
        case realms.Razes():
            document.switch_on("Units Can Be Destroyed Instead Of Captured")
            for name in factories.types(target):
                pieces.options(name).add("destroyedWhenCapturedBy", target.player(rule.power))
            target.enforce(rule.clause)
        case realms.HandsOver():
            _hand_over(target, rule)
        case realms.Recruiting():
            _recruit(target, rule)
        case realms.BlockadeZones():
            for zone in rule.zones:
                target.territory(zone).set(blockadeZone=True)
            for player in target.players(rule.immune):
                document.attachment(PLAYER, player).set(immuneToBlockade=True)
            document.set_property("Convoy Blockades Roll Dice For Cost", rule.rolls)
            target.enforce("blockade.zones")
        case realms.Homelands():
            for land, power in rule.owners.items():
                target.territory(land).set(originalOwner=target.player(power))
            target.enforce("land.occupied")
        case realms.Outputs():
            for land, limit in rule.limits.items():
                target.territory(land).set(unitProduction=limit)
            for land in rule.homes:
                target.territory(land).set(originalFactory=True)
            target.enforce("land.output")
        case _:
            assert_never(rule)


def released(target: Target, power: str) -> Options:
    return {
        "players": target.player(power),
        "playerAttachmentName": f"{RULES.name}:{RULES.java_class}",
        "playerProperty": ["-reset-:movementRestrictionTerritories", "disallowed:movementRestrictionType"],
    }


def _confine(target: Target, rule: realms.Confined) -> None:
    target.document.attachment(RULES, target.player(rule.power)).set(
        movementRestrictionTerritories=joined(target.spaces(rule.spaces)),
        movementRestrictionType="allowed" if rule.stays_in else "disallowed",
    )
    target.enforce(rule.clause)
    if rule.option != _BOUNDS_APPLY:
        target.document.switch_on(_BOUNDS_APPLY)
    if rule.option not in (None, _BOUNDS_APPLY):
        is_off = target.logic.none_of(target.chosen(str(rule.option)))
        target.logic.trigger(rule.power, before([target.opening]), is_off, released(target, rule.power))


def _hand_over(target: Target, rule: realms.HandsOver) -> None:
    game, heir = target.game, target.player(rule.heir)
    target.document.switch_on("Give Units By Territory")
    target.document.attachment(PLAYER, target.player(rule.power)).add("giveUnitControl", heir)
    for place in map(target.territory, rule.spaces):
        # The engine crashes on an heir that is listed twice.
        if heir not in joined(place.values("changeUnitOwners")).split(":"):
            place.add("changeUnitOwners", heir)
    for name in target.pieces.types(rule.units):
        target.pieces.options(name).add("canBeGivenByTerritoryTo", heir)
    target.enforce(rule.clause)
    if game.phases[-1] is not Phase.INCOME:
        target.approximate(rule.clause, "The engine hands them over when the power collects its income.")
    alike = [each for each in game.every(realms.HandsOver) if each.heir == rule.heir]
    if any(set(each.spaces) - set(rule.spaces) or set(each.units) - set(rule.units) for each in alike):
        note = f"The engine also takes the units and spaces that any other power lists for {rule.heir}."
        target.approximate(rule.clause, note)


def _recruit(target: Target, rule: realms.Recruiting) -> None:
    document = target.document
    document.switch_on("Capture Units On Entering Territory")
    for name in target.pieces.types(rule.units):
        target.pieces.options(name).add("canBeCapturedOnEnteringBy", joined(target.players()))
    holders = (
        *((document.attachment(PLAYER, target.player(p)), takers) for p, takers in rule.from_powers.items()),
        *((target.territory(land), takers) for land, takers in rule.in_land.items()),
    )
    for options, takers in holders:
        options.add("captureUnitOnEnteringBy", *filter(None, [joined(target.players(takers))]))
    target.enforce("recruiting.units")
