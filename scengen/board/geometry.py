"""Between the plain tuples of `shapes` and shapely's geometry."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from scengen.board.shapes import Pixel, Point, Polygon, Ring


def to_shapely(polygons: Iterable[Polygon]) -> shapely.MultiPolygon:
    """Valid geometry for these polygons, even where a ring crosses itself."""
    area = shapely.MultiPolygon([shapely.Polygon(outer, holes) for outer, *holes in polygons])
    if area.is_valid:
        return area
    return shapely.MultiPolygon(parts_of(shapely.make_valid(area, method="structure", keep_collapsed=False)))


def from_shapely(geometry: BaseGeometry) -> tuple[Polygon, ...]:
    """The polygons in any geometry, largest first."""
    return tuple((_ring(part.exterior), *map(_ring, part.interiors)) for part in parts_of(geometry))


def parts_of(geometry: BaseGeometry) -> list[shapely.Polygon]:
    """The polygons in any geometry, largest first, without its stray lines and points."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    polygons = [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]
    return sorted(polygons, key=lambda part: -part.area)


def points_of(geometry: BaseGeometry) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.get_coordinates(geometry).tolist())


def inner_pixel(area: BaseGeometry) -> Pixel:
    """The point of the largest part that is furthest from its edge."""
    parts = parts_of(area)
    if not parts:
        return 0, 0
    x, y = points_of(shapely.maximum_inscribed_circle(parts[0], 2))[0]
    return round(x), round(y)


def _ring(ring: shapely.LinearRing) -> Ring:
    return points_of(ring)[:-1]
