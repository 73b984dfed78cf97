"""Where a game's terrain, kinds of border, railways, victory points and resources are printed."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from scengen.board.facts import Facts
from scengen.board.painting import ground_signs as signs
from scengen.board.painting.borders import Borders
from scengen.board.painting.stamps import Stamp
from scengen.board.painting.strokes import Stroke, dashes, segments_of
from scengen.board.palette import DEEP_SEA, NEUTRAL_LAND
from scengen.board.shapes import UNIT_SIZE, Box, Point, Shapes, SpaceShape
from scengen.ruleset.wording import capitalised

_ACROSS, _DOWN = 84, 52
_CHIP_HEIGHT = 28
_USUAL_STACKS = 3


def terrain_stamps(shapes: Shapes, facts: Facts, taken: list[Box]) -> Iterator[Stamp]:
    """In staggered rows, clear of borders and lettering. The kinds of one space take turns."""
    half = signs.TERRAIN_SIZE // 2
    lettering = shapely.union_all([shapely.box(*box.grown(half - 6)) for box in taken if facts.terrain])
    for name, space in shapes.spaces.items():
        if kinds := [each.sign for each in facts.terrain if name in each.where]:
            outline = shapely.union_all(
                [shapely.make_valid(shapely.Polygon(p[0], p[1:])) for p in space.polygons]
            )
            points = list(_scattered(outline.buffer(-half).difference(lettering)))
            for number, point in enumerate(points or [_beside_the_name(space)]):
                yield Stamp.at(point, 2 * half, 2 * half, signs.terrain(kinds[number % len(kinds)]))


def _scattered(room: BaseGeometry) -> Iterator[Point]:
    if room.is_empty:
        return
    left, top, right, bottom = map(int, room.bounds)
    grid = [
        (x + _ACROSS // 2 * (row % 2), y)
        for row, y in enumerate(range(top + 4, bottom, _DOWN))
        for x in range(left + 4, right, _ACROSS)
    ]
    inside = [point for point in grid if shapely.contains_xy(room, *point)]
    fallback = shapely.point_on_surface(room)
    yield from inside or [(round(fallback.x), round(fallback.y))]


def chips(shapes: Shapes, facts: Facts) -> Iterator[Stamp]:
    for name, space in shapes.spaces.items():
        yields = [
            (rank, each, by[name]) for rank, (each, by) in enumerate(facts.resources.items()) if name in by
        ]
        if not (yields or name in facts.victory_points):
            continue
        places = iter(_spare_places(space, 2))
        if points := facts.victory_points.get(name):
            yield Stamp.at(next(places), 52, 52, signs.victory(points))
        x, y = next(places)
        for row, (rank, resource, amount) in enumerate(yields):
            svg, width = signs.resource(f"{amount} {resource}", rank)
            yield Stamp.at((x, y + _CHIP_HEIGHT * (row - (len(yields) - 1) / 2)), width, _CHIP_HEIGHT, svg)


def _spare_places(space: SpaceShape, count: int) -> list[Point]:
    """Under the name and over it, where no unit stands or, failing that, the last to arrive."""
    assert space.label
    box, badge = space.label.box, space.label.badge
    top, bottom = min(box.top, badge.top), max(box.bottom, badge.bottom)
    middle, step = box.middle[0], UNIT_SIZE // 2
    places: list[Point] = [(middle, bottom + step - 6), (middle, top - step + 4)]
    places.append((max(box.right, badge.right) + step + 4, box.middle[1]))  # VASSAL's flag is on the left
    outline = shapely.MultiPolygon([shapely.Polygon(polygon[0]) for polygon in space.polygons])

    def fitness(point: Point) -> tuple[bool, bool, int]:
        covering = (
            n for n, (x, y) in enumerate(space.slots) if math.dist((x + step, y + step), point) < 1.6 * step
        )
        first = next(covering, _USUAL_STACKS + len(space.slots))
        return first >= _USUAL_STACKS, bool(shapely.contains_xy(outline, *point)), first

    return sorted(places, key=fitness, reverse=True)[:count]


def _beside_the_name(space: SpaceShape) -> Point:
    return _spare_places(space, 3)[-1]


def strokes(borders: Borders, facts: Facts) -> Iterator[Stroke]:
    for kind in facts.borders:
        lines = (borders.lines.get((min(link), max(link)), np.zeros((0, 4))) for link in kind.where)
        yield Stroke(signs.BORDER_PENS[kind.sign], np.vstack(list(lines)))
    tracks = [_track(borders, *link) for line in facts.railways for link in pairwise(line)]
    if tracks := [track for track in tracks if track]:
        yield Stroke(signs.RAILS, segments_of(tracks))
        yield Stroke(signs.SLEEPERS, np.vstack([dashes(track, 9, 13) for track in tracks]))


def _track(borders: Borders, first: str, second: str) -> list[Point]:
    """Nothing for neighbours that do not touch in the picture."""
    start, end = (borders.shapes.spaces[name].centre for name in (first, second))
    crossing = borders.middle(first, second)
    return [start, crossing, end] if start and end and crossing else []


def key(facts: Facts) -> Iterator[tuple[str, str]]:
    for each in facts.terrain:
        ground = DEEP_SEA if each.sign == "waves" else NEUTRAL_LAND
        patch = f'<rect x="-21" y="-16" width="42" height="32" fill="{ground}"/>'
        yield capitalised(each.name), f'{patch}<g transform="scale(.9)">{signs.TERRAIN[each.sign]}</g>'
    yield from ((capitalised(each.name), signs.line(signs.BORDER_PENS[each.sign])) for each in facts.borders)
    if facts.railways:
        yield "Railway", signs.railway()
    if facts.victory_points:
        yield (
            "Victory points",
            f'<g transform="scale(.85)">{signs.victory(min(facts.victory_points.values()))}</g>',
        )
