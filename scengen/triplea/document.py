"""A TripleA game's XML, ours or somebody else's, open for editing."""

import copy
from collections import Counter
from dataclasses import dataclass
from itertools import count

from lxml import etree

from scengen.storage.naming import RESERVED_BY_WINDOWS
from scengen.triplea.attachment import Attachment, Element, Value, spell
from scengen.triplea.names import identifier, unused

# The order of each element's children in game.dtd. TripleA 1.9 complains of any other.
CHILD_ORDER = {
    "game": (
        "info", "loader", "triplea", "diceSides", "map", "resourceList", "playerList", "unitList", "relationshipTypes",
        "territoryEffectList", "gamePlay", "production", "technology", "attachmentList", "initialize", "propertyList",
    ),
    "map": ("territory", "connection"),
    "playerList": ("player", "alliance"),
    "gamePlay": ("delegate", "sequence", "offset"),
    "production": (
        "productionRule", "repairRule", "repairFrontier", "productionFrontier", "playerProduction", "playerRepair",
    ),
    "technology": ("technologies", "playerTech"),
    "initialize": ("ownerInitialize", "unitInitialize", "resourceInitialize", "relationshipInitialize"),
    "unitInitialize": ("unitPlacement", "heldUnits"),
}  # fmt: skip

# The DTD makes these names XML IDs, so they share one namespace.
IDENTIFIED = (
    "resource", "player", "unit", "relationshipType", "territoryEffect", "delegate", "step", "productionRule",
    "repairRule", "repairFrontier", "productionFrontier", "techname",
)  # fmt: skip


@dataclass(frozen=True)
class Kind:
    """A class of attachment, what it hangs on, and the name (or prefix) by which the engine finds it."""

    java_class: str
    target_type: str
    name: str


UNIT = Kind("UnitAttachment", "unitType", "unitAttachment")
SUPPORT = Kind("UnitSupportAttachment", "unitType", "supportAttachment")
TERRITORY = Kind("TerritoryAttachment", "territory", "territoryAttachment")
CANAL = Kind("CanalAttachment", "territory", "canalAttachment")
EFFECT = Kind("TerritoryEffectAttachment", "territoryEffect", "territoryEffectAttachment")
TECH = Kind("TechAttachment", "player", "techAttachment")
TECH_ABILITY = Kind("TechAbilityAttachment", "technology", "techAbilityAttachment")
PLAYER = Kind("PlayerAttachment", "player", "playerAttachment")
RULES = Kind("RulesAttachment", "player", "rulesAttachment")
CONDITION = Kind("RulesAttachment", "player", "conditionAttachment")
TRIGGER = Kind("TriggerAttachment", "player", "triggerAttachment")
ACTION = Kind("UserActionAttachment", "player", "userActionAttachment")
RELATIONSHIP = Kind("RelationshipTypeAttachment", "relationship", "relationshipTypeAttachment")


@dataclass(frozen=True)
class Clash:
    """One option or property that was given two values. The later one stands."""

    setting: str
    first_author: str | None
    """None for the game that the document began as."""
    first_value: str
    second_author: str
    second_value: str
    element: Element


