"""The engine's words for kinds of relation."""

from scengen.ruleset.conditions import Relation

ARCHETYPES: dict[Relation, str] = {"war": "war", "peace": "neutral", "alliance": "allied"}
RIGHTS = {
    "enter": "canMoveLandUnitsOverOwnedLand",
    "enter_in_combat": "canMoveIntoDuringCombatMove",
    "fly_over": "canMoveAirUnitsOverOwnedLand",
    "land": "canLandAirUnitsOnOwnedLand",
    "take_over": "canTakeOverOwnedTerritory",
    "fire_rockets_over": "rocketsCanFlyOver",
}
