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

    Spaces are closed paths, polygons, rectangles, circles or ellipses in SVG, and `Polygon` or `MultiPolygon`
    features in GeoJSON. Entities are never expanded, and SVG clones (`use`) are not followed.""",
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


def unreadable(message: str, at: Span, remedy: str) -> InputError:
    return InputError([UNREADABLE_SHAPES.found(message, at=at, help=remedy)])


def unnamed(places: Sequence[Span], remedy: str) -> list[Finding]:
    others = f", like {len(places) - 1} more" if len(places) > 1 else ""
    return [UNNAMED_SHAPE.found(f"a shape has no name{others}", at=at, help=remedy) for at in places[:1]]


def one_line(text: object) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in str(text)).split())
