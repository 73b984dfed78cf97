"""Convoy routes, canals and straits, and links that no border shows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import shapely

from scengen import art
from scengen.board.facts import Facts, Passage
from scengen.board.geometry import points_of, to_shapely
from scengen.board.painting import symbols
from scengen.board.painting.borders import Borders
from scengen.board.painting.courses import course, rounded
from scengen.board.painting.stamps import Stamp, Type
from scengen.board.painting.strokes import Segments, dashes, segments_of
from scengen.board.palette import CREAM, CRIMSON, ROUTE, SEA_INK
from scengen.board.shapes import FRAME_WIDTH, Box, Pixel, Point

_TOUCHING = 9  # pixels; a painted map's spaces are a line's width apart
_LONGEST_LINK = 900
_SHORTEST_CROSSING = 40
_NOTE = Type(CRIMSON, art.ITALIC_FONT, spacing=0.02, halo=CREAM, halo_opacity=0.85)
_ROUTE_NAME = Type(ROUTE, art.ITALIC_FONT, spacing=0.06, halo=SEA_INK, halo_opacity=0.4)


@dataclass
class Ways:
    """Collects the lines and signs. Each new note keeps clear of the boxes that are `taken`."""

    borders: Borders
    taken: list[Box]
    routes: list[Segments] = field(default_factory=list)
    canals: list[Segments] = field(default_factory=list)
    links: list[Segments] = field(default_factory=list)
    stamps: list[Stamp] = field(default_factory=list)
    _areas: dict[str, shapely.MultiPolygon] = field(default_factory=dict)

    def add_all(self, facts: Facts, coast_points: Mapping[tuple[str, str], Pixel]) -> None:
        self._add_signposts()
        for passage in facts.passages:
            self._add_passage(passage)
        joined = {frozenset(passage.joins) for passage in facts.passages}
        for link in facts.links:
            if frozenset(link) not in joined and not self._meet(*link):
                self._add_link(*link)
        for name, spaces in facts.routes.items():
            self._add_route(name, spaces, coast_points)

    def _add_signposts(self) -> None:
        for crossing in self.borders.crossings:
            if (room := crossing.bottom - crossing.top) >= _SHORTEST_CROSSING:
                ys = [crossing.top + room * share for share in (0.5, 0.35, 0.65, 0.2, 0.8)]
                for name, east in ((crossing.east, False), (crossing.west, True)):
                    svg, width = symbols.signpost(name.upper(), east=east)
                    x = self.borders.shapes.width - width / 2 - 4 if east else width / 2 + 4
                    self._add_clearest([Stamp.at((x, y), width, 40, svg) for y in ys], margin=0)

    def _add_passage(self, passage: Passage) -> None:
        line = self.borders.shapes.scenery.canals.get(passage.name)
        middle = None if line else self.borders.middle(*passage.joins)
        if middle is None:
            line = line or self._shortest_way(*passage.joins)
            if self.borders.crossing(*passage.joins) or shapely.LineString(line).length > _LONGEST_LINK / 2:
                middle = self._add_link(*passage.joins)
            else:
                self.canals.append(segments_of([line]))
                middle = points_of(shapely.LineString(line).interpolate(0.5, normalized=True))[0]
        self._add_clearest([Stamp.at(middle, 48, 48, symbols.passage())])
        self._add_note(passage.name, middle)

    def _add_link(self, first: str, second: str) -> Point:
        """A dashed line between two spaces or, if they are far apart, a stub at each. Returns a point on it."""
        start, end = self._doorway(first, second), self._doorway(second, first)
        self.stamps += [Stamp.at(point, 20, 20, symbols.link_end()) for point in (start, end)]
        (x, y), (across, down), length = start, np.subtract(end, start).tolist(), math.dist(start, end)
        if length > _LONGEST_LINK:
            for name, (x, y), way in ((second, start, 1), (first, end, -1)):
                tip = x + way * 40 * across / length, y + way * 40 * down / length
                self.links.append(dashes([(x, y), tip], 8, 9))
                self._add_note(f"to {name}", (x, y))
            return start
        bow = rounded([start, (x + across / 2 + down / 7, y + down / 2 - across / 7), end])
        self.links.append(dashes(bow, 8, 9))
        return bow[len(bow) // 2]

    def _add_route(
        self, name: str, spaces: Sequence[str], coast_points: Mapping[tuple[str, str], Pixel]
    ) -> None:
        shapes = self.borders.shapes
        lines: list[list[Point]] = [[]]
        for before, zone, after in zip(spaces, spaces[1:], spaces[2:], strict=False):
            entry, way_out = self._gate(zone, before, coast_points), self._gate(zone, after, coast_points)
            if lines[-1] and abs(lines[-1][-1][0] - entry[0]) > shapes.width / 2:
                lines.append([])
            if (
                shapes.wraps
                and abs(entry[0] - way_out[0]) > shapes.width / 2
                and (seam := self.borders.crossing(zone, zone))
            ):
                x, y = (0 if entry[0] < way_out[0] else shapes.width), (seam.top + seam.bottom) / 2
                lines[-1] += course(self._area(zone), entry, (x, y))
                entry = shapes.width - x, y
                lines.append([])
            lines[-1] += course(self._area(zone), entry, way_out)
        curves = [rounded(line) for line in lines if line]
        self.routes += [dashes(curve, 15, 14) for curve in curves]
        longest = max(map(shapely.LineString, curves), key=lambda curve: curve.length)
        if longest.length > 1.6 * _ROUTE_NAME.width(name, 28):
            self._add_clearest(list(_names_along(longest, name)))

    def _gate(self, zone: str, other: str, coast_points: Mapping[tuple[str, str], Pixel]) -> Point:
        """Where a route passes between a zone and the space next to it."""
        if port := coast_points.get((other, zone)):
            return points_of(shapely.shortest_line(self._area(zone), shapely.Point(port)))[0]
        if middle := self.borders.middle(zone, other):
            return middle
        if crossing := self.borders.crossing(zone, other):
            return 0 if crossing.west == zone else self.borders.shapes.width, (
                crossing.top + crossing.bottom
            ) / 2
        return self._shortest_way(zone, other)[0]

    def _add_note(self, text: str, beside: Point) -> None:
        size = _NOTE.fitting(text, 26, 320)
        right = _NOTE.width(text, size) / 2
        offsets = [(0, 38), (0, -38), (right + 30, 0), (-right - 30, 0)]
        offsets += [(x * right, y) for y in (38, -38, 66, -66) for x in (0.8, -0.8, 0)]
        self._add_clearest([_NOTE.stamp(text, size, (beside[0] + x, beside[1] + y)) for x, y in offsets])

    def _add_clearest(self, choices: Sequence[Stamp], margin: int = FRAME_WIDTH) -> None:
        """The first of the stamps that hide the least."""
        shapes = self.borders.shapes
        boxes = np.array([stamp.box.grown(-4) for stamp in choices])
        (left, top), (right, bottom) = boxes[:, :2].min(0), boxes[:, 2:].max(0)
        near = [
            b for b in self.taken if b.left < right and left < b.right and b.top < bottom and top < b.bottom
        ]

        def overlap(others: Sequence[Box]) -> Segments:
            other = np.array(others, float).reshape(-1, 1, 4)
            sides = np.minimum(boxes[:, 2:], other[..., 2:]) - np.maximum(boxes[:, :2], other[..., :2])
            return np.asarray(sides.clip(0).prod(-1).sum(0))

        off_the_board = (boxes[:, 2:] - boxes[:, :2]).prod(1) - overlap(
            [Box(0, 0, shapes.width, shapes.height).grown(-margin)]
        )
        self.stamps.append(choices[int((overlap(near) + 2 * off_the_board).argmin())])
        self.taken.append(self.stamps[-1].box)

    def _meet(self, first: str, second: str) -> bool:
        if (first, second) in self.borders.lines or self.borders.crossing(first, second):
            return True
        return first == second or self._area(first).dwithin(self._area(second), _TOUCHING)

    def _doorway(self, name: str, other: str) -> Point:
        """A point well inside a space, on the side towards another."""
        inner = self._area(name).buffer(-22, quad_segs=2)
        return points_of(
            shapely.shortest_line(self._area(name) if inner.is_empty else inner, self._area(other))
        )[0]

    def _shortest_way(self, first: str, second: str) -> tuple[Point, ...]:
        return points_of(shapely.shortest_line(self._area(first), self._area(second)))

    def _area(self, name: str) -> shapely.MultiPolygon:
        if name not in self._areas:
            self._areas[name] = to_shapely(self.borders.shapes.spaces[name].polygons)
        return self._areas[name]


def _names_along(curve: shapely.LineString, name: str) -> Iterator[Stamp]:
    """The name beside each stretch of a curve, the straightest first."""
    half = _ROUTE_NAME.width(name, 28) / 2
    middles = np.linspace(1.3 * half, curve.length - 1.3 * half, 15)
    stretches = [[points_of(curve.interpolate(at + step * half))[0] for step in (-1, 0, 1)] for at in middles]

    def awkwardness(stretch: list[Point]) -> float:
        bend = sum(math.dist(*pair) for pair in pairwise(stretch)) - math.dist(stretch[0], stretch[2])
        return round(bend + abs(stretch[0][1] - stretch[2][1]) / 60)

    for first, (x, y), last in sorted(stretches, key=awkwardness):
        (left, start), (right, end) = sorted((first, last))
        angle = math.atan2(end - start, right - left)
        for side in (24, -24):
            yield _ROUTE_NAME.stamp(
                name, 28, (x + side * math.sin(angle), y - side * math.cos(angle)), math.degrees(angle)
            )
