"""Plane geometry that every stage of a drawing shares."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, MultiPoint, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from scengen.board import shapes as plain

Points = NDArray[np.float64]
Contacts = list[dict[int, float]]
"""For each shape, the length of the border that it shares with each other one."""

# Engines take whole pixels. Rounding while the lines are noded, not afterwards, keeps neighbours edge to edge.
GRID = 1


def polygons(shape: BaseGeometry) -> list[Polygon]:
    """The areas in a shape, without the stray points and lines that clipping leaves."""
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [polygon for part in getattr(shape, "geoms", ()) for polygon in polygons(part)]


def area_of(shape: BaseGeometry) -> MultiPolygon:
    return MultiPolygon(polygons(shape))


def largest(shape: BaseGeometry) -> Polygon:
    return max(polygons(shape), key=lambda polygon: polygon.area)


def outlines(shape: BaseGeometry) -> tuple[plain.Polygon, ...]:
    """A shape's polygons as `shapes.json` holds them, the largest first."""
    parts = sorted(polygons(shape), key=lambda part: -part.area)
    return tuple(tuple(pixel_line(ring)[:-1] for ring in (part.exterior, *part.interiors)) for part in parts)


def pixel_line(line: LineString) -> plain.Line:
    return tuple((round(x), round(y)) for x, y in shapely.get_coordinates(line).tolist())


def faces_between(lines: Iterable[BaseGeometry], frame: Polygon) -> list[Polygon]:
    """The pieces into which lines cut the frame."""
    noded = shapely.union_all([frame.boundary, *lines], grid_size=GRID)
    faces = polygons(shapely.polygonize(list(shapely.get_parts(noded))))
    inside = shapely.contains(frame, shapely.point_on_surface(faces))
    return [face for face, kept in zip(faces, inside, strict=True) if kept]


def nearest_cells(points: Points, around: BaseGeometry) -> list[Polygon]:
    """For each of some distinct points, the area that is nearer to it than to the others."""
    if len(points) == 1:
        return polygons(around.envelope)
    return polygons(shapely.voronoi_polygons(MultiPoint(points), extend_to=around, ordered=True))


def contacts(shapes: Sequence[BaseGeometry], seam: int | None = None) -> Contacts:
    """Measure the borders between shapes that meet edge to edge. Shapes that share only a point have none.

    `seam` is the width of a board whose right edge joins its left.
    """
    lengths: Contacts = [defaultdict(float) for _ in shapes]

    def meet(first: int, second: int, length: float) -> None:
        if first != second and length > 0:
            lengths[first][second] += length
            lengths[second][first] += length

    parts, shape_of_part = shapely.get_parts(list(shapes), return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    unmatched: dict[tuple[tuple[float, ...], tuple[float, ...]], int] = {}
    for ring, index in zip(rings, shape_of_part[part_of_ring].tolist(), strict=True):
        for start, end in pairwise(map(tuple, shapely.get_coordinates(ring).tolist())):
            edge = (start, end) if start < end else (end, start)
            if edge in unmatched:
                meet(index, unmatched.pop(edge), dist(start, end))
            else:
                unmatched[edge] = index
    if seam is not None:
        left, right = (
            [
                (start[1], end[1], index)
                for (start, end), index in unmatched.items()
                if start[0] == end[0] == x
            ]
            for x in (0, seam)
        )
        for top, bottom, index in left:
            for other_top, other_bottom, other in right:
                meet(index, other, min(bottom, other_bottom) - max(top, other_top))
    return [dict(row) for row in lengths]


def roughen(shape: BaseGeometry) -> MultiPolygon:
    """Make ruled edges look surveyed. The shift depends on position alone, so both sides of a cut agree."""

    def shift(points: Points) -> Points:
        moved = points.copy()
        for step, wavelength in enumerate((260, 210, 170, 140, 110, 90, 70, 55, 45, 35, 28, 22)):
            heading = step * 2.4  # the golden angle: no two waves line up
            along = points @ [np.cos(heading), np.sin(heading)] * 2 * np.pi / wavelength
            moved += wavelength * 0.017 * np.sin(along[:, None] + [step * 1.7, step * 4.1 + 1])
        return moved

    return area_of(shapely.make_valid(shapely.transform(shapely.segmentize(shape, 5), shift)))
