"""Which spaces lie on the two sides of each line of a board."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from scengen.board.painting.strokes import Segments
from scengen.board.shapes import Point, Shapes

WILDERNESS = ""  # no space can have this name


@dataclass(frozen=True)
class Crossing:
    """A stretch of a wrapping board's seam."""

    west: str  # the space at the west edge
    east: str
    top: float
    bottom: float


@dataclass(frozen=True)
class Borders:
    shapes: Shapes
    lines: dict[tuple[str, ...], Segments]  # by the one or two names beside them, sorted
    crossings: list[Crossing]

    @classmethod
    def of(cls, shapes: Shapes) -> "Borders":
        sides: dict[tuple[Point, Point], list[str]] = defaultdict(list)
        areas = {name: space.polygons for name, space in shapes.spaces.items()}
        for name, polygons in sorted((areas | {WILDERNESS: shapes.scenery.unplayable}).items()):
            for ring in (ring for polygon in polygons for ring in polygon):
                for start, end in pairwise((*ring, ring[0])):
                    sides[(start, end) if start < end else (end, start)].append(name)

        lines: dict[tuple[str, ...], list[tuple[float, ...]]] = defaultdict(list)
        edges: dict[float, list[tuple[str, float, float]]] = {0: [], shapes.width: []}
        for ((x, y), (end_x, end_y)), names in sides.items():
            if x == end_x and x in edges:
                edges[x].append((names[0], y, end_y))
            elif not (y == end_y and y in (0, shapes.height)) and (len(names) == 1 or names[0] != names[1]):
                lines[tuple(names[:2])].append((x, y, end_x, end_y))
        crossings = list(_crossings(edges[0], edges[shapes.width])) if shapes.wraps else []
        return cls(shapes, {names: np.array(rows, float) for names, rows in lines.items()}, crossings)

    def where(self, wanted: Callable[[list[str], list[str]], bool]) -> Segments:
        """The lines that pass a test of the land and the sea zones beside them."""
        chosen = [np.zeros((0, 4))]
        for names, segments in self.lines.items():
            zones = [name for name in names if name != WILDERNESS and self.shapes.spaces[name].sea]
            if wanted([name for name in names if name not in zones], zones):
                chosen.append(segments)
        return np.vstack(chosen)

    def coasts(self) -> Segments:
        return self.where(lambda land, zones: len(land) == 1)

    def middle(self, first: str, second: str) -> Point | None:
        """Half way along the longest border of two spaces."""
        segments = self.lines.get((min(first, second), max(first, second)))
        if segments is None:
            return None
        runs = shapely.get_parts(
            shapely.line_merge(shapely.MultiLineString(segments.reshape(-1, 2, 2).tolist()))
        )
        if not len(runs):
            return None
        point = max(runs, key=lambda run: run.length).interpolate(0.5, normalized=True)
        return point.x, point.y

    def crossing(self, first: str, second: str) -> Crossing | None:
        found = [each for each in self.crossings if {each.west, each.east} == {first, second}]
        return max(found, key=lambda each: each.bottom - each.top, default=None)


def _crossings(
    west: list[tuple[str, float, float]], east: list[tuple[str, float, float]]
) -> Iterator[Crossing]:
    overlaps = sorted(
        (max(top, other_top), min(bottom, other_bottom), name, other)
        for name, top, bottom in west
        for other, other_top, other_bottom in east
        if max(top, other_top) < min(bottom, other_bottom) and WILDERNESS not in (name, other)
    )
    last = None
    for top, bottom, name, other in overlaps:
        if last and (last.west, last.east, last.bottom) == (name, other, top):
            last = Crossing(name, other, last.top, bottom)
            continue
        if last:
            yield last
        last = Crossing(name, other, top, bottom)
    if last:
        yield last
