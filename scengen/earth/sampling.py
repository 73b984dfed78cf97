"""What lies under the cells of a board."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

import numpy as np
import shapely
from shapely.affinity import translate

from scengen.earth import Province, load_earth

_SAMPLES = 40
_LEAST_LAND = 0.4  # less than half, since a peninsula matters more than a bay


def provinces_under(
    middles: Sequence[tuple[float, float]],
    radius: float,
    size: tuple[float, float],
    covers: tuple[float, float, float, float],
) -> list[Province | None]:
    """For each round cell of a board of this size, the province with most of it, or `None` for water."""
    west, south, east, north = covers
    near = [
        (province, translate(province.shape, turn))
        for province, turn in product(load_earth().provinces, (-360, 0, 360))
        if province.bounds[0] + turn < east and province.bounds[2] + turn > west
        if province.bounds[1] < north and province.bounds[3] > south
    ]
    turns = np.arange(_SAMPLES)
    spiral = np.column_stack([np.cos(turns * 2.4), np.sin(turns * 2.4)]) * np.sqrt(turns / _SAMPLES)[:, None]
    pixels = (np.array(middles)[:, None] + spiral * radius * 0.9).reshape(-1, 2)
    samples = shapely.points(pixels / size * (east - west, south - north) + (west, north))
    shapes = np.array([shape for _, shape in near], dtype=object)
    found = np.full(len(pixels), -1)
    holders, held = shapely.STRtree(samples).query(shapes, "intersects")
    found[held] = holders
    dry = ([index for index in row if index >= 0] for row in found.reshape(-1, _SAMPLES).tolist())
    return [
        near[Counter(row).most_common(1)[0][0]][0] if len(row) >= _LEAST_LAND * _SAMPLES else None
        for row in dry
    ]
