"""The kept part of a game as flat statements, by which two games can be compared."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.triplea.document import TERRITORY, UNIT
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.powers import alliances_of
from scengen.triplea.kept.prices import MONEY, Shop
from scengen.triplea.kept.units import LIFTED_OPTIONS
from scengen.triplea.lift.original import read_kept
from scengen.triplea.reading import Element, GameXml

Fact = tuple[tuple[str, ...], str]

_KINDS = {
    "TriggerAttachment": "trigger",
    "RulesAttachment": "condition",
    "UserActionAttachment": "action",
    "PoliticalActionAttachment": "political action",
    "UnitSupportAttachment": "support",
    "CanalAttachment": "canal",
}
# Each element's kind, and the attributes that say which one it is.
_ELEMENTS = {
    "resource": ("resource", ("name",)),
    "player": ("player", ("name",)),
    "relationshipType": ("kind of relationship", ("name",)),
    "territoryEffect": ("territory effect", ("name",)),
    "delegate": ("delegate", ("name",)),
    "step": ("step", ("name",)),
    "offset": ("round offset", ()),
    "playerProduction": ("price list of", ("player",)),
    "repairRule": ("repair rule", ("name",)),
    "repairFrontier": ("repair list", ("name",)),
    "playerRepair": ("repair list of", ("player",)),
    "techname": ("technology", ("name",)),
    "playerTech": ("research of", ("player",)),
    "unitPlacement": ("placement", ("unitType", "territory", "owner")),
    "heldUnits": ("units to place", ("unitType", "player")),
    "resourceGiven": ("stock", ("resource", "player")),
    "relationship": ("relationship", ("player1", "player2")),
}


def kept_facts(game: Game) -> dict[tuple[str, ...], str]:
    """By kind, name and detail. An empty value says that a thing exists; repeats are joined with `; `."""
    if not game.is_imported:
        return {}
    kept = read_kept(game)
    facts: dict[tuple[str, ...], str] = {}
    for key, value in (
        *_attachments(kept),
        *_elements(kept),
        *_production(game, kept),
        *_settings(game, kept),
    ):
        facts[key] = f"{facts[key]}; {value}" if facts.get(key) else value
    return facts


def _attachments(kept: KeptGame) -> Iterator[Fact]:
    for attachment in kept.attachments():
        if attachment.name in (UNIT.name, TERRITORY.name):
            thing = attachment.name.removesuffix("Attachment"), attachment.attach_to
        elif attachment.java_class == "CanalAttachment" and not attachment.get("landTerritories"):
            continue
        else:
            thing = (
                _KINDS.get(attachment.java_class, "attachment"),
                f"{attachment.name} of {attachment.attach_to}",
            )
            yield thing, ""
        for option in attachment.options:
            if (
                attachment.name != UNIT.name
                or option.name not in LIFTED_OPTIONS
                or option.value.startswith("-")
            ):
                yield (*thing, option.name), option.value


def _elements(kept: KeptGame) -> Iterator[Fact]:
    for element in kept.document.root.iter(*_ELEMENTS):
        kind, identity = _ELEMENTS[str(element.tag)]
        if element.get("resource") == MONEY and element.get("quantity") == "0":
            continue
        thing = kind, ", ".join(element.get(attribute, "nobody") for attribute in identity)
        yield thing, ""
        for attribute, value in element.items():
            if attribute not in identity and value != "false":
                yield (*thing, attribute), value.rpartition(".")[2] if attribute == "javaClass" else value
        for child in element.iterdescendants("*"):
            yield (*thing, str(child.tag)), _spelt(child)


def _production(game: Game, kept: KeptGame) -> Iterator[Fact]:
    """Without the starting prices, which are the YAML's."""
    shop = Shop(kept)
    starting = [shop.frontier_of(power) for power in game.ruleset.turn_order]
    lifted = {offer.rule.get("name") for frontier in starting for offer in shop.on_sale(frontier).values()}
    for name, rule in shop.rules.items():
        for part in rule.iterchildren("cost", "result"):
            if name not in lifted or part.get("resource", MONEY) != MONEY:
                yield ("production rule", name, str(part.tag)), _spelt(part)
    for name, frontier in shop.frontiers.items():
        for rule_name in sorted(entry.get("name", "") for entry in frontier.iterchildren("frontierRules")):
            if frontier not in starting or rule_name not in lifted:
                yield ("price list", name, rule_name), ""


def _settings(game: Game, kept: KeptGame) -> Iterator[Fact]:
    yield ("turn sequence",), ", ".join(kept.document.names("gamePlay/sequence/step"))
    for name, (value, _) in GameXml(kept.source, kept.document.root).properties.items():
        if name not in ("notes", "mapName"):
            yield ("property", name), value
    for name in game.scenario.powers:
        sides = [each.get("alliance", "") for each in alliances_of(kept, name)]
        yield from ((("player", name, "further alliance"), side) for side in sides[1:])


def _spelt(element: Element) -> str:
    return " ".join(value for _, value in sorted(element.items()))
