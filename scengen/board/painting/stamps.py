"""Small pieces of SVG, each rasterised once and printed wherever it is wanted."""

import io
import math
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from scengen import art
from scengen.board.lettering import LABEL_SPACING
from scengen.board.painting.strokes import Pixels, image_of, pixels_of
from scengen.board.shapes import Box, Point
from scengen.markup import escaped


@dataclass(frozen=True)
class Stamp:
    box: Box
    svg: str  # drawn round the origin, which is the middle of the box

    @classmethod
    def at(cls, middle: Point, width: float, height: float, svg: str, angle: float = 0) -> "Stamp":
        if angle:
            along, across = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
            width, height = width * along + height * across, width * across + height * along
            svg = f'<g transform="rotate({angle:.1f})">{svg}</g>'
        x, y, right, down = round(middle[0]), round(middle[1]), math.ceil(width / 2), math.ceil(height / 2)
        return cls(Box(x - right, y - down, x + right, y + down), svg)

    def draw(self, canvas: Pixels, top: int) -> None:
        box = self.box.moved(0, -top)
        rows = slice(max(box.top, 0), min(box.bottom, canvas.shape[0]))
        columns = slice(max(box.left, 0), min(box.right, canvas.shape[1]))
        if rows.start < rows.stop and columns.start < columns.stop:
            shown = (
                columns.start - box.left,
                rows.start - box.top,
                columns.stop - box.left,
                rows.stop - box.top,
            )
            ink = _rasterised(box.width, box.height, self.svg).crop(shown)
            under = image_of(canvas[rows, columns])
            canvas[rows, columns] = pixels_of(Image.alpha_composite(under, ink))


@dataclass(frozen=True)
class Type:
    """A way of setting text."""

    colour: str
    family: str = art.LABEL_FONT
    spacing: float = LABEL_SPACING
    opacity: float = 1
    halo: str = ""
    halo_opacity: float = 0.6

    def width(self, text: str, size: float) -> float:
        return art.text_width(text, size, self.family) + self.spacing * size * len(text)

    def fitting(self, text: str, size: float, room: float) -> float:
        """The size, or a smaller one at which the text has room."""
        return min(size, size * room / max(1, self.width(text, size)))

    def svg(self, text: str, size: float, x: float = 0, y: float = 0, anchor: str = "middle") -> str:
        """One line, with the middle of its capitals at `y`."""
        style = ' font-style="italic"' if self.family == art.ITALIC_FONT else ""
        if self.halo:
            style += (
                f' stroke="{self.halo}" stroke-opacity="{self.halo_opacity}" stroke-width="{size * 0.08 + 2.6:.1f}"'
                ' stroke-linejoin="round" paint-order="stroke"'
            )
        return (
            f'<text x="{x:.1f}" y="{round(y + 0.35 * size)}" font-family="{self.family}" font-size="{size:.1f}" '
            f'letter-spacing="{self.spacing * size:.1f}" text-anchor="{anchor}" fill="{self.colour}" '
            f'fill-opacity="{self.opacity}"{style}>{escaped(text)}</text>'
        )

    def stamp(self, text: str, size: float, middle: Point, angle: float = 0) -> Stamp:
        return Stamp.at(middle, self.width(text, size) + size / 2, 1.5 * size, self.svg(text, size), angle)


@lru_cache(maxsize=128)
def _rasterised(width: int, height: int, svg: str) -> Image.Image:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{-width // 2} {-height // 2} {width} {height}">{svg}</svg>'
    )
    return Image.open(io.BytesIO(art.rasterise(document))).convert("RGBA")