class Document:
    """Keeps the DTD's order and unique IDs, and remembers which `author` set each value."""

    def __init__(self, root: Element) -> None:
        self.root = root
        self.author: str | None = None
        self.clashes: list[Clash] = []
        self._authors: dict[Element, str | None] = {}
        self._ids = {element.get("name", "") for element in root.iter(*IDENTIFIED)}
        self._attachments = {
            (element.get("attachTo", ""), element.get("name", "")): element
            for element in root.iter("attachment")
        }
        self._attachment_names = {name for _, name in self._attachments}
        self._uses: Counter[str] = Counter()

    def section(self, path: str) -> Element:
        """The element at this path from `<game>`, made if it is missing."""
        element = self.root
        for tag in path.split("/"):
            child = next(element.iterchildren(tag), None)
            element = self.add(element, tag) if child is None else child
        return element

    def add(self, parent: Element | str, tag: str, **attributes: Value) -> Element:
        """A new child, after the last of its kind."""
        parent = self.section(parent) if isinstance(parent, str) else parent
        element = etree.SubElement(parent, tag, {name: spell(value) for name, value in attributes.items()})
        order = CHILD_ORDER.get(str(parent.tag), ())
        if tag in order[:-1]:
            later = next(parent.iterchildren(*order[order.index(tag) + 1 :]), None)
            if later is not None:
                later.addprevious(element)
        return element

    def names(self, path: str) -> list[str]:
        return [element.get("name", "") for element in self.root.iterfind(path)]

    def new_id(self, text: str) -> str:
        """An XML ID as like this text as can be, which nothing else has."""
        name = unused(identifier(text), self._ids)
        self._ids.add(name)
        return name

    def new_file_id(self, text: str) -> str:
        """One that also names pictures. Windows and macOS ignore letter case, and Windows has names of its own."""
        taken = {name.lower() + ending for name in self._ids for ending in ("", "_hit", "_disabled")}
        stem = identifier(text)
        numbered = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        return self.new_id(
            next(
                name
                for name in numbered
                if name.lower() not in taken and not RESERVED_BY_WINDOWS.fullmatch(name.lower())
            )
        )

    def find_attachment(self, kind: Kind, target: str) -> Attachment | None:
        element = self._attachments.get((target, kind.name))
        return None if element is None else Attachment(element, self._claim)

    def attachment(self, kind: Kind, target: str) -> Attachment:
        """The target's one attachment of this kind, made if it has none."""
        return self.find_attachment(kind, target) or self.attach(kind, target, kind.name)

    def attachments(self, kind: Kind) -> list[Attachment]:
        found = self._attachments.items()
        return [
            Attachment(element, self._claim) for (_, name), element in found if name.startswith(kind.name)
        ]

    def new_attachment(self, kind: Kind, target: str, label: str) -> Attachment:
        """One more of a kind that a target may have many of. The game's history shows the label."""
        stem = f"{kind.name}_{identifier(label)}"
        self._uses[stem] += 1
        return self.attach(kind, target, unused(stem, self._attachment_names, first=self._uses[stem]))

    def attach(self, kind: Kind, target: str, name: str) -> Attachment:
        java_class = f"games.strategy.triplea.attachments.{kind.java_class}"
        element = self.add(
            "attachmentList",
            "attachment",
            name=name,
            attachTo=target,
            javaClass=java_class,
            type=kind.target_type,
        )
        self._attachments[target, name] = element
        self._attachment_names.add(name)
        return Attachment(element, self._claim)

    def copy_attachment(self, kind: Kind, original: Attachment, target: str) -> Attachment:
        twin = self.attach(kind, target, original.name)
        twin.element.extend(copy.deepcopy(option) for option in original.element.iterchildren("option"))
        return twin

    def property(self, name: str) -> str | None:
        element = self._property_element(name)
        return None if element is None else element.findtext("value", element.get("value", "")).strip()

    def set_property(self, name: str, value: Value) -> None:
        old, element = self.property(name), self._property_element(name)
        if element is None:
            element = self.add("propertyList", "property", name=name, editable=False)
            if isinstance(value, bool):
                self.add(element, "boolean")  # without it, 1.9 keeps the text "true" and fails in play
        self._claim(element, f'the property "{name}"', old, spell(value))
        element.set("value", spell(value))
        etree.strip_elements(element, "value")  # the engine would prefer it to the attribute

    def offer_property(self, name: str, value: Value) -> None:
        """Players may change it under "Game Options"."""
        self.set_property(name, value)
        element = self._property_element(name)
        assert element is not None
        element.set("editable", "true")
        if len(element) == 0 and isinstance(value, int):
            self.add(element, "number", min=0, max=1000)

    def switch_on(self, *properties: str) -> None:
        for name in properties:
            self.set_property(name, True)

    def set_notes(self, html: str) -> None:
        element = self._property_element("notes")
        if element is None:
            element = self.add("propertyList", "property", name="notes")
        element.clear()
        element.set("name", "notes")
        self.add(element, "value").text = html

    def to_bytes(self) -> bytes:
        """The last thing to do with a document, since it is tidied in place."""
        for attachment in self.root.findall("attachmentList/attachment"):
            if len(attachment) == 0:  # the DTD wants an option in each
                self.root.findall("attachmentList")[0].remove(attachment)
        etree.indent(self.root)
        doctype = '<!DOCTYPE game SYSTEM "game.dtd">'
        return etree.tostring(self.root, encoding="UTF-8", xml_declaration=True, doctype=doctype) + b"\n"

    def _property_element(self, name: str) -> Element | None:
        found = [
            element for element in self.root.iterfind("propertyList/property") if element.get("name") == name
        ]
        return found[-1] if found else None

    def _claim(self, element: Element, setting: str, old: str | None, new: str) -> None:
        first = self._authors.get(element)
        if old not in (None, new) and self.author is not None and first != self.author:
            self.clashes.append(Clash(setting, first, str(old), self.author, new, element))
        self._authors[element] = self.author
