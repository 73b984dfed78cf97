"""Names that the game uses and does not declare."""

import re
from collections.abc import Collection, Iterator

from scengen.diagnostics import Fault, Finding, Severity, suggest
from scengen.triplea.checks import engine
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading import Attachment, Element, Option

UNKNOWN_NAME = Fault(
    "undeclared-name",
    Severity.ERROR,
    """The game names a territory, player, unit, technology, rule or delegate that it does not declare.
    TripleA refuses such a game, and gives no line. Where it would pass over the name in silence, this is a warning.""",
)
DECLARED_TWICE = Fault(
    "declared-twice",
    Severity.ERROR,
    """A territory is declared twice, and TripleA refuses the game. For a player, unit or rule this is a warning:
    the later one replaces the earlier.""",
)

_KEYWORDS = {
    "territory": {
        "controlled",
        "controlledNoWater",
        "original",
        "originalNoWater",
        "all",
        "map",
        "enemy",
        "each",
    },
    "unit": {"any", "ANY", "all", "ALL"},
    "player": {"Neutral"},
}
# The path of an element, and the kind of name in each of its attributes.
_ATTRIBUTES = {
    "map/connection": {"t1": "territory", "t2": "territory"},
    "playerList/alliance": {"player": "player"},
    "gamePlay/sequence/step": {"player": "player", "delegate": "delegate"},
    "production/productionRule/result": {"resourceOrUnit": "unit or resource"},
    "production/productionRule/cost": {"resource": "resource"},
    "production/productionFrontier/frontierRules": {"name": "production rule"},
    "production/playerProduction": {"player": "player", "frontier": "frontier"},
    "initialize/ownerInitialize/territoryOwner": {"territory": "territory", "owner": "player"},
    "initialize/unitInitialize/unitPlacement": {
        "territory": "territory",
        "unitType": "unit",
        "owner": "player",
    },
    "initialize/unitInitialize/heldUnits": {"unitType": "unit", "player": "player"},
    "initialize/resourceInitialize/resourceGiven": {"player": "player", "resource": "resource"},
    "technology/playerTech": {"player": "player"},
    "technology/playerTech/category/tech": {"name": "technology"},
}
_TARGETS = {"territory": "territory", "player": "player", "unitType": "unit", "technology": "technology"}
# The kind of each item of an option's list, after any count. The last kind goes on to the end; "" is not checked.
_OPTIONS = {
    "landTerritories": ("territory",), "convoyAttached": ("territory",), "territories": ("territory",),
    "unitPlacementRestrictions": ("territory",), "unitPlacementOnlyAllowedIn": ("territory",),
    "players": ("player",), "capital": ("player",), "originalOwner": ("player",), "changeUnitOwners": ("player",),
    "captureUnitOnEnteringBy": ("player",), "giveUnitControl": ("player",), "atWarPlayers": ("player",),
    "actionAccept": ("player",), "canBeGivenByTerritoryTo": ("player",), "relationship": ("player", "player", ""),
    "relationshipChange": ("player", "player", ""), "unitType": ("unit",), "requiresUnits": ("unit",),
    "consumesUnits": ("unit",), "givesMovement": ("unit",), "targetsAA": ("unit",), "unitPresence": ("unit",),
    "purchase": ("unit",), "createsUnitsList": ("unit",), "canNotTarget": ("unit",), "noBlitz": ("unit",),
    "unitsNotAllowed": ("unit",), "combatOffenseEffect": ("unit",), "combatDefenseEffect": ("unit",),
    "attackBonus": ("unit",), "defenseBonus": ("unit",), "movementBonus": ("unit",), "attackRollsBonus": ("unit",),
    "placement": ("territory", "unit"), "removeUnits": ("territory", "unit"), "changeOwnership": ("territory", ""),
    "tech": ("technology",), "techs": ("technology",), "frontier": ("frontier",), "territoryEffect": ("effect",),
    "territoryEffects": ("effect",),
}  # fmt: skip
_COUNT = re.compile(r"-?[0-9]+")


def check(game: Subject) -> Iterator[Finding]:
    known = _known_names(game)
    yield from _repeats(game)
    for path, attributes in _ATTRIBUTES.items():
        for element in game.xml.find_all(path):
            for attribute, kind in attributes.items():
                name = element.get(attribute) or ""
                if name and name not in known[kind] and not (kind == "player" and name in _KEYWORDS[kind]):
                    is_passed_over = attribute == "owner" and path.endswith("unitPlacement")
                    yield _unknown(game, element, kind, name, known[kind], is_fatal=not is_passed_over)
    for delegate in game.xml.find_all("gamePlay/delegate"):
        name = delegate.get("javaClass", "").rpartition(".")[2]
        if name not in engine.DELEGATES:
            yield _unknown(game, delegate, "delegate class", name, engine.DELEGATES)
    for attachment in game.attachments:
        target = _TARGETS.get(attachment.type)
        if target and attachment.attach_to not in known[target]:
            yield _unknown(game, attachment, target, attachment.attach_to, known[target])
        for option in attachment.options:
            for kind, name in _names_in(attachment, option):
                if name not in known[kind] and name not in _KEYWORDS.get(kind, ()):
                    yield _unknown(game, option, kind, name, known[kind])


def _known_names(game: Subject) -> dict[str, Collection[str]]:
    resources = game.declared("resourceList/resource")
    return {
        "territory": game.territories,
        "player": game.players,
        "unit": game.units,
        "resource": resources,
        "unit or resource": {*game.units, *resources},
        "technology": game.technologies,
        "delegate": game.declared("gamePlay/delegate"),
        "production rule": game.declared("production/productionRule"),
        "frontier": game.declared("production/productionFrontier"),
        "effect": game.declared("territoryEffectList/territoryEffect"),
    }


def _names_in(attachment: Attachment, option: Option) -> Iterator[tuple[str, str]]:
    is_rule = attachment.java_class == "RulesAttachment" and option.name.endswith("Territories")
    kinds = (
        ("territory",)
        if is_rule and option.name != "productionPerXTerritories"
        else _OPTIONS.get(option.name)
    )
    if kinds is None or option.name not in engine.OPTIONS.get(attachment.java_class, ()):
        return
    items = option.value.split(":")
    items = items[1:] if len(items) > 1 and (_COUNT.fullmatch(items[0]) or items[0] == "each") else items
    for index, item in enumerate(items):
        if item and (kind := kinds[min(index, len(kinds) - 1)]) and not _COUNT.fullmatch(item):
            yield kind, item


def _repeats(game: Subject) -> Iterator[Finding]:
    for path in ("map/territory", "playerList/player", "unitList/unit", "production/productionRule"):
        first: dict[str, Element] = {}
        for element in game.xml.find_all(path):
            name = element.get("name", "")
            if first.setdefault(name, element) is not element:
                yield DECLARED_TWICE.found(
                    f'"{name}" is declared twice',
                    at=game.at(element, name),
                    help="delete one of the two, or rename it",
                    subjects=[name],
                    related=[(game.at(first[name], name), "first declared here")],
                    severity=None if path == "map/territory" else Severity.WARNING,
                )


def _unknown(
    game: Subject,
    place: Element | Option | Attachment,
    kind: str,
    name: str,
    known: Collection[str],
    *,
    is_fatal: bool = True,
) -> Finding:
    return UNKNOWN_NAME.found(
        f'there is no {kind} "{name}"',
        at=game.at(place, name),
        help=suggest(name, known, "declare it, or correct the name"),
        subjects=[name],
        severity=None if is_fatal else Severity.WARNING,
    )
