"""A map's shapes as a player sees them: repaired, and without what is drawn over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

Geometries = NDArray[Any]
Indices = NDArray[np.intp]
Rings = Sequence[ArrayLike]  # the outer ring, then any holes

# Just over the height of a step in a traced diagonal. It drops two points in three.
_SMOOTHING = 0.75
# Neighbours that were traced apart may overlap by this much.
_HAIRLINE = 1.5


@dataclass(frozen=True, eq=False)
class Drawing:
    polygons: Mapping[str, Sequence[Rings]]
    width: int
    height: int
    wraps_x: bool = False
    wraps_y: bool = False

    @cached_property
    def names(self) -> list[str]:
        """Every space that is drawn. The arrays below follow this order."""
        return [name for name, polygons in self.polygons.items() if polygons]

    @cached_property
    def index(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    @cached_property
    def parts(self) -> tuple[Geometries, Indices]:
        """Every polygon, made valid, and the space that it belongs to."""
        polygons = [(number, rings) for name, number in self.index.items() for rings in self.polygons[name]]
        parts = np.array([polygon_of(rings) for _, rings in polygons], dtype=object)
        return parts, np.array([number for number, _ in polygons], dtype=np.intp)

    @cached_property
    def whole(self) -> Geometries:
        """Each space as it is drawn."""
        return self._joined(self.parts[0])

    @cached_property
    def covers(self) -> tuple[Indices, Indices]:
        """The pairs of `parts` that overlap: the upper ones, and the lower ones."""
        parts, owners = self.parts
        cores = shapely.buffer(parts, -_HAIRLINE, quad_segs=1)
        cores = np.where(shapely.is_empty(cores), shapely.point_on_surface(parts), cores)
        first, second = shapely.STRtree(cores).query(cores, predicate="intersects")
        # As in TripleA, a click goes to the polygon with the smaller bounding box.
        rank = np.argsort(np.argsort(shapely.area(shapely.envelope(parts)), kind="stable"))
        kept = (rank[first] < rank[second]) & (owners[first] != owners[second])
        return first[kept], second[kept]

    @cached_property
    def visible(self) -> Geometries:
        """What can be seen of each space."""
        parts, (upper, lower) = self.parts[0], self.covers
        seen = parts.copy()
        for part in sorted(set(lower.tolist())):
            seen[part] = shapely.difference(parts[part], shapely.union_all(parts[upper[lower == part]]))
        return self._joined(seen)

    @property
    def seam_shifts(self) -> list[tuple[int, int]]:
        """The moves that take a shape across the edges where the map wraps."""
        across = [0, self.width, -self.width] if self.wraps_x else [0]
        down = [0, self.height, -self.height] if self.wraps_y else [0]
        return [(x, y) for x in across for y in down if x or y]

    def distance(self, name: str, points: ArrayLike) -> float:
        """How far the nearest of some points lies from a space; zero if it is inside, or has no shape."""
        area = self.whole[self.index[name]]
        shifted = [np.asarray(points, dtype=float) + shift for shift in [(0, 0), *self.seam_shifts]]
        if area.is_empty or shapely.intersects_xy(area, shifted[0]).any():
            return 0
        return float(shapely.distance(area, shapely.multipoints(np.concatenate(shifted))))

    def _joined(self, parts: Geometries) -> Geometries:
        groups: list[list[Any]] = [[] for _ in self.names]
        for part, owner in zip(parts, self.parts[1].tolist(), strict=True):
            groups[owner].append(part)
        return np.array([g[0] if len(g) == 1 else shapely.union_all(g) for g in groups], dtype=object)


def polygon_of(rings: Rings) -> shapely.Geometry:
    """A valid area, even from rings that cross themselves or have too few points."""
    outer, *holes = (_smooth_ring(np.asarray(ring, dtype=float)) for ring in rings)
    if outer is None:
        return shapely.Polygon()
    polygon = shapely.Polygon(outer, [hole for hole in holes if hole is not None])
    if polygon.is_valid:
        return polygon
    return shapely.make_valid(polygon, method="structure", keep_collapsed=False)


def moved(geometry: Any, shift: tuple[int, int]) -> Any:
    return shapely.transform(geometry, lambda points: points + shift)


def _smooth_ring(points: NDArray[np.float64]) -> NDArray[np.float64] | None:
    if len(points) < 3:
        return None
    closed = np.concatenate([points, points[:1]])
    smooth = shapely.get_coordinates(
        shapely.simplify(shapely.linestrings(closed), _SMOOTHING, preserve_topology=False)
    )
    return smooth if len(smooth) >= 4 else closed
