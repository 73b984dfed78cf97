"""What each option of each attachment takes, from its setter and its class's `validate`. See `forms`.

An option that is not here takes what `engine.OPTIONS` says: a number, a truth value or any text.
"""

from scengen.triplea.checks import engine

_SIDES = "owned|allied|total"
_GROUP = "controlled|controlledNoWater|original|originalNoWater|all|map|enemy"
_PLACES = f"number|each? <territory>|each|{_GROUP}* / number|each? {_GROUP} text*"
_STANCE = "<relationship type>|anyAllied|anyNeutral|anyWar"
_FIRING = "text 0.. truth truth truth truth"
_ANYONE = "<player>|~any"
_CAPTURED = f"{_ANYONE} {_ANYONE} truth"

# By class: each form, and the options that have it.
_BY_FORM = {
    "": {  # wherever such an option exists, unless its class says otherwise
        "<player>+": """players actionAccept captureUnitOnEnteringBy changeUnitOwners giveUnitControl
            shareTechnology helpPayTechCost canBeCapturedOnEnteringBy""",
        "<unit>+": """unitType suicideAttackTargets noBlitz unitsNotAllowed airborneTypes airborneBases
            canNotTarget canNotBeTargetedBy requiresUnits requiresUnitsToMove bombingTargets targetsAA
            willNotFireIfPresent""",
        "<territory>+": "landTerritories convoyAttached territories",
        "<territory effect>+": "territoryEffect territoryEffects",
        "~AND|~OR|amount": "conditionType",
        "0..120 0..120 text*": "chance",
        "number <resource>": "costResources createsResourcesList",
        _FIRING: "activateTrigger",
    },
    "CanalAttachment": {"<unit>+ / ~NONE|~ALL": "excludedUnits"},
    "PlayerAttachment": {
        f"0.. {_SIDES} <unit>+ / 0.. {_SIDES} ~all text*": "placementLimit movementLimit attackingLimit",
        "0.. <resource>": "suicideAttackResources",
    },
    "PoliticalActionAttachment": {"<player> <player> <relationship type>": "relationshipChange"},
    "RelationshipTypeAttachment": {
        "~war|~allied|~neutral": "archeType",
        "number flat? / -2147483648..100 percentage / default": "upkeepCost",
        "true|false|default": """alliancesCanChainTogether isDefaultWarPosition givesBackOriginalTerritories
            canMoveIntoDuringCombatMove canMoveThroughCanals rocketsCanFlyOver""",
    },
    "RulesAttachment": {
        _PLACES: """alliedExclusionTerritories alliedOwnershipTerritories alliedPresenceTerritories
            directExclusionTerritories directOwnershipTerritories directPresenceTerritories
            enemyExclusionTerritories enemyPresenceTerritories enemySurfaceExclusionTerritories
            movementRestrictionTerritories""",
        "allowed|disallowed": "movementRestrictionType",
        "1.. <unit>?": "productionPerXTerritories",
        "rounds+": "rounds",
        "-1.. currentRound|allRounds": "destroyedTUV",
        f"{_ANYONE} {_ANYONE} ~any ~currentRound|span <territory>+": "battle",
        f"<player> <player> {_STANCE} -1..?": "relationship",
        "0.. <unit>|~any+": "unitPresence",
        "number? <player>+": "atWarPlayers",
        "number? <technology>+": "techs",
    },
    "TechAbilityAttachment": {
        "number <unit>": """attackBonus defenseBonus movementBonus radarBonus airAttackBonus airDefenseBonus
            productionBonus rocketDiceNumber airborneCapacity attackRollsBonus defenseRollsBonus bombingBonus""",
        "-1..10000": "minimumTerritoryValueForProductionBonus",
        "-1..100": "repairDiscount",
        "-1..200": "warBondDiceSides rocketNumberPerTerritory",
        "0..100": "warBondDiceNumber rocketDistance airborneDistance",
        "<unit> canBlitz|canBombard+": "unitAbilitiesGained",
        "text <unit>+": "airborneTargettedByAA",
    },
    "TerritoryAttachment": {
        "<player>": "capital originalOwner",
        "<player> <player>": "whenCapturedByGoesTo",
        "number <resource other than PUs> text*": "resources",
    },
    "TerritoryEffectAttachment": {
        "number <unit>+": "combatDefenseEffect combatOffenseEffect",
        "decimal <unit>+": "movementCostModifier",
    },
    "TriggerAttachment": {
        "before|after text": "when",
        "<frontier>": "frontier",
        "<frontier> -<production rule>": "productionRule",
        "<technology>+": "tech",
        "text -<technology>+": "availableTech",
        "<resource>": "resource",
        f"<player> <player> {_STANCE}|any <relationship type>": "relationshipChange",
        "<relationship type>+": "relationshipTypes",
        "text UnitAttachment|UnitSupportAttachment": "unitAttachmentName",
        "text TerritoryAttachment|CanalAttachment": "territoryAttachmentName",
        "text PlayerAttachment|RulesAttachment|TriggerAttachment|TechAttachment|PoliticalActionAttachment"
        "|UserActionAttachment": "playerAttachmentName",
        "text RelationshipTypeAttachment": "relationshipTypeAttachmentName",
        "text TerritoryEffectAttachment": "territoryEffectAttachmentName",
        "number? <territory> <unit>+ / number <territory>": "placement",
        "number? <territory>|~all <unit>|~all+ / number <territory>|~all": "removeUnits",
        "number <unit>+ / <unit> <unit>+": "purchase",
        f"<territory>|~all {_ANYONE} <player> truth text*": "changeOwnership",
    },
    "UnitAttachment": {
        "<player>+ / truth": "canBeGivenByTerritoryTo",
        "number truth <unit>": "whenHitPointsDamagedChangesInto whenHitPointsRepairedChangesInto",
        " / ".join(_CAPTURED + " <unit> number" * n for n in range(1, 21)): "whenCapturedChangesInto",
        "BY|FROM? <player>+": "destroyedWhenCapturedBy destroyedWhenCapturedFrom",
        "<territory>|<territory effect>+": "unitPlacementRestrictions unitPlacementOnlyAllowedIn",
        "number? <unit>*": "repairsUnits",
        "none|canOnlyPlaceInOriginalTerritories+": "special",
        "<unit>+ / ~none|~all text*": "canInvadeOnlyFrom",
        "0.. 0.. unitsMayNotLandOnCarrier|unitsMayNotLeaveAlliedCarrier text?": "whenCombatDamaged",
        "canBlitz <unit>": "receivesAbilityWhenWith",
        "number|truth": "isMarine",
        "number <unit>+": "givesMovement",
        "1.. <unit>": "consumesUnits",
        "0.. <unit>": "createsUnitsList",
        "0.. <resource>": "fuelCost fuelFlatCost",
        "-1..": "maxAAattacks maxRoundsAA tuv maxBuiltPerPlayer",
        "0..": "attackAA offensiveAttackAA",
        "1..": "hitPoints",
        "-1..200": "attackAAmaxDieSides offensiveAttackAAmaxDieSides",
        f"0.. {_SIDES}": "movementLimit attackingLimit placementLimit",
    },
    "UnitSupportAttachment": {
        "~allied|~enemy+": "faction",
        "~offence|~defence+": "side",
        "~strength|~roll|~AAstrength|~AAroll+": "dice",
        "number text / text": "bonusType",
    },
}  # fmt: skip
_PLAIN = {"int": "number", "bool": "truth"}


def _forms_of(java_class: str) -> dict[str, str]:
    own = {
        option: form
        for table in (_BY_FORM[""], _BY_FORM.get(java_class, {}))
        for form, options in table.items()
        for option in options.split()
    }
    return {
        name: own.get(name) or _PLAIN.get(kind, "text") for name, kind in engine.OPTIONS[java_class].items()
    }


FORMS = {java_class: _forms_of(java_class) for java_class in engine.OPTIONS}
"""By class and option."""
