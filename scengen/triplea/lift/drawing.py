"""Where a map's borders differ from its `polygons.txt`."""

import json
from collections.abc import Mapping
from typing import Any

from scengen.checks.border_checks import BORDER_WITHOUT_CONNECTION, CONNECTION_WITHOUT_BORDER, check_borders
from scengen.checks.checked_map import CheckedMap
from scengen.checks.drawing import Drawing
from scengen.checks.map_checks import checked_map_of
from scengen.checks.measurements import Measurements
from scengen.checks.measuring import measure
from scengen.diagnostics import Finding
from scengen.model.board_map import BoardMap
from scengen.storage.cache import cached
from scengen.triplea.lift.board import board_size, points_in
from scengen.triplea.lift.look import is_on, map_properties
from scengen.triplea.reading import MapFolder
from scengen.triplea.reading.point_files import set_aside

_EXCEPTIONS = {
    "links_without_border": CONNECTION_WITHOUT_BORDER.code,
    "borders_without_link": BORDER_WITHOUT_CONNECTION.code,
}


def check_drawing(board_map: BoardMap, folder: MapFolder) -> list[Finding]:
    """Differences that the map does not declare. The measuring is cached."""
    if (file := folder.find("polygons.txt")) is None:
        return []
    checked, look = checked_map_of(board_map), map_properties(folder)
    question = json.dumps([list(checked.spaces), sorted(checked.linked), board_map.wraps, dict(look)]).encode(
        "ascii"
    )
    measured = cached(
        "imported-shapes",
        question + folder.tree.read(file),
        lambda: _measure(checked, board_map.wraps, folder),
    )
    return list(check_borders(checked, Measurements.from_json(measured.decode("ascii"))))


def exceptions(board_map: Mapping[str, Any], folder: MapFolder) -> dict[str, list[list[str]]]:
    """The `exceptions` with which a lifted map agrees with its drawing."""
    findings = check_drawing(BoardMap.model_validate(board_map), folder)
    pairs = {
        key: [list(each.subjects) for each in findings if each.code == code]
        for key, code in _EXCEPTIONS.items()
    }
    return {key: sorted(found) for key, found in pairs.items() if found}


def _measure(checked: CheckedMap, wraps: bool, folder: MapFolder) -> bytes:
    look, polygons = map_properties(folder), points_in(folder, "polygons.txt")
    drawn = {name: polygons[name] for name in checked.spaces if name in polygons}
    unseen = set(set_aside(drawn))
    shapes = {name: [[ring] for ring in entry.rings] for name, entry in drawn.items() if name not in unseen}
    drawing = Drawing(
        shapes, *board_size(look, polygons), wraps, is_on(look, "map.scrollWrapY", default=False)
    )
    return (measure(drawing, checked.linked) if shapes else Measurements()).to_json().encode("ascii")
