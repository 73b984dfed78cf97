"""What an SVG or a GeoJSON file comes to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from scengen.board.drawing.planar import Points, area_of
from scengen.diagnostics import Fault, Finding, InputError, Severity, Span

MOST_SHAPES = 20_000
_FURTHEST = 1e12

UNREADABLE_SHAPES = Fault(
    "unreadable-shapes",
    Severity.ERROR,
    """An SVG or GeoJSON file is malformed, has no named shape, or has more than 20,000.

    Spaces are shapes that are closed or filled in SVG, or clones of such shapes, and features with polygons in
    GeoJSON. Entities are never expanded, and no other file is read.""",
)
UNNAMED_SHAPE = Fault(
    "unnamed-shape",
    Severity.WARNING,
    """A closed shape of an SVG or GeoJSON file has no name, so it is left off the board.

    In Inkscape, give it a label under *Object Properties*. Ids such as `path812` do not count.""",
)


@dataclass(frozen=True)
class NamedShape:
    name: str
    area: BaseGeometry
    sea: bool


@dataclass(frozen=True)
class Sheet:
    shapes: Sequence[NamedShape]
    bounds: tuple[float, float, float, float]
    """What the board shows: left, top, right, bottom."""
    findings: Sequence[Finding]


def area_within(rings: Sequence[Points]) -> BaseGeometry:
    """What lies inside an odd number of the rings. Raises `ValueError` for coordinates that are no places."""
    area: BaseGeometry = shapely.Polygon()
    for ring in rings:
        if not np.all(np.abs(ring) < _FURTHEST):
            raise ValueError("a coordinate is out of range")
        if len(ring) >= 3:
            area ^= area_of(shapely.make_valid(shapely.Polygon(ring)))
    return area


def area_wound(rings: Sequence[Points]) -> BaseGeometry:
    """What the rings go round more often one way than the other, which is SVG's usual rule."""
    odd = area_within(rings)
    closed = [np.vstack([ring, ring[:1]]) for ring in rings]
    lines = shapely.MultiLineString(closed)
    if len(rings) < 2 and lines.is_simple:
        return odd
    starts, ends = (np.vstack([ring[part] for ring in closed]) for part in (slice(-1), slice(1, None)))

    def winding(face: BaseGeometry) -> int:
        point = shapely.get_coordinates(face.point_on_surface())[0]
        first, second = starts - point, ends - point
        side = np.sign(first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0])
        crossing = (second[:, 1] > 0).astype(int) - (first[:, 1] > 0)
        return int(crossing[crossing == side].sum())

    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([lines])]))
    return shapely.union_all([face for face in faces if winding(face)])


def unreadable(message: str, at: Span, remedy: str) -> InputError:
    return InputError([UNREADABLE_SHAPES.found(message, at=at, help=remedy)])


def unnamed(places: Sequence[Span], remedy: str) -> list[Finding]:
    others = f", like {len(places) - 1} more" if len(places) > 1 else ""
    return [UNNAMED_SHAPE.found(f"a shape has no name{others}", at=at, help=remedy) for at in places[:1]]


def one_line(text: object) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in str(text)).split())
