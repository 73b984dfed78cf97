"""A ship's way across a sea zone."""

import heapq
import json
import math
from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
import shapely

from scengen.board.fingerprint import fingerprint
from scengen.board.geometry import points_of
from scengen.board.shapes import Point
from scengen.storage.cache import cached

_OFFING = (44, 16)  # how far from the zone's edge a ship may turn: far off where there is room
_COST_OF_HUGGING = 60
_LONGEST_CUT = 110


def course(water: shapely.MultiPolygon, start: Point, end: Point) -> list[Point]:
    """A short way that keeps to open water, or else the straight one."""
    found = cached(
        "course", fingerprint(water.wkb, start, end), lambda: json.dumps(_search(water, start, end)).encode()
    )
    return [(x, y) for x, y in json.loads(found)]


def _search(water: shapely.MultiPolygon, start: Point, end: Point) -> list[Point]:
    afloat, offshore = water.buffer(3, quad_segs=1), water.buffer(-_OFFING[0] / 2, quad_segs=1)
    shapely.prepare([afloat, offshore])
    turns = [
        point
        for offing in _OFFING
        for point in points_of(water.buffer(-offing, quad_segs=1).simplify(offing / 3))
    ]
    points = list(dict.fromkeys([start, end, *turns]))
    open_sea = shapely.contains_xy(offshore, *np.array(points).T)
    queue: list[tuple[float, float, list[int]]] = [(0, 0, [0])]
    unvisited = set(range(len(points)))
    while queue:
        _, sailed, way = heapq.heappop(queue)
        if way[-1] == 1:
            return [points[index] for index in way]
        if way[-1] in unvisited:
            unvisited.remove(way[-1])
            here, others = points[way[-1]], np.array(sorted(unvisited), np.intp)
            legs = shapely.linestrings(
                np.array([(here, points[other]) for other in others]).reshape(-1, 2, 2)
            )
            for other in others[shapely.contains(afloat, legs)].tolist():
                cost = (
                    sailed
                    + math.dist(here, points[other])
                    + (0 if open_sea[other] or other == 1 else _COST_OF_HUGGING)
                )
                heapq.heappush(queue, (round(cost + math.dist(points[other], end), 3), cost, [*way, other]))
    return [start, end]


def rounded(line: Sequence[Point]) -> list[Point]:
    """The line with its corners cut off, again and again."""
    points = [point for point, _ in groupby(line)]
    for cut in (_LONGEST_CUT, math.inf, math.inf):
        inner: list[Point] = []
        for (x, y), (next_x, next_y) in pairwise(points):
            share = min(0.25, cut / max(1, math.dist((x, y), (next_x, next_y))))
            inner += [(x + at * (next_x - x), y + at * (next_y - y)) for at in (share, 1 - share)]
        points = [points[0], *inner, points[-1]]
    return points
