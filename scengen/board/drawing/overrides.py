"""The labels and slots that a designer placed by hand."""

import math
from collections.abc import Iterator
from dataclasses import replace

from shapely import Point

from scengen.board.drawing.recipe import LabelOverride, Recipe
from scengen.board.geometry import to_shapely
from scengen.board.lettering import label_width
from scengen.board.names import short_name
from scengen.board.placement.labels import BADGE, CONVOY_BADGE_WIDTH
from scengen.board.shapes import Box, Label, Shapes
from scengen.diagnostics import Fault, Finding, Severity, loose, raise_on_errors, span_of, suggest

MISPLACED = Fault(
    "override-misplaced",
    Severity.ERROR,
    """A label or slot that was placed by hand names no space of the drawing, or lies where it cannot work.

    A label must be on the board. A slot must be inside its own space, or the unit on it would seem to be
    elsewhere. Both are given in pixels of the finished board, so check them after a change of size or view.
    """,
)


def apply_overrides(shapes: Shapes, recipe: Recipe) -> Shapes:
    """Bare outlines with the recipe's labels and slots. Raises `InputError`."""
    names = {loose(name): name for name in shapes.spaces}
    raise_on_errors(_mistakes(shapes, recipe, names))
    spaces = {
        name: replace(space, label=None, slots=(), overflow=(), coast_points={})
        for name, space in shapes.spaces.items()
    }
    for written, override in recipe.labels.items():
        name = names[loose(written)]
        spaces[name] = replace(spaces[name], label=_label(name, override, sea=spaces[name].sea))
    half = shapes.unit_size // 2
    for written, middles in recipe.slots.items():
        name = names[loose(written)]
        spaces[name] = replace(spaces[name], slots=tuple((x - half, y - half) for x, y in middles))
    return replace(shapes, spaces=spaces)


def _label(name: str, override: LabelOverride, *, sea: bool) -> Label:
    lines = tuple(map(str, override.lines)) or (short_name(name) if sea else str(name),)
    width = math.ceil(max(label_width(line, override.size) for line in lines))
    height, badge_width = override.size * len(lines), CONVOY_BADGE_WIDTH if sea else BADGE
    x, y = override.at
    box = Box(0, 0, width, height).moved(x - width // 2, y - height // 2)
    return Label(
        box, lines, override.size, Box(0, 0, badge_width, BADGE).moved(x - badge_width // 2, box.bottom)
    )


def _mistakes(shapes: Shapes, recipe: Recipe, names: dict[str, str]) -> Iterator[Finding]:
    def misplaced(name: str, message: str, remedy: str) -> Finding:
        return MISPLACED.found(message, at=span_of(name), help=remedy, subjects=[name])

    for name in (*recipe.labels, *recipe.slots):
        if loose(name) not in names:
            yield misplaced(name, f"the drawing has no space called {name}", suggest(name, shapes.spaces))
    for name, label in recipe.labels.items():
        if label.at[0] >= shapes.width or label.at[1] >= shapes.height:
            remedy = f"the board is {shapes.width} by {shapes.height} pixels"
            yield misplaced(name, f"the label of {name} is off the board", remedy)
    for name, middles in recipe.slots.items():
        if loose(name) in names:
            area = to_shapely(shapes.spaces[names[loose(name)]].polygons)
            inner = area.point_on_surface()
            for x, y in middles:
                if not area.intersects(Point(x, y)):
                    remedy = f"move it inside, for example to [{inner.x:.0f}, {inner.y:.0f}]"
                    yield misplaced(name, f"the slot at [{x}, {y}] is outside {name}", remedy)
