"""Measuring one of our maps' `shapes.json`. The result is cached, so most runs load no geometry library."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scengen.checks.checked_map import CheckedMap
from scengen.checks.measurements import Measurements
from scengen.diagnostics import SourceFile
from scengen.storage.cache import cached

if TYPE_CHECKING:
    from scengen.board.shapes import Shapes
    from scengen.checks.drawing import Drawing

_CODE = ("map_shapes.py", "drawing.py", "measuring.py", "measurements.py")


class DrawnSpace(NamedTuple):
    sea: bool
    room: int
    """How many pieces can stand there without hiding each other."""


@dataclass(frozen=True)
class MeasuredShapes:
    wraps: bool
    spaces: dict[str, DrawnSpace]
    measurements: Measurements


def measure_shapes(checked: CheckedMap, source: SourceFile) -> MeasuredShapes:
    """Raises `InputError` if the file is damaged."""
    question = json.dumps([list(checked.spaces), sorted(checked.linked), source.text]).encode("ascii")
    code = b"".join(Path(__file__).with_name(name).read_bytes() for name in _CODE)
    wraps, spaces, measurements = json.loads(
        cached("shapes", code + question, lambda: _measure(checked, source))
    )
    drawn = {name: DrawnSpace(*row) for name, row in spaces.items()}
    return MeasuredShapes(wraps, drawn, Measurements.from_json(measurements))


def read_drawing(checked: CheckedMap, source: SourceFile) -> tuple["Shapes", "Drawing"]:
    """The file's content, and its drawing of the map's spaces. Raises `InputError`."""
    from scengen.board.shapes_file import parse_shapes
    from scengen.checks.drawing import Drawing

    shapes = parse_shapes(source)
    polygons = {name: space.polygons for name, space in shapes.spaces.items() if name in checked.spaces}
    return shapes, Drawing(polygons, shapes.width, shapes.height, shapes.wraps)


def _measure(checked: CheckedMap, source: SourceFile) -> bytes:
    from scengen.checks.measuring import measure

    shapes, drawing = read_drawing(checked, source)
    unused = [
        part for name, space in shapes.spaces.items() if name not in checked.spaces for part in space.polygons
    ]
    measurements = measure(
        drawing, checked.linked, [*shapes.scenery.lakes, *shapes.scenery.unplayable, *unused]
    )
    areas = {name: area.area for name, area in zip(drawing.names, drawing.visible, strict=True)}
    spaces = {
        name: DrawnSpace(
            space.sea,
            max(len(space.slots) + len(space.overflow), int(areas.get(name, 0) / shapes.unit_size**2)),
        )
        for name, space in shapes.spaces.items()
        if space.polygons
    }
    return json.dumps([shapes.wraps, spaces, measurements.to_json()]).encode("ascii")
