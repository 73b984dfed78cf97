"""Choosing the size, line breaks and place of a name.

Each way of setting the name is tried at every cell near its space, and the cheapest wins. Costs are in
rough units of "a label lying wholly in the sea".
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from scengen.board.lettering import label_width
from scengen.board.names import short_name
from scengen.board.placement.ground import Ground, Plot, Shares, shares
from scengen.board.shapes import Box, Label, Pixel

SMALLEST_TYPE = 24
LARGEST_TYPE = 42
BADGE = 42
CONVOY_BADGE_WIDTH = 144

_TYPE_STEP = 4
_COST_OF_A_SMALLER_STEP = 0.05
_COST_OF_A_SECOND_LINE = 0.02
_COST_OF_A_BADGE_BESIDE = 0.03
_COST_OF_THE_WRONG_SPACE = 4
_COST_OF_HIDING = 50
# Areas, in units. Below the first a name would hide its territory; below the second it competes with pieces.
_TINY = 4.5
_CROWDED = 24
_OPEN_SEA = 40


def place_label(ground: Ground, name: str, centre: Pixel, *, sea: bool) -> Label:
    units = ground.areas[name].area / ground.unit_size**2
    settings = list(_sea_settings(name, units) if sea else _land_settings(name, units))
    plot = ground.plot(name, centre, margin=max(_extent(label).width for label, _ in settings) + BADGE)
    if units < _TINY and not sea:
        costs, target = np.where(plot.own, 0.9, 0.1), centre
    else:
        # A name towards the top leaves the middle in one piece for the units.
        lift = 0.3 * math.sqrt(units) * ground.unit_size if units < _CROWDED or sea else 0
        costs = np.where(plot.own, 0.0, _COST_OF_THE_WRONG_SPACE if sea else 1.0)
        target = centre[0], centre[1] - round(min(lift, 1.5 * ground.unit_size))
    costs[plot.other_land] = _COST_OF_THE_WRONG_SPACE
    costs[plot.taken] = _COST_OF_HIDING
    pull = (0.5 if units < _TINY else 0.08) / 100  # for each pixel away from the target

    least, best = math.inf, _moved(settings[0][0], *centre)
    for label, cost in settings:
        found = _cheapest_place(plot, costs, label, target, pull) if cost < least else None
        if found and cost + found[0] < least:
            least, best = cost + found[0], found[1]
    return best


def _cheapest_place(
    plot: Plot, costs: Shares, label: Label, target: Pixel, pull: float
) -> tuple[float, Label] | None:
    extent = _extent(label)
    # A cell's margin on each side keeps the letters off the border.
    rows, columns = (-(-side // plot.cell) + 2 for side in (extent.height, extent.width))
    if rows > costs.shape[0] or columns > costs.shape[1]:
        return None
    places = costs.shape[0] - rows + 1, costs.shape[1] - columns + 1
    total = pull * plot.distances(
        places, target[0] - extent.width / 2 - plot.cell, target[1] - extent.height / 2
    )
    for box, weight in ((label.box, 0.75), (label.badge, 0.25)):
        top, left = box.top // plot.cell, box.left // plot.cell
        height, width = (
            -(-end // plot.cell) + 2 - start for start, end in ((top, box.bottom), (left, box.right))
        )
        total += weight * shares(costs, height, width)[top : top + places[0], left : left + places[1]]
    row, column = divmod(int(total.round(6).argmin()), places[1])
    return float(total[row, column]), _moved(label, *plot.pixel(row + 1, column + 1))


def _land_settings(name: str, units: float) -> Iterator[tuple[Label, float]]:
    largest = int(np.clip(math.sqrt(units) * 6.6, SMALLEST_TYPE + 2, LARGEST_TYPE))
    for step, size in enumerate(range(largest, SMALLEST_TYPE - 1, -_TYPE_STEP)):
        for lines in _line_breaks(name):
            cost = step * _COST_OF_A_SMALLER_STEP + (len(lines) - 1) * _COST_OF_A_SECOND_LINE
            # With the badge beside it a name takes one row of units, not two.
            beside = -_COST_OF_A_BADGE_BESIDE if units < _CROWDED else _COST_OF_A_BADGE_BESIDE
            yield _set(lines, size, BADGE, beside=False), cost + _COST_OF_A_BADGE_BESIDE
            yield _set(lines, size, BADGE, beside=True), cost + _COST_OF_A_BADGE_BESIDE + beside


def _sea_settings(name: str, units: float) -> Iterator[tuple[Label, float]]:
    text = short_name(name)
    for step, size in enumerate((46, 36) if len(text) <= 3 else (34, 28, SMALLEST_TYPE)):
        for lines in _line_breaks(text):
            cost = step * _COST_OF_A_SMALLER_STEP + (len(lines) - 1) * _COST_OF_A_SECOND_LINE
            if units >= _OPEN_SEA:
                yield _set(lines, size, CONVOY_BADGE_WIDTH, beside=False), cost
            yield _set(lines, size, BADGE, beside=False), cost + 0.2
            yield _set(lines, size, BADGE, beside=True), cost + 0.2


def _line_breaks(name: str) -> Iterator[tuple[str, ...]]:
    """The name on one line, and on the two most even ones."""
    yield (name,)
    breaks = [
        (name[: at + 1].rstrip(), name[at + 1 :]) for at, mark in enumerate(name[:-1]) if at and mark in " -"
    ]
    if breaks:
        yield min(breaks, key=lambda lines: max(map(len, lines)))


def _set(lines: tuple[str, ...], size: int, badge_width: int, *, beside: bool) -> Label:
    """The label with its top left corner at the origin."""
    width, height = math.ceil(max(label_width(line, size) for line in lines)) + 4, size * len(lines)
    box, badge = Box(0, 0, width, height), Box(0, 0, badge_width, BADGE)
    if beside:
        box, badge = (
            box.moved(0, max(0, BADGE - height) // 2),
            badge.moved(width, max(0, height - BADGE) // 2),
        )
    else:
        box = box.moved(max(0, badge_width - width) // 2, 0)
        badge = badge.moved(max(0, width - badge_width) // 2, height)
    return Label(box, lines, size, badge)


def _extent(label: Label) -> Box:
    return Box(0, 0, max(label.box.right, label.badge.right), max(label.box.bottom, label.badge.bottom))


def _moved(label: Label, right: int, down: int) -> Label:
    return replace(label, box=label.box.moved(right, down), badge=label.badge.moved(right, down))
