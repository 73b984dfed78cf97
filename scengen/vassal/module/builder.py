"""A module's XML and pictures while they are being put together."""

from collections.abc import Callable, Sequence

from lxml import etree

from scengen import art
from scengen.vassal.encoding import Field, Trait, basic_piece, encode_piece, field_text
from scengen.vassal.language.program import Program
from scengen.vassal.language.text import digest
from scengen.vassal.lower.state import ROUTINES_MAP
from scengen.vassal.module.furniture import badge_png

Element = etree._Element
_MOUSE = (
    "ForwardToKeyBuffer", "Scroller", "ForwardToChatter", "MenuDisplayer", "MapCenterer",
    "StackExpander", "PieceMover", "KeyBufferer",
)  # fmt: skip
_LONGEST_FILE_NAME = 100
SILENT = dict.fromkeys(("moveWithinFormat", "moveToFormat", "changeFormat", "createFormat"), "")
"""The attributes of a map that reports nothing."""


def add(parent: Element, java_class: str, /, **attributes: Field) -> Element:
    """The element's name is the engine's class."""
    values = {name: field_text(value) for name, value in attributes.items()}
    return etree.SubElement(parent, f"VASSAL.build.{java_class}", values)


def add_mouse(board_map: Element, stack_offset: int = 0) -> None:
    # Where a stack shows its number, it needs no height, which would cover its neighbours.
    add(
        board_map,
        "module.map.StackMetrics",
        unexSepX=stack_offset,
        unexSepY=stack_offset,
        exSepX=14 + 4 * stack_offset,
        exSepY=14 + 4 * stack_offset,
    )
    for component in _MOUSE:
        add(board_map, f"module.map.{component}")


def rgb(colour: str) -> str:
    return ",".join(map(str, bytes.fromhex(colour.lstrip("#"))))


class Builder:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.files: dict[str, bytes] = {}
        self.programs: list[Program] = []
        self._gpids: set[int] = set()

    def program(self, prefix: str = "s", *, shares_calls: bool = False) -> Program:
        self.programs.append(Program(ROUTINES_MAP, self.gpid, prefix, shares_calls=shares_calls))
        return self.programs[-1]

    def gpid(self, name: str) -> str:
        """From the name, so that "refresh counters" still finds a piece after the game has been edited."""
        number = digest(name) % 1_000_000_000
        while number in self._gpids:
            number += 1
        self._gpids.add(number)
        return str(number)

    def image(self, name: str, draw: Callable[[], bytes]) -> str:
        if len(name) > _LONGEST_FILE_NAME:
            name = f"{name[: _LONGEST_FILE_NAME - 13]}-{digest(name):08x}.png"
        if f"images/{name}" not in self.files:
            self.files[f"images/{name}"] = draw()
        return name

    def icon(self, name: str) -> str:
        return self.image(f"icon-{name}.png", lambda: art.icon_png(name))

    def badge(self, name: str) -> str:
        return self.image(f"badge-{name}.png", lambda: badge_png(name))

    def slot(
        self,
        parent: Element,
        entry: str,
        name: str,
        image: str,
        traits: Sequence[Trait],
        kind: str = "PieceSlot",
    ) -> None:
        gpid = self.gpid(entry)
        slot = add(parent, f"widget.{kind}", entryName=entry, gpid=gpid, width=56, height=56)
        slot.text = encode_piece([*traits, basic_piece(name, image, gpid)])

    def prototype(self, name: str, traits: Sequence[Trait]) -> None:
        container = self.root.findall("VASSAL.build.module.PrototypesContainer")[0]
        add(container, "module.PrototypeDefinition", name=name).text = encode_piece([*traits, basic_piece()])

    def at_start(self, board_map: Element, name: str, point: tuple[int, int]) -> Element:
        board = board_map.get("mapName", "")
        return add(
            board_map,
            "module.map.SetupStack",
            name=name,
            owningBoard=board,
            useGridLocation=False,
            x=point[0],
            y=point[1],
        )
