"""A map's graph as arrays, and the geometry of its links. A space is about one unit across."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray

from scengen.model.board_map import BoardMap

Points = NDArray[np.float64]
Pairs = NDArray[np.intp]


@dataclass(frozen=True)
class Network:
    """Spaces are numbered in the map's order."""

    names: tuple[str, ...]
    sea: tuple[bool, ...]
    links: Pairs  # sorted; the lower number first

    @classmethod
    def of(cls, board_map: BoardMap) -> "Network":
        numbers = {name: number for number, name in enumerate(board_map.spaces)}
        written = [*board_map.written_links, *(canal.joins for canal in board_map.canals.values())]
        links = sorted({tuple(sorted((numbers[a], numbers[b]))) for a, b in written if a != b})
        sea = tuple(map(board_map.is_sea, board_map.spaces))
        return cls(board_map.spaces, sea, np.array(links, np.intp).reshape(-1, 2))

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def neighbours(self) -> list[list[int]]:
        neighbours: list[list[int]] = [[] for _ in self.names]
        for a, b in self.links.tolist():
            neighbours[a].append(b)
            neighbours[b].append(a)
        return neighbours

    @cached_property
    def radii(self) -> Points:
        """A space with many neighbours needs a long edge."""
        return np.asarray(np.clip(np.array([len(around) for around in self.neighbours]) / 12, 0.5, 1.3))


def crossings(points: Points, links: Pairs) -> Pairs:
    """The pairs of links that cross, each pair once."""
    lines = np.asarray(shapely.linestrings(points[links]))
    first, second = shapely.STRtree(lines).query(lines)
    first, second = first[first < second], second[first < second]
    return np.column_stack([first, second])[cross(points[links[first]], points[links[second]])]


def cross(first: Points, second: Points) -> NDArray[np.bool_]:
    """Whether segments cross, other than at an end. The last two axes are a segment's ends and coordinates."""

    def parts(line: Points, other: Points) -> NDArray[np.bool_]:
        along, to_ends = line[..., 1:, :] - line[..., :1, :], other - line[..., :1, :]
        sides = along[..., 0] * to_ends[..., 1] - along[..., 1] * to_ends[..., 0]
        return sides[..., 0] * sides[..., 1] < -1e-12

    return parts(first, second) & parts(second, first)


def near_pairs(points: Points, others: NDArray[np.object_], distance: float) -> Pairs:
    """Each point with each of the other geometries that is near it, as two rows."""
    return shapely.STRtree(others).query(np.asarray(shapely.points(points)), "dwithin", distance)


def summed(values: Points, indices: Pairs, count: int) -> Points:
    return np.column_stack([np.bincount(indices, values[:, axis], count) for axis in (0, 1)])


def lengths(vectors: Points) -> Points:
    return np.asarray(np.maximum(np.hypot(vectors[..., 0], vectors[..., 1]), 1e-9))
