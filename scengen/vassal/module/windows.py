"""A window of plates, which show text and may be clicked."""

from collections.abc import Sequence

from scengen.vassal.encoding import Trait, named_key
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Value, braced, joined
from scengen.vassal.language.steps import Steps, flattened
from scengen.vassal.lower.guiding import hiding, showing
from scengen.vassal.module.builder import SILENT, Builder, add, add_mouse, rgb
from scengen.vassal.module.furniture import plate_png

Box = tuple[int, int, int, int]
"""Left, top, width and height."""
GAP = 6
PAPER, BRASS, FELT = "#f4efe2", "#e3c876", "#33403a"
INK, CHALK = "25,25,25", "244,239,226"
_CLICKED = "clicked"
_SCROLL_BAR = 20  # the engine opens a window without room for its scroll bars


class Window:
    def __init__(
        self, builder: Builder, name: str, size: tuple[int, int], picture: str, shortcut: str
    ) -> None:
        self._builder, self._name = builder, name
        self._map = add(
            builder.root, "module.Map", mapName=name, launch=True, buttonName="", icon=builder.icon(picture),
            tooltip=f"The {name} window", hotkey=named_key(shortcut), showKey=named_key(showing(name)),
            hideKey=named_key(hiding(name)), markMoved="Never", backgroundcolor=rgb(FELT), **SILENT,
        )  # fmt: skip
        picker = add(self._map, "module.map.BoardPicker")
        add(
            picker,
            "module.map.boardPicker.Board",
            name=name,
            width=size[0] + _SCROLL_BAR,
            height=size[1] + _SCROLL_BAR,
            color=rgb(FELT),
        )
        add_mouse(self._map)

    def add_plate(
        self, name: str, box: Box, colour: str, shown: Sequence[Trait], clicked: Steps = ()
    ) -> None:
        left, top, width, height = box
        parts = [*shown, traits.fixed(selectable=False)]
        if flattened(clicked):
            program = self._builder.program()
            program.on(_CLICKED, clicked)
            parts = [traits.button(_CLICKED, (width, height)), *program.traits(), *parts]
        image = self._builder.image(
            f"plate-{width}-{height}-{colour[1:]}.png", lambda: plate_png((width, height), colour)
        )
        stack = self._builder.at_start(self._map, name, (left + width // 2, top + height // 2))
        self._builder.slot(stack, f"{self._name} {name}", name, image, parts)


def text(
    *html: Value, size: int = 13, colour: str = INK, at: tuple[int, int] = (0, 0), left: bool = False
) -> Trait:
    return traits.label(
        braced(joined("<html>", *html)), size=size, colour=colour, at=at, left=left, bold=False
    )
