"""A TripleA map's shapes as a `Layout`."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
import shapely

from scengen.board import Box, Layout, SpaceLayout
from scengen.board.shapes import Pixel
from scengen.diagnostics import Fault, InputError, Severity, Span
from scengen.ruleset import Ruleset
from scengen.triplea.lift.look import map_properties, number_in, unit_size
from scengen.triplea.reading import MapFolder, PointEntry, read_point_file

LONGEST_SIDE = 32_000
MOST_PIXELS = 250_000_000
_OVERFLOW_SLOTS = 12
_SHORE_DEPTH = 10
_AROUND = np.array(sorted(product(range(-4, 5), repeat=2), key=lambda step: math.hypot(*step)))

BOARD_TOO_LARGE = Fault(
    "board-too-large",
    Severity.ERROR,
    """A TripleA map is too large to be made into one picture.

    The limits are 32,000 pixels a side and 250 million in all, four times the largest published map. Check
    `map.width` and `map.height` in `map.properties`.""",
)


def points_in(folder: MapFolder, file_name: str) -> Mapping[str, PointEntry]:
    """The readable entries of a point file, which may be absent."""
    name = folder.find(file_name)
    entries = read_point_file(folder.tree, name).entries if name else {}
    return {key: entry for key, entry in entries.items() if entry.rings}


def board_size(look: Mapping[str, str], polygons: Mapping[str, PointEntry]) -> Pixel:
    """As stated, or else as far as the shapes reach."""
    corners = [ring.max(axis=0) for entry in polygons.values() for ring in entry.rings]
    right, bottom = np.max([*corners, (1, 1)], axis=0).tolist()
    return max(1, int(number_in(look, "map.width", right))), max(
        1, int(number_in(look, "map.height", bottom))
    )


def read_layout(game: Ruleset, folder: MapFolder) -> Layout:
    """Raises `InputError` for a board beyond the limits."""
    look = map_properties(folder)
    polygons, centres, places = (
        points_in(folder, f"{stem}.txt") for stem in ("polygons", "centers", "place")
    )
    (width, height), size = board_size(look, polygons), unit_size(look)
    if max(width, height) > LONGEST_SIDE or width * height > MOST_PIXELS:
        at = Span(folder.tree.label(folder.find("map.properties") or "map.properties"))
        message = f"this map is {width:,} by {height:,} pixels"
        raise InputError([BOARD_TOO_LARGE.found(message, at=at, help="make it smaller")])
    spaces = {
        name: _space(polygons.get(name), centres.get(name), places.get(name), size, (width, height))
        for name in game.map.spaces
    }
    coasts = [
        (land, zone) for land, zone in game.map.links if game.map.is_sea(zone) and not game.map.is_sea(land)
    ]
    shores = {(name, zone): _ashore(spaces[name], spaces[zone]) for name, zone in coasts}
    return Layout(width, height, game.map.wraps, spaces, shores, size)


def _space(
    polygon: PointEntry | None, centre: PointEntry | None, place: PointEntry | None, size: int, board: Pixel
) -> SpaceLayout:
    rings = [ring for ring in (polygon.rings if polygon else ()) if len(ring) >= 3]
    rings.sort(key=lambda ring: -int(np.ptp(ring, axis=0).prod()))
    x, y = (
        centre.points[0] if centre else rings[0].mean(axis=0).astype(int).tolist() if rings else (size, size)
    )
    # A space that its map never drew gets a square, so that its units have somewhere to stand.
    square = ((x - size, y - size), (x + size, y - size), (x + size, y + size), (x - size, y + size))
    outlines = tuple(tuple((px, py) for px, py in ring.tolist()) for ring in rings) or (square,)
    slots = place.points if place else [(x - size // 2, y - size // 2)]
    # TripleA lines up the units that have no slot beside the last one.
    step = -size if place and place.overflow_to_left else size
    row = [(slots[-1][0] + step * count, slots[-1][1]) for count in range(1, _OVERFLOW_SLOTS + 1)]
    overflow = [(left, top) for left, top in row if 0 <= left <= board[0] - size]
    left, top = _clear_of_units((x, y), outlines[0], slots, size)
    label = Box(left + size // 2, top, left + size // 2, top).grown(size // 4)  # the flag is to its left
    return SpaceLayout(outlines, (x, y), label, tuple(slots), tuple(overflow))


def _clear_of_units(centre: Pixel, outline: Sequence[Pixel], slots: Sequence[Pixel], size: int) -> Pixel:
    """The nearest place to the centre, so that VASSAL's flag there covers no unit."""
    points = centre + _AROUND * (size // 2)
    gaps = np.abs(points[:, None] - (np.array(slots) + size // 2)).max(axis=2)
    is_inside = shapely.contains_xy(shapely.Polygon(outline), points[:, 0], points[:, 1])
    # Failing that, it covers the unit that comes last.
    covered = np.where(gaps < size * 0.7, np.arange(len(slots)), len(slots)).min(axis=1)
    x, y = points[np.argmax(covered * is_inside)].tolist()
    return x, y


def _ashore(land: SpaceLayout, sea: SpaceLayout) -> Pixel:
    shore = np.array(land.outlines[0])
    nearest = shore[np.hypot(*(shore - sea.centre).T).argmin()]
    inland = land.centre - nearest
    x, y = (nearest + inland * min(1, _SHORE_DEPTH / max(1, np.hypot(*inland)))).round().astype(int).tolist()
    return x, y
