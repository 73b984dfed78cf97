"""Areas of flat colour. Their edges are not smoothed, since a line always covers them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from PIL import Image, ImageDraw

from scengen.board.outlines import bounds_of
from scengen.board.shapes import Box, Pixel, Polygon


class Cover(IntEnum):
    SEA = 0
    CONVOY_ZONE = 1
    LAKE = 2
    LAND = 3
    MINOR_LAND = 4
    HATCHED = 5


@dataclass(frozen=True)
class Fill:
    polygon: Polygon
    bounds: Box
    cover: Cover
    neutral: str | None = None  # the colour on each of the two flat pictures, if the backdrop does not show
    owned: str | None = None

    def mask(self, top: int, bottom: int, shrink: int = 1) -> tuple[Pixel, Image.Image]:
        """The part between two rows, and where it lies from the start of the first."""
        left, first = self.bounds.left // shrink, max(self.bounds.top, top) // shrink
        right, last = self.bounds.right // shrink + 1, min(self.bounds.bottom, bottom) // shrink + 1
        mask = Image.new("1", (right - left, max(1, last - first)))
        pen = ImageDraw.Draw(mask)
        for hole, ring in enumerate(self.polygon):
            pen.polygon([(x // shrink - left, y // shrink - first) for x, y in ring], fill=not hole)
        return (left, first - top // shrink), mask


def fills_of(
    polygons: Iterable[Polygon], cover: Cover, neutral: str | None = None, owned: str | None = None
) -> list[Fill]:
    return [Fill(polygon, bounds_of(polygon[0]), cover, neutral, owned) for polygon in polygons]
