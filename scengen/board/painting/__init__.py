"""The picture of a board.

It is painted in bands, each cached by what lies in it. That bounds the memory, and a change to one territory's
owner or value repaints only the bands that show it.
"""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from scengen.background import in_background
from scengen.board.board_art import Tiles
from scengen.board.facts import Facts
from scengen.board.fingerprint import fingerprint
from scengen.board.own_picture import OwnPicture
from scengen.board.painting.bands import BAND_HEIGHT, Backdrop, Band, paint_band
from scengen.board.painting.borders import Borders
from scengen.board.painting.encoding import joined_jpeg
from scengen.board.painting.picture import PictureBackdrop
from scengen.board.painting.plan import plan_board
from scengen.board.painting.terrain import Terrain
from scengen.board.shapes import Pixel, Shapes
from scengen.storage.archive import zip_bytes
from scengen.storage.cache import cached

__all__ = ["paint"]

_PAINTERS = 2  # each holds a band in memory


@dataclass(frozen=True)
class Painting:
    height: int
    bands: list[dict[str, bytes]]

    def base_tiles(self) -> Tiles:
        return self._tiles("base")

    def relief_tiles(self) -> Tiles:
        return self._tiles("relief")

    def jpeg(self, *, owned: bool) -> bytes:
        return joined_jpeg(
            [band["start.jpg" if owned else "neutral.jpg"] for band in self.bands], self.height
        )

    def _tiles(self, layer: str) -> Tiles:
        files = (
            (name.removesuffix(".png").split("_"), png) for band in self.bands for name, png in band.items()
        )
        return {(int(name[1]), int(name[2])): png for name, png in files if name[0] == layer}


def paint(
    shapes: Shapes,
    coast_points: Mapping[tuple[str, str], Pixel],
    facts: Facts,
    picture: OwnPicture | None,
    geometry_key: bytes,
) -> Painting:
    borders = Borders.of(shapes)

    def draw_backdrop() -> Backdrop:
        return PictureBackdrop(picture.decoded(), shapes) if picture else Terrain(shapes, borders)

    backdrop = in_background(draw_backdrop)
    plan = plan_board(shapes, borders, coast_points, facts)

    def packed(band: Band) -> bytes:
        return zip_bytes(paint_band(band, backdrop.result()))

    def files_of(top: int) -> dict[str, bytes]:
        band = plan.band(top, min(top + BAND_HEIGHT, shapes.height))
        stored = cached("board-band", fingerprint(geometry_key, band.key()), partial(packed, band))
        with zipfile.ZipFile(io.BytesIO(stored)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    tops = range(0, shapes.height, BAND_HEIGHT)
    waiting = iter(tops)
    painters = [in_background(lambda: {top: files_of(top) for top in waiting}) for _ in range(_PAINTERS)]
    painted = {top: files for painter in painters for top, files in painter.result().items()}
    return Painting(shapes.height, [painted[top] for top in tops])
