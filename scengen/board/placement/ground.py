"""A coarse grid over the board that knows whose each cell is, and whether something stands on it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from scengen.board.geometry import parts_of, to_shapely
from scengen.board.lettering import caption_box
from scengen.board.shapes import FRAME_WIDTH, Box, Pixel, Shapes

CELLS_TO_A_UNIT = 8

Mask = NDArray[np.bool_]
Shares = NDArray[np.float64]

_NOBODY = -1


@dataclass(frozen=True)
class Plot:
    """The cells in and around one space. Arrays are indexed by row, then column."""

    origin: Pixel
    cell: int
    own: Mask
    other_land: Mask
    taken: Mask

    def pixel(self, row: int, column: int) -> Pixel:
        return self.origin[0] + int(column) * self.cell, self.origin[1] + int(row) * self.cell

    def distances(self, shape: tuple[int, ...], x: float, y: float) -> Shares:
        """How far the corner of each cell is from a point."""
        rows, columns = np.ogrid[: shape[0], : shape[1]]
        return np.asarray(
            np.hypot(self.origin[0] + columns * self.cell - x, self.origin[1] + rows * self.cell - y)
        )


class Ground:
    def __init__(self, shapes: Shapes, areas: Mapping[str, shapely.MultiPolygon]) -> None:
        self.unit_size = shapes.unit_size
        self.cell = -(-shapes.unit_size // CELLS_TO_A_UNIT)
        self.areas = areas
        grid = -(-shapes.height // self.cell), -(-shapes.width // self.cell)
        self._numbers = {name: number for number, name in enumerate(areas)}
        self._owner = np.full(grid, _NOBODY, np.int32)
        self._land = np.zeros(grid, bool)
        self._taken = np.ones(grid, bool)

        self._survey(to_shapely(shapes.scenery.unplayable), _NOBODY, land=True)
        for name in sorted(areas, key=lambda name: not shapes.spaces[name].sea):
            self._survey(areas[name], self._numbers[name], land=not shapes.spaces[name].sea)

        margin = FRAME_WIDTH + 2 * self.cell
        self._taken[self._cells(Box(0, 0, shapes.width, shapes.height).grown(-margin))] = False
        self.take(*map(caption_box, shapes.scenery.captions))
        if shapes.scenery.title:
            self.take(shapes.scenery.title.grown(12))
        for space in shapes.spaces.values():
            if space.label:
                self.take(space.label.box, space.label.badge)
            self.take(*map(self.unit_box, space.slots + space.overflow))

    def take(self, *boxes: Box) -> None:
        for box in boxes:
            self._taken[self._cells(box)] = True

    def is_free(self, box: Box) -> bool:
        return not self._taken[self._cells(box)].any()

    def unit_box(self, slot: Pixel) -> Box:
        return Box(*slot, slot[0] + self.unit_size, slot[1] + self.unit_size)

    def plot(self, name: str, centre: Pixel, margin: int) -> Plot:
        """The part of a space that is near its centre, with a margin round it."""
        x, y = centre
        reach = 14 * self.unit_size
        near = shapely.clip_by_rect(self.areas[name], x - reach, y - reach, x + reach, y + reach)
        bounds = (x, y, x, y) if near.is_empty else near.bounds
        rows, columns = cells = self._cells(Box(*map(round, bounds)).grown(margin))
        own = self._owner[cells] == self._numbers[name]
        origin = columns.start * self.cell, rows.start * self.cell
        return Plot(origin, self.cell, own, self._land[cells] & ~own, self._taken[cells])

    def _survey(self, area: shapely.MultiPolygon, number: int, *, land: bool) -> None:
        for part in parts_of(area):
            rows, columns = cells = self._cells(Box(*map(round, part.bounds)))
            height, width = self._owner[cells].shape
            ys, xs = np.ogrid[rows.start : rows.start + height, columns.start : columns.start + width]
            inside = shapely.contains_xy(part, (xs + 0.5) * self.cell, (ys + 0.5) * self.cell)
            self._owner[cells][inside] = number
            self._land[cells][inside] = land

    def _cells(self, box: Box) -> tuple[slice, slice]:
        def span(start: int, end: int) -> slice:
            return slice(max(0, start // self.cell), max(0, -(-end // self.cell)))

        return span(box.top, box.bottom), span(box.left, box.right)


def shares(values: Mask | Shares, rows: int, columns: int) -> Shares:
    """For a box of this many cells, at each place where it fits, the mean of the values under it."""
    sums = np.zeros((values.shape[0] + 1, values.shape[1] + 1))
    sums[1:, 1:] = values.cumsum(0).cumsum(1)
    inside = sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    return np.asarray(inside / (rows * columns))
