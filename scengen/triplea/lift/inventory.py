"""What a game's YAML does not say, sorted into the kinds of rule that a player would look for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scengen.triplea.document import TECH_ABILITY, TERRITORY, UNIT
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.powers import steps_with_classes
from scengen.triplea.kept.prices import MONEY, Shop
from scengen.triplea.kept.setup import is_damaged
from scengen.triplea.kept.units import LIFTED_OPTIONS
from scengen.triplea.lift.settings import WHEN_ON
from scengen.triplea.reading import Attachment

_MOST_LISTED = 150
_MOST_HOLDERS = 8

# By class and the start of the attachment's name; the first that fits.
_ATTACHMENT_KINDS = (
    ("UnitSupportAttachment", "", "support", "Support between units"),
    ("CanalAttachment", "", "passages", "Canals and passages with rules of their own"),
    ("TerritoryEffectAttachment", "", "terrain", "Terrain effects"),
    ("RelationshipTypeAttachment", "", "relationships", "Kinds of relationship"),
    ("PoliticalActionAttachment", "", "politics", "Political actions"),
    ("UserActionAttachment", "", "actions", "Players' actions"),
    ("RulesAttachment", "objectiveAttachment", "objectives", "National objectives"),
    ("TriggerAttachment", "", "triggers", "Triggers"),
)
_ORDINARY_STEPS = ("Initialization", "Purchase", "Move", "Battle", "Place", "EndTurn", "EndRound")


@dataclass(frozen=True)
class KeptPart:
    """Rules of one kind that go to TripleA unchanged, and are not carried to VASSAL."""

    id: str
    title: str
    items: tuple[str, ...]


def inventory(kept: KeptGame) -> list[KeptPart]:
    attachments = kept.attachments()
    parts = [
        ("unit-abilities", "Units' further abilities", _options(attachments, UNIT.name)),
        ("territories", "Territories' further features", _options(attachments, TERRITORY.name)),
        ("powers", "Powers' own rules", _options(attachments, "rulesAttachment", "playerAttachment")),
        ("purchases", "Purchases at more than a price in money", _purchases(kept)),
        ("resources", "Other resources", _other_resources(kept)),
        ("technology", "Further effects of advances", _options(attachments, TECH_ABILITY.name)),
        *(
            (part_id, title, _named(attachments, java_class, prefix))
            for java_class, prefix, part_id, title in _ATTACHMENT_KINDS
        ),
        ("setup", "The rest of the set-up", _setup(kept)),
        ("steps", "Further steps of a round", _steps(kept)),
        ("properties", "Game options", _properties(kept)),
    ]
    listed = [KeptPart(part_id, title, tuple(dict.fromkeys(items))) for part_id, title, items in parts]
    return [part for part in listed if part.items]


def kept_clauses(kept: KeptGame) -> dict[str, tuple[str, str]]:
    """The title and text of each kept part, by the id of its clause."""
    on = [each.get("name", "") for each in kept.all("propertyList/property") if truth(each.get("value", ""))]
    in_words = " ".join(WHEN_ON[name] for name in on if name in WHEN_ON)
    return ({"kept.settings": ("Particular rules of this game", in_words)} if in_words else {}) | {
        f"kept.{part.id}": (part.title, f"{_listing(part.items, _MOST_LISTED, '; ')}.")
        for part in inventory(kept)
    }


def _listing(items: Iterable[str], most: int, separator: str = ", ") -> str:
    names = list(items)
    rest = [f"and {len(names) - most} more"] if len(names) > most else []
    return separator.join([*names[:most], *rest])


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])([A-Z])(?=[a-z])", lambda letter: f" {letter[1].lower()}", name).replace(
        "_", " "
    )


def _options(attachments: list[Attachment], *names: str) -> Iterator[str]:
    holders: dict[str, dict[str, None]] = {}
    for attachment in (each for each in attachments if each.name in names):
        for option in attachment.options:
            is_lifted = attachment.name == UNIT.name and option.name in LIFTED_OPTIONS
            if not is_lifted and option.value.lower() != "false":
                value = "" if truth(option.value) or ":" in option.value else f" {option.value}"
                holders.setdefault(option.name, {})[attachment.attach_to + value] = None
    return (f"{_words(option)} ({_listing(who, _MOST_HOLDERS)})" for option, who in holders.items())


def _named(attachments: list[Attachment], java_class: str, prefix: str) -> Iterator[str]:
    for attachment in attachments:
        if attachment.java_class == java_class and attachment.name.startswith(prefix):
            label = _words(re.sub(r"^[a-z][A-Za-z]*?Attachment", "", attachment.name)).strip()
            if java_class == "CanalAttachment":
                yield from [attachment.get("canalName")] if attachment.get("landTerritories") else []
            elif value := attachment.get("objectiveValue"):
                yield f"{label} ({attachment.attach_to}, {value} {MONEY})"
            else:
                yield f"{label} ({attachment.attach_to})" if label else attachment.attach_to


def _purchases(kept: KeptGame) -> Iterator[str]:
    shop = Shop(kept)
    on_sale = {
        entry.get("name") for frontier in shop.frontiers.values() for entry in frontier.iter("frontierRules")
    }
    for name, rule in shop.rules.items():
        if name in on_sale:
            costs = [
                each for each in rule.iter("cost") if name not in shop.offers or each.get("resource") != MONEY
            ]
            price = " and ".join(f"{cost.get('quantity')} {cost.get('resource')}" for cost in costs)
            goods = " and ".join(
                f"{each.get('quantity')} {each.get('resourceOrUnit')}" for each in rule.iter("result")
            )
            if price:
                yield f"{goods} for {'a further ' if name in shop.offers else ''}{price}"
    for rule in kept.all("production/repairRule"):
        yield from (f"repairing {result.get('resourceOrUnit')}" for result in rule.iter("result"))


def _other_resources(kept: KeptGame) -> Iterator[str]:
    return (name for name in kept.document.names("resourceList/resource") if name != MONEY)


def _setup(kept: KeptGame) -> Iterator[str]:
    root = kept.document.root
    for each in root.iter("unitPlacement"):
        state = "damaged" if is_damaged(each) else each.get("owner") or "ownerless"
        if each.get("quantity") != "0":
            yield f"{each.get('quantity')} {state} {each.get('unitType')} in {each.get('territory')}"
    for each in root.iter("heldUnits"):
        yield f"{each.get('player')} has {each.get('quantity')} {each.get('unitType')} to place"
    for each in root.iter("resourceGiven"):
        if each.get("quantity") != "0":
            yield f"{each.get('player')} has {each.get('quantity')} {each.get('resource')}"
    if relationships := list(root.iter("relationship")):
        yield f"{len(relationships)} relationships between powers, which say who is at war"


def _steps(kept: KeptGame) -> Iterator[str]:
    kinds = (java_class.removesuffix("Delegate") for _, java_class in steps_with_classes(kept))
    return (_words(kind).lower() for kind in kinds if kind and kind not in _ORDINARY_STEPS)


def _properties(kept: KeptGame) -> Iterator[str]:
    for element in kept.all("propertyList/property"):
        name, value = element.get("name", ""), element.get("value", "")
        if name not in ("notes", "mapName") and value.lower() not in ("", "false", "0"):
            yield name if truth(value) else f"{name}: {value}"
