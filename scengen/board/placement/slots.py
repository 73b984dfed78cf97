"""Where units stand."""

import math

import numpy as np

from scengen.board.placement.coasts import COAST_MARK
from scengen.board.placement.ground import Ground, Mask, Plot, shares
from scengen.board.shapes import Pixel, SpaceShape

MOST_SLOTS = 30
ENOUGH_SLOTS = 12
FEWEST_SLOTS = 6

# How much of a unit must be in its space. A looser fit is tried only while there are not enough slots.
_FITS = (0.97, 0.8, 0.6)

Cell = tuple[int, int]


def place_slots(ground: Ground, name: str, space: SpaceShape) -> tuple[Pixel, ...]:
    """Slots that hide neither a label nor each other. There is always one."""
    assert space.centre and space.label
    plot = ground.plot(name, space.centre, margin=ground.unit_size)
    side = _side(ground)
    cells: list[Cell] = []
    if min(plot.own.shape) >= side:
        own = shares(plot.own, side, side)
        free = (shares(plot.taken, side, side) == 0) & _middles(plot.own, side)
        for fit in _FITS:
            allowed = free & (own >= fit)
            for pack in (_in_a_grid, _in_rows):
                if len(cells) < ENOUGH_SLOTS:
                    cells = max(cells, pack(allowed, side), key=len)

    half = ground.unit_size // 2
    x, y = space.centre

    def cost(slot: Pixel) -> tuple[bool, float]:
        middle = slot[0] + half, slot[1] + half
        reach = half + COAST_MARK // 2
        on_a_base = any(
            max(abs(a - middle[0]), abs(b - middle[1])) < reach for a, b in space.coast_points.values()
        )
        return on_a_base, math.dist(middle, (x, y + half))

    slots = sorted((plot.pixel(*cell) for cell in cells), key=cost)[:MOST_SLOTS] or [(x - half, y - half)]
    ground.take(*map(ground.unit_box, slots))
    return tuple(slots)


def place_overflow(ground: Ground, name: str, space: SpaceShape) -> tuple[Pixel, ...]:
    """For a space with few slots, more that overhang it, and then more in the water beside it."""
    assert space.centre
    side, half = _side(ground), ground.unit_size // 2
    overflow: list[Pixel] = []
    while len(space.slots) + len(overflow) < FEWEST_SLOTS:
        plot = ground.plot(name, space.centre, margin=3 * ground.unit_size)
        if min(plot.own.shape) < side:
            break
        own = shares(plot.own, side, side)
        beside = _beside(plot, side) & (shares(plot.other_land, side, side) < 0.1)
        allowed = (shares(plot.taken, side, side) == 0) & ((own >= 0.4) | (beside & (not space.sea)))
        if not allowed.any():
            break
        costs = plot.distances(own.shape, space.centre[0] - half, space.centre[1] - half) - 2 * half * own
        overflow.append(
            plot.pixel(*divmod(int(np.where(allowed, costs, np.inf).round(3).argmin()), own.shape[1]))
        )
        ground.take(ground.unit_box(overflow[-1]))
    return tuple(overflow)


def _side(ground: Ground) -> int:
    return -(-ground.unit_size // ground.cell)


def _middles(own: Mask, side: int) -> Mask:
    """The places for a unit where the four cells round its middle are all in the space."""
    start = max(0, side // 2 - 1)
    rows, columns = own.shape[0] - side + 1, own.shape[1] - side + 1
    return np.equal(shares(own, 2, 2)[start : start + rows, start : start + columns], 1)


def _beside(plot: Plot, side: int) -> Mask:
    """The places for a unit that are less than one unit from the space."""
    return shares(np.pad(plot.own, side), 3 * side, 3 * side) > 0


def _in_a_grid(allowed: Mask, side: int) -> list[Cell]:
    offsets = [(top, left) for top in range(side) for left in range(side)]
    top, left = max(offsets, key=lambda at: np.count_nonzero(allowed[at[0] :: side, at[1] :: side]))
    return [
        (top + row * side, left + column * side)
        for row, column in np.argwhere(allowed[top::side, left::side])
    ]


def _in_rows(allowed: Mask, side: int) -> list[Cell]:
    """Rows that need not line up, at whichever heights hold the most."""
    best: list[list[Cell]] = [[] for _ in range(len(allowed) + side)]
    for row in reversed(range(len(allowed))):
        cells: list[Cell] = []
        for column in np.flatnonzero(allowed[row]).tolist():
            if not cells or column >= cells[-1][1] + side:
                cells.append((row, column))
        best[row] = max(cells + best[row + side], best[row + 1], key=len)
    return best[0]
