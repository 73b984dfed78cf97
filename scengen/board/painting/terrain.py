"""The sea, the lie of the land, the paper and the frame.

Each layer is one number for each pixel, looked up in a palette. The land's is only light and shadow, so that
it suits any owner's colour.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from scengen.board import palette
from scengen.board.painting.borders import Borders
from scengen.board.painting.fills import Cover, fills_of
from scengen.board.painting.relief import FLAT, Relief
from scengen.board.painting.strokes import FAR, Grey, Segments, distances
from scengen.board.shapes import FRAME_WIDTH, Shapes

Field = NDArray[np.float32]

_COARSE = 4  # whatever is soft is worked out at a quarter of the size
_SEA_RAMP = {0: "#2c566c", 24: palette.DEEP_SEA, 58: "#729fab", 88: palette.SHALLOW_SEA, 127: palette.FOAM}
_OPEN_SEA = 24
_ASHORE = 128
_SHORE_REACH = 36
_WATERLINES = {7: 15, 15: 11, 26: 8}  # how much lighter, by distance from the shore

_DARKEST, _LIGHTEST = -34, 26
_STEP = 3.6  # of opacity, out of 255, for each level of shade
_SHADOW, _SUNLIGHT = (38, 26, 14), (255, 250, 232)
_CLEAR = -_DARKEST
_LAKE, _FRAME_INK, _FRAME_PAPER = (_CLEAR + _LIGHTEST + entry for entry in (1, 2, 3))
_MINOR_WASH = 14
_HATCHING = np.array([-5, -11, -5, *[0] * 13], np.int8)
_FRAME = [_FRAME_INK] * 12 + [_FRAME_PAPER] * (FRAME_WIDTH - 15) + [_FRAME_INK] * 3


class Terrain:
    def __init__(self, shapes: Shapes, borders: Borders) -> None:
        self._shapes = shapes
        self._size = -(-shapes.width // _COARSE), -(-shapes.height // _COARSE)
        land = Image.new("L", self._size)
        polygons = [
            polygon for space in shapes.spaces.values() if not space.sea for polygon in space.polygons
        ]
        for fill in fills_of([*polygons, *shapes.scenery.unplayable], Cover.LAND):
            land.paste(255, *fill.mask(0, shapes.height, _COARSE))

        paper = _mottling(self._size)
        shallows = np.minimum(self._blurred(land, 20) * 0.3, 36) + np.minimum(
            self._blurred(land, 120) * 0.2, 26
        )
        shadow = np.roll(self._blurred(land, 3), 1, axis=0) * 0.13
        self._sea = _grey(_OPEN_SEA + shallows - shadow + 0.9 * paper)
        self._shore = Image.fromarray(self._distances(borders.coasts(), _SHORE_REACH))
        rim = 1 - self._distances(borders.where(lambda land, zones: bool(land)), 26) / np.float32(FAR)
        self._land = _grey(FLAT + 2.6 * paper - 50 * rim * rim)
        self._relief = Relief(shapes.scenery.relief, 2)
        self._grain = np.random.RandomState(1).normal(0, 1, (256, 512)).astype(np.float32)

    def layers(self, top: int, covers: Grey) -> tuple[Image.Image, Image.Image]:
        ashore = covers >= Cover.LAKE.value
        away = np.arange(FAR + 1) * _SHORE_REACH / FAR
        ripples = sum(light * np.clip(1.35 - abs(away - at), 0, 1) for at, light in _WATERLINES.items())
        lines = self._enlarged(self._shore, top, covers.shape).point(np.rint(ripples).astype(int).tolist())
        sea = np.asarray(self._enlarged(self._sea, top, covers.shape)) + np.asarray(lines)
        sea -= (covers == Cover.CONVOY_ZONE.value) * np.uint8(9)
        np.copyto(sea, _ASHORE, where=ashore)

        shade = self._shade(top, covers.shape).view(np.int8)
        shade += (covers == Cover.MINOR_LAND.value) * np.int8(_MINOR_WASH)
        shade += (covers == Cover.HATCHED.value) * _hatching(top, covers.shape)
        levels = shade.clip(0, _CLEAR + _LIGHTEST).view(np.uint8)
        np.copyto(levels, _CLEAR, where=~ashore)
        np.copyto(levels, _LAKE, where=covers == Cover.LAKE.value)
        self._frame(levels, top)
        return _with_palette(sea, _sea_colours(), "RGB"), _with_palette(levels, _shade_colours(), "RGBA")

    def _shade(self, top: int, shape: tuple[int, ...]) -> Grey:
        """Worked out at half size, with a margin so that bands join smoothly."""
        first, width, height = max(0, top // 2 - 2), -(-shape[1] // 2), -(-shape[0] // 2) + 4
        height = min(height, 2 * self._size[1] - first)
        hills = np.asarray(self._relief.strip(width, first, height), np.float32) - FLAT
        hills = (hills * (0.85 * self._shapes.scenery.relief_strength)).clip(-70, 58)
        box = 0, first / 2, width / 2, (first + height) / 2
        soft = (
            np.asarray(self._land.resize((width, height), Image.Resampling.BILINEAR, box), np.float32) - FLAT
        )
        grain = np.tile(self._grain.take(range(first, first + height), 0, mode="wrap"), width // 512 + 1)[
            :, :width
        ]
        # Rougher grain on the slopes stands in for detail that the relief lacks.
        light = hills + soft + grain * (2.4 + 0.1 * np.abs(hills))
        levels = _grey((light / _STEP).clip(_DARKEST, _LIGHTEST) + _CLEAR)
        start = top / 2 - first
        return np.array(
            levels.resize(
                (shape[1], shape[0]),
                Image.Resampling.BILINEAR,
                (0, start, shape[1] / 2, start + shape[0] / 2),
            )
        )

    def _frame(self, levels: Grey, top: int) -> None:
        rows = np.arange(top, top + len(levels))
        depth = np.minimum(rows, self._shapes.height - 1 - rows)
        for inset, colour in reversed(list(enumerate(_FRAME))):
            if not self._shapes.wraps and inset < levels.shape[1]:
                levels[:, [inset, -1 - inset]] = colour
            levels[depth == inset] = colour

    def _enlarged(self, field: Image.Image, top: int, shape: tuple[int, ...]) -> Image.Image:
        box = 0, top / _COARSE, shape[1] / _COARSE, (top + shape[0]) / _COARSE
        return field.resize((shape[1], shape[0]), Image.Resampling.BILINEAR, box)

    def _distances(self, segments: Segments, reach: int) -> Grey:
        return distances(segments / _COARSE, self._size[::-1], reach / _COARSE)

    def _blurred(self, mask: Image.Image, radius: int) -> Field:
        margin = 3 * radius // _COARSE if self._shapes.wraps else 0
        padded = Image.fromarray(np.pad(np.asarray(mask), ((0, 0), (margin, margin)), "wrap"))
        blurred = np.asarray(padded.filter(ImageFilter.GaussianBlur(radius / _COARSE)), np.float32)
        return blurred[:, margin : margin + mask.width]


def _mottling(size: tuple[int, int]) -> Field:
    random = np.random.RandomState(0)
    total = np.zeros(size[::-1], np.float32)
    for cell, strength in ((11, 0.6), (65, 0.9)):
        noise = random.normal(0, strength, (size[1] // cell + 2, size[0] // cell + 2)).astype(np.float32)
        total += np.asarray(Image.fromarray(noise).resize(size, Image.Resampling.BICUBIC))
    return total


def _hatching(top: int, shape: tuple[int, ...]) -> NDArray[np.int8]:
    stripe = _HATCHING.take(range(top, top + sum(shape) - 1), mode="wrap")
    return np.lib.stride_tricks.sliding_window_view(stripe, shape[1])


def _grey(field: NDArray[np.floating]) -> Image.Image:
    return Image.fromarray((field + 0.5).clip(0, 255).astype(np.uint8))


def _with_palette(indices: Grey, colours: list[int], mode: str) -> Image.Image:
    image = Image.fromarray(indices)
    image.putpalette(colours, mode)
    return image


def _sea_colours() -> list[int]:
    stops = np.array([ImageColor.getrgb(colour) for colour in _SEA_RAMP.values()])
    ramp = np.column_stack([np.interp(range(_ASHORE), list(_SEA_RAMP), channel) for channel in stops.T])
    return [*ramp.round().astype(int).ravel().tolist(), *ImageColor.getrgb(palette.IMPASSABLE_LAND)]


def _shade_colours() -> list[int]:
    shades = [
        (*(_SHADOW if level < 0 else _SUNLIGHT), round(abs(level) * _STEP))
        for level in range(_DARKEST, _LIGHTEST + 1)
    ]
    solid = [(*ImageColor.getrgb(colour), 255) for colour in (palette.LAKE, palette.INK, palette.PARCHMENT)]
    return [channel for colour in (*shades, *solid) for channel in colour]
