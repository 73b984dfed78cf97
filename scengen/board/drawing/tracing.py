"""From a grid of numbered pixels to areas that meet edge to edge."""

from collections import defaultdict
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage
from shapely import MultiPolygon, Polygon

from scengen.board.drawing.planar import polygons

Numbers = NDArray[np.signedinteger[Any]]
"""Each pixel's area, row by row. 0 is none."""


def spread(numbers: Numbers, into: NDArray[np.bool_]) -> Numbers:
    """Give each pixel of `into` the number of the nearest pixel that has one."""
    nearest = ndimage.distance_transform_edt(numbers == 0, return_distances=False, return_indices=True)
    return np.where(into, numbers[tuple(nearest)], numbers)


def trace(numbers: Numbers, smoothing: float = 2.5) -> dict[int, MultiPolygon]:
    """The area of each number but 0, without the pixels' steps."""
    framed = np.pad(numbers, 1, constant_values=-1)
    rows, columns = np.nonzero(framed[1:-1, 1:] != framed[1:-1, :-1])
    upright = np.column_stack([columns, rows, columns, rows + 1])
    rows, columns = np.nonzero(framed[1:, 1:-1] != framed[:-1, 1:-1])
    level = np.column_stack([columns, rows, columns + 1, rows])
    edges = shapely.multilinestrings(np.vstack([upright, level]).reshape(-1, 2, 2).astype(float))
    faces = polygons(shapely.polygonize(list(shapely.get_parts(shapely.line_merge(edges)))))
    x, y = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    areas: dict[int, list[Polygon]] = defaultdict(list)
    for number, face in zip(numbers[y, x].tolist(), shapely.coverage_simplify(faces, smoothing), strict=True):
        areas[number] += polygons(face)
    return {number: MultiPolygon(parts) for number, parts in areas.items() if number}
