"""Smooth lines, drawn from each pixel's distance to them.

An SVG renderer spends seconds on the empty pixels of a large board. This touches only those near a line.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from scengen.board.shapes import Point

Segments = NDArray[np.float64]  # a row for each: x, y, x, y
Grey = NDArray[np.uint8]
Pixels = NDArray[np.uint32]  # RGBA

FAR = 255

_PIECE = 5  # pixels; longer segments are cut, so that all have windows of one size
_BATCH = 600


@dataclass(frozen=True)
class Pen:
    """A line, over a wider casing."""

    colour: str
    width: float
    opacity: float = 1
    casing: str = "#000000"
    casing_width: float = 0
    casing_opacity: float = 0

    @property
    def reach(self) -> float:
        return max(self.width, self.casing_width) / 2 + 0.5

    def colours(self) -> Pixels:
        """For each level of `distances`."""
        distance = np.arange(FAR + 1) * self.reach / FAR

        def ramp(colour: str, width: float, opacity: float) -> Image.Image:
            alpha = (np.clip(width / 2 + 0.5 - distance, 0, 1) * opacity * 255).round().astype(np.uint8)
            layer = Image.new("RGBA", (FAR + 1, 1), ImageColor.getrgb(colour))
            layer.putalpha(Image.fromarray(alpha[None]))
            return layer

        casing = ramp(self.casing, self.casing_width, self.casing_opacity)
        return np.asarray(
            pixels_of(Image.alpha_composite(casing, ramp(self.colour, self.width, self.opacity)))[0]
        )


@dataclass(frozen=True)
class Stroke:
    pen: Pen
    segments: Segments

    def between(self, top: int, bottom: int) -> "Stroke":
        ys, reach = self.segments[:, 1::2], self.pen.reach
        return Stroke(self.pen, self.segments[(ys.max(1) > top - reach) & (ys.min(1) < bottom + reach)])

    def draw(self, canvas: Pixels, top: int) -> None:
        levels = distances(self.segments - (0, top, 0, top), canvas.shape, self.pen.reach).ravel()
        near = np.flatnonzero(levels < FAR)
        if len(near):
            under, over = canvas.ravel()[near], self.pen.colours()[levels[near]]
            canvas.ravel()[near] = pixels_of(
                Image.alpha_composite(image_of(under[None]), image_of(over[None]))
            )[0]


def pixels_of(image: Image.Image) -> Pixels:
    return np.frombuffer(image.tobytes(), np.uint32).reshape(image.height, image.width)


def image_of(pixels: Pixels) -> Image.Image:
    return Image.frombuffer("RGBA", pixels.shape[::-1], np.ascontiguousarray(pixels), "raw", "RGBA", 0, 1)


def segments_of(lines: Iterable[Sequence[Point]]) -> Segments:
    return np.array([(*start, *end) for line in lines for start, end in pairwise(line)], float).reshape(-1, 4)


def dashes(line: Sequence[Point], dash: float, gap: float) -> Segments:
    points = np.array(line, float)
    travelled = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
    starts = np.arange(0, travelled[-1], dash + gap)
    return np.column_stack(
        [np.interp(at, travelled, axis) for at in (starts, starts + dash) for axis in points.T]
    )


def distances(segments: Segments, shape: tuple[int, ...], reach: float) -> Grey:
    """Each pixel's distance from the nearest segment, from 0 up to `FAR` at `reach`."""
    side = int(_PIECE + 2 * reach) + 1
    height, width = shape
    field = np.full((height + 2 * side, width + 2 * side), FAR, np.uint8)
    pieces = _cut(segments) + side - 0.5
    corners = np.ceil(np.minimum(pieces[:, :2], pieces[:, 2:]) - reach)
    inside = ((corners >= 0) & (corners <= (width + side, height + side))).all(1)
    corners = corners[inside]
    local = (pieces[inside] - np.tile(corners, 2)).astype(np.float32)
    origins = (corners[:, 1] * field.shape[1] + corners[:, 0]).astype(np.intp)
    rows, columns = np.divmod(np.arange(side * side), side)
    offsets = rows * field.shape[1] + columns
    across, down = columns.astype(np.float32), rows.astype(np.float32)
    for start in range(0, len(local), _BATCH):
        x, y, end_x, end_y = local[start : start + _BATCH].T[:, :, None]
        run, fall, right, below = end_x - x, end_y - y, across - x, down - y
        share = ((right * run + below * fall) / np.maximum(run * run + fall * fall, 1e-6)).clip(0, 1)
        right -= share * run
        below -= share * fall
        levels = np.minimum(np.sqrt(right * right + below * below) * (FAR / reach), FAR).astype(np.uint8)
        np.minimum.at(
            field.ravel(), (origins[start : start + _BATCH, None] + offsets).ravel(), levels.ravel()
        )
    return field[side:-side, side:-side]


def _cut(segments: Segments) -> Segments:
    along = segments[:, 2:] - segments[:, :2]
    counts = np.maximum(1, np.ceil(np.abs(along).max(1) / _PIECE)).astype(np.intp)
    whole = np.repeat(np.arange(len(segments)), counts)
    place = np.arange(len(whole)) - (counts.cumsum() - counts)[whole]
    step = along[whole] / counts[whole, None]
    starts = segments[whole, :2] + step * place[:, None]
    return np.hstack([starts, starts + step])
