"""One band across the board, from its plan to its files."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from PIL import Image

from scengen.board.board_art import TILE_SIZE, as_jpeg
from scengen.board.painting.encoding import as_png, indexed
from scengen.board.painting.fills import Fill
from scengen.board.painting.stamps import Stamp
from scengen.board.painting.strokes import Grey, Pixels, Stroke, image_of, pixels_of

BAND_HEIGHT = 2 * TILE_SIZE


class Backdrop(Protocol):
    def layers(self, top: int, covers: Grey) -> tuple[Image.Image, Image.Image]:
        """What lies under the owners' colours, and what lies over them. `covers` has each pixel's `Cover`."""


@dataclass(frozen=True)
class Band:
    width: int
    top: int
    bottom: int
    fills: list[Fill]
    strokes: list[Stroke]
    stamps: list[Stamp]

    def key(self) -> object:
        """With the board's shapes, this settles every pixel."""
        fills = [(fill.bounds, fill.cover.value, fill.neutral, fill.owned) for fill in self.fills]
        strokes = [
            (stroke.pen, hashlib.sha256(stroke.segments.tobytes()).digest()) for stroke in self.strokes
        ]
        return self.top, fills, strokes, self.stamps


def paint_band(band: Band, backdrop: Backdrop) -> dict[str, bytes]:
    masks = [(fill, *fill.mask(band.top, band.bottom)) for fill in band.fills]
    covers = Image.new("L", (band.width, band.bottom - band.top))
    for fill, corner, mask in masks:
        covers.paste(fill.cover.value, corner, mask)
    base, shading = backdrop.layers(band.top, np.asarray(covers))

    blank = pixels_of(shading.convert("RGBA"))
    inked = blank.copy()
    for stroke in band.strokes:
        stroke.draw(inked, band.top)
    for stamp in band.stamps:
        stamp.draw(inked, band.top)

    files = dict(_tiles(band, base, shading, inked, inked != blank))
    relief, ground = image_of(inked), base.convert("RGB")
    for name, owned in (("neutral.jpg", False), ("start.jpg", True)):
        flat = ground if owned else ground.copy()  # the last picture may use the ground up
        for fill, corner, mask in masks:
            if colour := fill.owned if owned else fill.neutral:
                flat.paste(colour, corner, mask)
        flat.paste(relief, mask=relief)
        files[name] = as_jpeg(flat)
    return files


def _tiles(
    band: Band, base: Image.Image, shading: Image.Image, inked: Pixels, changed: np.typing.NDArray[np.bool_]
) -> Iterator[tuple[str, bytes]]:
    for top in range(0, base.height, TILE_SIZE):
        for left in range(0, band.width, TILE_SIZE):
            box = left, top, min(left + TILE_SIZE, band.width), min(top + TILE_SIZE, base.height)
            cells = slice(top, top + TILE_SIZE), slice(left, left + TILE_SIZE)
            if shading.mode == "P":
                relief = indexed(shading.crop(box), inked[cells], changed[cells])
            else:
                relief = image_of(inked[cells])
            place = f"{left // TILE_SIZE}_{(band.top + top) // TILE_SIZE}.png"
            yield f"base_{place}", as_png(base.crop(box))
            yield f"relief_{place}", as_png(relief)
