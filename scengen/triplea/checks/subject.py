"""One game of a map, with what several checks need to know of it."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from scengen.diagnostics import Span
from scengen.triplea.checks import engine
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.reading import (
    Attachment,
    Element,
    GameXml,
    Option,
    read_attachments,
)
from scengen.triplea.reading.technologies import default_technologies

NOBODY = "Neutral"
"""The player who owns whatever has no owner."""
DECLARATIONS = {
    "territory": "map/territory",
    "player": "playerList/player",
    "unit": "unitList/unit",
    "resource": "resourceList/resource",
    "technology": "technology/technologies/techname",
    "delegate": "gamePlay/delegate",
    "production rule": "production/productionRule",
    "repair rule": "production/repairRule",
    "frontier": "production/productionFrontier",
    "repair frontier": "production/repairFrontier",
    "territory effect": "territoryEffectList/territoryEffect",
    "relationship type": "relationshipTypes/relationshipType",
}
# By a trigger's option: the kind of thing that it changes, the option that lists those, and the usual class.
CHANGES = {
    "unitProperty": ("unit", "unitType", "UnitAttachment"),
    "territoryProperty": ("territory", "territories", "TerritoryAttachment"),
    "playerProperty": ("player", "players", "PlayerAttachment"),
    "relationshipTypeProperty": ("relationship type", "relationshipTypes", "RelationshipTypeAttachment"),
    "territoryEffectProperty": ("territory effect", "territoryEffects", "TerritoryEffectAttachment"),
}
_CLEARING = re.compile("^-(:?clear|reset)-")


class Change(NamedTuple):
    """A trigger sets the option `name` of an attachment."""

    trigger: Attachment
    option: Option
    targets: tuple[str, ...]
    attachment: str
    java_class: str
    name: str
    value: str
    clears: bool


class Subject:
    def __init__(self, xml: GameXml, files: MapFiles, listed_name: str | None = None) -> None:
        self.xml = xml
        self.title = listed_name or xml.name
        self.files = files
        self.attachments, self.findings = read_attachments(xml)
        self.guesses: dict[tuple[tuple[str, ...], str], tuple[str | None, str | None, str]] = {}
        """For each unknown name: its right case, the nearest name, and the help. They are slow to find."""
        self._declared: dict[str, dict[str, Element]] = {}

    def declared(self, path: str) -> dict[str, Element]:
        if path not in self._declared:
            self._declared[path] = {
                name: each for each in self.xml.find_all(path) if (name := each.get("name"))
            }
        return self._declared[path]

    @cached_property
    def names(self) -> dict[str, Collection[str]]:
        """All that may be named, by kind."""
        names: dict[str, Collection[str]] = {kind: self.declared(path) for kind, path in DECLARATIONS.items()}
        return names | {
            "player": dict.fromkeys([*self.players, NOBODY]),
            "relationship type": dict.fromkeys([*names["relationship type"], *engine.BUILT_IN_RELATIONSHIPS]),
            "technology": self.technologies,
            "built-in technology": engine.TECHNOLOGIES,
            "delegate class": engine.DELEGATE_CLASSES,
            "resource other than PUs": [name for name in names["resource"] if name != "PUs"],
        }

    @cached_property
    def territories(self) -> dict[str, Element]:
        return self.declared("map/territory")

    @cached_property
    def players(self) -> dict[str, Element]:
        return self.declared("playerList/player")

    @cached_property
    def units(self) -> dict[str, Element]:
        return self.declared("unitList/unit")

    @cached_property
    def steps(self) -> dict[str, Element]:
        return self.declared("gamePlay/sequence/step")

    @cached_property
    def technologies(self) -> dict[str, str]:
        """Each name for a technology of this game, with the built-in one that it stands for, or else itself."""
        own = {name: each.get("tech") for name, each in self.declared(DECLARATIONS["technology"]).items()}
        if not self.xml.find_all("technology"):
            own = dict.fromkeys(default_technologies(self.is_on))
        return {
            each: built_in or name
            for name, built_in in own.items()
            for each in (name, built_in or engine.TECHNOLOGIES.get(name, name))
        }

    @cached_property
    def attachment_names(self) -> set[str]:
        return {name for name, _ in self.in_force}

    @cached_property
    def changes(self) -> list[Change]:
        return [change for trigger in self.of_class("TriggerAttachment") for change in changes_by(trigger)]

    @cached_property
    def changes_of(self) -> dict[tuple[str, str], list[Change]]:
        """By the name of the attachment that they change, and its option."""
        found: dict[tuple[str, str], list[Change]] = {}
        for change in self.changes:
            found.setdefault((change.attachment, change.name), []).append(change)
        return found

    @cached_property
    def in_force(self) -> dict[tuple[str, str], Attachment]:
        """By name and by what it hangs on. A later attachment replaces its namesake."""
        return {(each.name, each.attach_to): each for each in self.attachments}

    def of_class(self, *java_classes: str) -> Iterator[Attachment]:
        return (each for name in java_classes for each in self._by_class.get(name, ()))

    @cached_property
    def _by_class(self) -> dict[str, list[Attachment]]:
        found: dict[str, list[Attachment]] = {}
        for each in self.in_force.values():
            found.setdefault(each.java_class, []).append(each)
        return found

    @cached_property
    def delegate_classes(self) -> dict[str, str]:
        """Without their packages."""
        delegates = self.declared(DECLARATIONS["delegate"])
        return {name: each.get("javaClass", "").rpartition(".")[2] for name, each in delegates.items()}

    def players_with(self, *delegate_classes: str) -> dict[str, Element]:
        """Those who have such a step, each with its first."""
        found: dict[str, Element] = {}
        for step in self.xml.find_all("gamePlay/sequence/step"):
            player = step.get("player", "")
            if (
                player in self.players
                and self.delegate_classes.get(step.get("delegate", "")) in delegate_classes
            ):
                found.setdefault(player, step)
        return found

    def unit_number(self, unit: str, option: str, default: int = 0) -> int:
        options = self.unit_options(unit)
        return number_or_zero(options.get(option, str(default))) if options else default

    def unit_options(self, unit: str) -> Attachment | None:
        return self.in_force.get(("unitAttachment", unit))

    def unit_is(self, unit: str, *flags: str) -> bool:
        options = self.unit_options(unit)
        return options is not None and any(map(options.is_set, flags))

    def is_sea(self, territory: str) -> bool:
        return self.territories[territory].get("water", "").lower() == "true"

    def land_option(self, territory: str, option: str) -> str:
        attachment = self.in_force.get(("territoryAttachment", territory))
        return attachment.get(option) if attachment else ""

    @cached_property
    def owners(self) -> dict[str, str]:
        owned = self.xml.find_all("initialize/ownerInitialize/territoryOwner")
        return {element.get("territory", ""): element.get("owner", "") for element in owned}

    def property(self, name: str) -> str:
        return self.xml.properties.get(name, ("",))[0]

    def is_on(self, name: str) -> bool:
        return self.property(name).lower() == "true"

    def can_be_on(self, name: str) -> bool:
        """Whether a property is on, or players may switch it on."""
        element = self.xml.properties[name][1] if name in self.xml.properties else None
        return self.is_on(name) or (element is not None and element.get("editable", "").lower() == "true")

    def at(self, place: Element | Option | Attachment, text: str = "") -> Span:
        return self.xml.span(place.element if isinstance(place, Option | Attachment) else place, text)


def changes_by(trigger: Attachment) -> Iterator[Change]:
    for option in (option for option in trigger.options if option.name in CHANGES):
        _, listing, usual = CHANGES[option.name]
        named = trigger.get(option.name.replace("Property", "AttachmentName")).replace("ttatch", "ttach")
        attachment, _, java_class = (named or f"{usual[0].lower()}{usual[1:]}:{usual}").partition(":")
        targets = trigger.players if listing == "players" else trigger.items(listing)
        written, _, name = option.value.rpartition(":")
        value = _CLEARING.sub("", written)
        yield Change(trigger, option, tuple(targets), attachment, java_class, name, value, value != written)


def number_or_zero(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        return 0
