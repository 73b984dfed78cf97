"""Finding the gap in a border through which two named points are joined."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from scengen.board.shapes import Pixel

_LOOK_AROUND = 12


def narrowest_place(area: NDArray[np.bool_], first: Pixel, second: Pixel) -> Pixel:
    """Where the widest way between two pixels of one area is narrowest."""
    room = np.asarray(ndimage.distance_transform_edt(np.pad(area, 1))[1:-1, 1:-1]).round().astype(int)
    ends = [_roomiest_near(room, pixel) for pixel in (first, second)]
    passes, sticks = 1, int(min(room[y, x] for x, y in ends)) + 1
    if _joined(room >= sticks - 1, ends):  # nothing between them is narrower than they are
        return (first[0] + second[0]) // 2, (first[1] + second[1]) // 2
    while sticks - passes > 1:
        middle = (passes + sticks) // 2
        passes, sticks = (middle, sticks) if _joined(room >= middle, ends) else (passes, middle)
    sides = ndimage.label(room >= sticks)[0]
    near, far = (np.asarray(ndimage.distance_transform_edt(sides != sides[y, x])) for x, y in ends)
    detour = np.where(room >= passes, near + far + abs(near - far), np.inf)
    row, column = np.unravel_index(np.argmin(detour), area.shape)
    return int(column), int(row)


def _joined(area: NDArray[np.bool_], ends: list[Pixel]) -> bool:
    parts = ndimage.label(area)[0]
    return len({int(parts[y, x]) for x, y in ends}) == 1


def _roomiest_near(room: NDArray[np.int_], pixel: Pixel) -> Pixel:
    """Climbs away from the borders, never in a step long enough to cross one."""
    x, y = pixel
    while True:
        reach = max(1, min(_LOOK_AROUND, int(room[y, x]) // 2))
        left, top = max(0, x - reach), max(0, y - reach)
        around = room[top : y + reach + 1, left : x + reach + 1]
        if around.max() <= room[y, x]:
            return x, y
        row, column = np.unravel_index(np.argmax(around), around.shape)
        x, y = left + int(column), top + int(row)
