"""A foreign game's XML in the one dialect that `Document` edits, and the places in it."""

import copy
from collections.abc import Iterable
from itertools import groupby

from lxml import etree

from scengen.diagnostics import Span
from scengen.loader.nodes import Text
from scengen.triplea.document import Document
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.wording import put_back
from scengen.triplea.reading import Attachment, Element, GameXml, read_attachments
from scengen.triplea.reading.game_xml import engine_tag

# The engine finds these at any depth and in any letter case. Parents come before their children.
_PATHS = (
    "info", "diceSides", "map", "map/territory", "map/connection", "resourceList", "resourceList/resource",
    "playerList", "playerList/player", "playerList/alliance", "unitList", "unitList/unit", "gamePlay",
    "gamePlay/delegate", "gamePlay/sequence", "gamePlay/sequence/step", "production", "production/productionRule",
    "production/productionRule/cost", "production/productionRule/result", "production/productionFrontier",
    "production/productionFrontier/frontierRules", "production/playerProduction", "production/repairRule",
    "production/repairFrontier", "attachmentList", "attachmentList/attachment", "attachmentList/attachment/option",
    "initialize", "initialize/ownerInitialize", "initialize/ownerInitialize/territoryOwner",
    "initialize/unitInitialize", "initialize/unitInitialize/unitPlacement", "initialize/resourceInitialize",
    "initialize/resourceInitialize/resourceGiven", "propertyList", "propertyList/property",
)  # fmt: skip
_TAGS = {engine_tag(tag): tag for path in _PATHS for tag in path.split("/")}
_NAMING_OTHERS = ("conditions", "trigger", "activateTrigger")
# Their variables and `foreach` stay as they were written.
SCRIPT_CLASSES = ("RulesAttachment", "TriggerAttachment", "UserActionAttachment", "PoliticalActionAttachment")


class KeptGame:
    """Takes over the tree of `xml`, which the engine would read no differently afterwards."""

    def __init__(self, xml: GameXml, wording: Element | None = None) -> None:
        self.source = xml.source
        self._xml = xml
        xml.span(xml.root)  # positions are worked out on first use, which must come before any edit
        if wording is not None:
            put_back(xml.root, wording)
        _expand_variables(xml)
        _respell(xml.root)
        _unwrap(xml.root)
        self.document = Document(xml.root)

    def copy(self) -> "KeptGame":
        """Its elements know their lines, but not their columns."""
        twin = copy.copy(self)
        twin.document = Document(copy.deepcopy(self.document.root))
        return twin

    def reindex(self) -> None:
        """After attachments have been taken out from under the document."""
        self.document = Document(self.document.root)

    def all(self, path: str) -> list[Element]:
        return self.document.root.findall(path)

    def is_on(self, name: str) -> bool:
        return truth(self.document.property(name) or "")

    def span(self, element: Element, text: str = "") -> Span:
        try:
            return self._xml.span(element, text)
        except KeyError:  # made by expanding a `foreach`
            return Span(self.source, element.sourceline)

    def name(self, element: Element, attribute: str = "name") -> Text:
        """An attribute that remembers where it stands."""
        value = element.get(attribute, "")
        return Text(value, self.span(element, value))

    def attachments(self) -> list[Attachment]:
        """Those in force now, as the engine would read them. A later one replaces its namesake."""
        found = read_attachments(GameXml(self.source, self.document.root))[0]
        return list({(each.type, each.attach_to, each.name): each for each in found}.values())

    def put_definitions_first(self) -> None:
        """The engine wants a condition or a trigger to stand above whatever names it."""
        for parent in self.all("attachmentList"):
            waiting: dict[str, list[Element]] = {}
            for each in parent.iterchildren("attachment"):
                waiting.setdefault(each.get("name", ""), []).append(each)
            for each in list(parent.iterchildren("attachment")):
                _put_above(each, waiting)

    def to_bytes(self, doctype: str | None = '<!DOCTYPE game SYSTEM "game.dtd">') -> bytes:
        """Unlike `Document`, this keeps a map's empty attachments: an empty condition is one that holds."""
        root = self.document.root
        discard(each for each in self.all("attachmentList/attachment") if not (len(each) or each.sourceline))
        etree.indent(root)
        return etree.tostring(root, encoding="UTF-8", xml_declaration=True, doctype=doctype) + b"\n"


def _put_above(user: Element, waiting: dict[str, list[Element]]) -> None:
    waiting.pop(user.get("name", ""), None)
    for option in user.iterchildren("option"):
        for name in option.get("value", "").split(":") if option.get("name") in _NAMING_OTHERS else ():
            for later in waiting.pop(name, ()):
                user.addprevious(later)
                _put_above(later, waiting)


def discard(elements: Iterable[Element]) -> None:
    for element in list(elements):
        if (parent := element.getparent()) is not None:
            parent.remove(element)


def _expand_variables(xml: GameXml) -> None:
    if not xml.find_all("variableList/variable"):
        return
    for element, group in groupby(read_attachments(xml)[0], key=lambda attachment: attachment.element):
        attachments = list(group)
        uses_variables = any("$" in option.get("value", "") for option in xml.find_all("option", element))
        if attachments[0].java_class not in SCRIPT_CLASSES and (element.get("foreach") or uses_variables):
            for attachment in attachments:
                element.addprevious(_written_out(attachment))
            discard([element])


def _written_out(attachment: Attachment) -> Element:
    element = copy.deepcopy(attachment.element)
    element[:] = []
    element.attrib.pop("foreach", "")
    element.attrib.update({"name": attachment.name, "attachTo": attachment.attach_to})
    for option in attachment.options:
        element.append(written := copy.deepcopy(option.element))
        written.attrib.pop("count", "")
        written.set("value", option.value)
    return element


def _respell(root: Element) -> None:
    for element in root.iter(etree.Element):
        element.tag = _TAGS.get(engine_tag(str(element.tag)), element.tag)
    for attachment in root.iter("attachment"):
        if target := attachment.attrib.pop("attatchTo", ""):
            attachment.set("attachTo", attachment.get("attachTo") or target)
        attachment.set("name", attachment.get("name", "").replace("ttatchment", "ttachment"))
        for option in attachment.iter("option"):
            if (name := option.get("name", "")).lower() == "isimpassible":
                option.set("name", "isImpassable")
            elif name[:1].isupper():
                option.set("name", name[0].lower() + name[1:])


def _unwrap(root: Element) -> None:
    for path in _PATHS:
        outer, _, tag = path.rpartition("/")
        for parent in root.findall(outer or "."):
            for element in list(parent.iterdescendants(tag)):
                wrapper = element
                while (above := wrapper.getparent()) is not None and above is not parent:
                    wrapper = above
                if wrapper is not element:
                    wrapper.addprevious(element)
