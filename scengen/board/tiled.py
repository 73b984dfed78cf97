"""The layers of a board that already exists as TripleA tiles."""

import io
from collections.abc import Mapping
from dataclasses import dataclass

from PIL import Image, ImageDraw

from scengen.board.board_art import TILE_SIZE, Tiles, as_jpeg
from scengen.board.layout import Layout
from scengen.board.palette import DEEP_SEA, INK, NEUTRAL_LAND


@dataclass(frozen=True)
class TiledLayers:
    layout: Layout
    colours: Mapping[str, str]
    base: Tiles
    relief: Tiles

    def base_tiles(self) -> Tiles:
        return self.base

    def relief_tiles(self) -> Tiles:
        return self.relief

    def jpeg(self, *, owned: bool) -> bytes:
        board = Image.new("RGB", (self.layout.width, self.layout.height), DEEP_SEA)
        _lay(self.base, board)
        pen = ImageDraw.Draw(board)
        # Like TripleA, outline every space; land goes last, since a sea zone covers its islands.
        for name in sorted(self.layout.spaces, key=lambda name: name in self.colours):
            fill = self.colours.get(name) and (self.colours[name] if owned else NEUTRAL_LAND)
            for outline in self.layout.spaces[name].outlines:
                pen.polygon(outline, fill=fill, outline=INK)
        _lay(self.relief, board)
        return as_jpeg(board)


def _lay(tiles: Tiles, board: Image.Image) -> None:
    for (column, row), png in sorted(tiles.items()):
        tile = Image.open(io.BytesIO(png)).convert("RGBA")
        board.paste(tile, (column * TILE_SIZE, row * TILE_SIZE), tile)
