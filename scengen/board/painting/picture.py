"""A designer's own picture as the backdrop."""

import numpy as np
from PIL import Image

from scengen.board.painting.fills import Cover
from scengen.board.painting.strokes import Grey
from scengen.board.shapes import Shapes

# Over land the picture lets the owner's colour through, except where it is dark, as its borders and names are.
_OPACITY = [max(120, min(255, 340 - 2 * grey)) for grey in range(256)]


class PictureBackdrop:
    def __init__(self, picture: Image.Image, shapes: Shapes) -> None:
        self._picture = picture
        self._height = shapes.height

    def layers(self, top: int, covers: Grey) -> tuple[Image.Image, Image.Image]:
        height, width = covers.shape
        first, last = (row * self._picture.height / self._height for row in (top, top + height))
        base = self._picture.resize(
            (width, height), Image.Resampling.BICUBIC, (0, first, self._picture.width, last)
        )
        over = np.dstack([np.asarray(base), np.asarray(base.convert("L").point(_OPACITY))])
        over[covers < Cover.LAND.value] = 0
        return base, Image.fromarray(over)
