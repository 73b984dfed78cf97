"""From longitude and latitude to board pixels, and back again for the relief."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from scengen.board.drawing.geography.recipe import Conic, Cylinder, View
from scengen.board.drawing.planar import Points

Table = Sequence[tuple[float, float]]
UNCHANGED = ((0, 0), (1000, 1000))
HIGHEST_LATITUDE = 89.5


class Step(Protocol):
    def forward(self, points: Points) -> Points: ...

    def back(self, points: Points) -> Points: ...


class Axis:
    """A rising function through a table's points, with its corners rounded so that coasts do not kink."""

    SAMPLES = 200  # between the table's ends
    ROUNDING = 21  # samples

    def __init__(self, table: Table, *, repeats: bool = False) -> None:
        knots = np.array(table, dtype=float)
        span = knots[-1] - knots[0]
        if repeats:
            knots = np.vstack([knots[:-1] - span, knots[:-1], knots + span])
        else:
            before, after = knots[1] - knots[0], knots[-1] - knots[-2]
            before, after = before / before[0] * span[0], after / after[0] * span[0]
            knots = np.vstack([knots[0] - before, knots, knots[-1] + after])
        inputs = np.linspace(knots[0, 0], knots[-1, 0], 3 * self.SAMPLES + 1)
        weights = np.hanning(self.ROUNDING)
        outputs = np.convolve(np.interp(inputs, knots[:, 0], knots[:, 1]), weights / weights.sum(), "valid")
        curve = np.column_stack([inputs[self.ROUNDING // 2 : -(self.ROUNDING // 2)], outputs])
        far = 1e6
        self.curve = np.vstack(
            [curve[0] - (curve[1] - curve[0]) * far, curve, curve[-1] + (curve[-1] - curve[-2]) * far]
        )

    def forward(self, values: Points) -> Points:
        return np.asarray(np.interp(values, self.curve[:, 0], self.curve[:, 1]))

    def back(self, values: Points) -> Points:
        return np.asarray(np.interp(values, self.curve[:, 1], self.curve[:, 0]))


class Stretch:
    def __init__(self, across: Axis, down: Axis, *, flip: bool = False) -> None:
        self.across, self.down, self.sign = across, down, -1 if flip else 1

    def forward(self, points: Points) -> Points:
        return np.column_stack(
            [self.across.forward(points[:, 0]), self.down.forward(points[:, 1] * self.sign)]
        )

    def back(self, points: Points) -> Points:
        return np.column_stack([self.across.back(points[:, 0]), self.down.back(points[:, 1]) * self.sign])


class Cone:
    """Lambert's conformal conic on a sphere, with its apex over the nearer pole."""

    def __init__(self, conic: Conic) -> None:
        self.longitude, latitude = conic.centre
        self.cone = conic.cone if latitude >= 0 else -conic.cone
        self.level = self._level(np.array(latitude))
        self.radius = np.cos(np.radians(latitude)) / self.cone * np.degrees(conic.scale)
        self.at = np.array(conic.at)
        turn = np.radians(conic.turn)
        self.turn = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])

    @staticmethod
    def _level(latitudes: Points) -> Points:
        level: Points = np.arcsinh(
            np.tan(np.radians(np.clip(latitudes, -HIGHEST_LATITUDE, HIGHEST_LATITUDE)))
        )
        return level

    def forward(self, points: Points) -> Points:
        radius = self.radius * np.exp(-self.cone * (self._level(points[:, 1]) - self.level))
        angle = self.cone * np.radians(points[:, 0] - self.longitude)
        flat = np.column_stack([radius * np.sin(angle), radius * np.cos(angle) - self.radius])
        placed: Points = flat @ self.turn + self.at
        return placed

    def back(self, points: Points) -> Points:
        x, y = (((points - self.at) @ self.turn.T + [0, self.radius]) / self.radius).T
        level = self.level - np.log(np.hypot(x, y) + 1e-12) / self.cone
        longitudes = self.longitude + np.degrees(np.arctan2(x, y)) / self.cone
        return np.column_stack([longitudes, np.degrees(np.arctan(np.sinh(np.clip(level, -20, 20))))])


class Magnifier:
    def __init__(self, centre: Points, zoom: float, radius: float) -> None:
        self.centre = centre
        self.before = np.linspace(0, radius, 400)
        self.after = self.before * (1 + (zoom - 1) * (1 - (self.before / radius) ** 2) ** 2)

    def forward(self, points: Points) -> Points:
        return self._move(points, self.before, self.after)

    def back(self, points: Points) -> Points:
        return self._move(points, self.after, self.before)

    def _move(self, points: Points, source: Points, target: Points) -> Points:
        offsets = points - self.centre
        distances = np.hypot(offsets[:, 0], offsets[:, 1]) + 1e-9
        moved: Points = (
            points + offsets * (np.interp(distances, source, target - source) / distances)[:, None]
        )
        return moved


def goes_round(cylinder: Cylinder | None, width: int) -> bool:
    """Whether a projection spreads the whole globe from a board's left edge to its right."""
    if cylinder is None:
        return False
    (west, left), (east, right) = cylinder.longitudes[0], cylinder.longitudes[-1]
    return bool(np.allclose((east - west, left, right), (360, 0, width)))


class Projection:
    def __init__(self, view: View, *, wraps: bool = False) -> None:
        self.steps: list[Step] = []
        if view.conic:
            self.steps.append(Cone(view.conic))
            self.middle = view.conic.centre[0]
        elif view.cylinder:
            longitudes = view.cylinder.longitudes
            southwards = Axis([(-latitude, y) for latitude, y in view.cylinder.latitudes])
            self.steps.append(Stretch(Axis(longitudes, repeats=wraps), southwards, flip=True))
            self.middle = (longitudes[0][0] + longitudes[-1][0]) / 2
        for lens in view.lenses:
            self.steps.append(Magnifier(self.point(*lens.at), lens.zoom, lens.radius))
        if view.stretch_x or view.stretch_y:
            self.steps.append(Stretch(Axis(view.stretch_x or UNCHANGED), Axis(view.stretch_y or UNCHANGED)))

    def forward(self, points: Points) -> Points:
        for step in self.steps:
            points = step.forward(points)
        return points

    def back(self, points: Points) -> Points:
        for step in reversed(self.steps):
            points = step.back(points)
        return points

    def point(self, longitude: float, latitude: float) -> Points:
        """One place, taken on the turn of the globe that the board shows."""
        longitude = self.middle + (longitude - self.middle + 180) % 360 - 180
        placed: Points = self.forward(np.array([[longitude, latitude]]))[0]
        return placed
