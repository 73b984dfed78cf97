"""One game of a map, with what several checks need to know of it."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

from scengen.diagnostics import Finding, InputError, Span
from scengen.storage.tree import FileTree
from scengen.triplea.checks import engine
from scengen.triplea.reading import (
    Attachment,
    Element,
    GameXml,
    MapFolder,
    Option,
    PointFile,
    Properties,
    read_attachments,
    read_point_file,
    read_properties,
)

_File = TypeVar("_File", PointFile, Properties)


class MapFiles:
    """The files that a map's games share. Each is read once, and its faults kept in `findings`."""

    def __init__(self, folder: MapFolder) -> None:
        self.folder = folder
        self.findings: list[Finding] = []
        self._points: dict[str, PointFile | None] = {}
        self._properties: dict[str, Properties | None] = {}

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self.folder.content_names())

    def points(self, name: str) -> PointFile | None:
        return self._read_once(name, read_point_file, self._points)

    def properties(self, name: str) -> Properties | None:
        return self._read_once(name, read_properties, self._properties)

    def _read_once(
        self, name: str, read: Callable[[FileTree, str], _File], known: dict[str, _File | None]
    ) -> _File | None:
        if name not in known:
            known[name] = None
            try:
                if path := self.folder.find(name):
                    known[name] = file = read(self.folder.tree, path)
                    self.findings += file.findings
            except InputError as error:
                self.findings += error.findings
        return known[name]

    def setting(self, key: str, default: str = "") -> str:
        look = self.properties("map.properties")
        return look.values.get(key, default).strip() if look else default


class Subject:
    def __init__(self, xml: GameXml, files: MapFiles) -> None:
        self.xml = xml
        self.files = files
        self.attachments, self.findings = read_attachments(xml)

    def declared(self, path: str) -> dict[str, Element]:
        return {element.get("name", ""): element for element in self.xml.find_all(path)}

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
    def technologies(self) -> set[str]:
        own = self.declared("technology/technologies/techname")
        return {*own, *engine.TECHNOLOGIES, *engine.TECHNOLOGIES.values()}

    @cached_property
    def in_force(self) -> dict[tuple[str, str], Attachment]:
        """By name and by what it hangs on. A later attachment replaces its namesake."""
        return {(each.name, each.attach_to): each for each in self.attachments}

    def of_class(self, *java_classes: str) -> Iterator[Attachment]:
        return (each for each in self.in_force.values() if each.java_class in java_classes)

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

    def at(self, place: Element | Option | Attachment, text: str = "") -> Span:
        return self.xml.span(place.element if isinstance(place, Option | Attachment) else place, text)


def number_or_zero(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        return 0
