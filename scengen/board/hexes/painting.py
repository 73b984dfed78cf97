"""The pictures of a hex board."""

import io
from functools import cached_property

from PIL import Image, ImageDraw, PngImagePlugin

from scengen.art.colours import mix
from scengen.art.raster import enlarged, rendered
from scengen.board.board_art import TILE_SIZE, BoardArt, Tiles, as_jpeg
from scengen.board.fingerprint import fingerprint
from scengen.board.hexes.drawing import board_svg
from scengen.board.hexes.sheet import MARGIN, Sheet
from scengen.board.hexes.signs import CLEAR
from scengen.board.layout import Layout
from scengen.board.own_picture import OwnPicture
from scengen.board.painting.encoding import as_png
from scengen.diagnostics import span_of
from scengen.game import Game


def paint_hexes(game: Game, layout: Layout, scale: int = 1) -> BoardArt:
    """With a `scale`, only the whole pictures are of use."""
    rules, grid = game.ruleset, game.ruleset.map.grid
    assert grid is not None
    picture = OwnPicture.read(game.map_folder, grid.picture, span_of(grid.picture)) if grid.picture else None
    # A country is tinted. A lone city has only its flag, which can change.
    tints = {
        space: rules.colour(start.owner)
        for space, start in rules.starts.items()
        if start.owner and start.owner in map(rules.owner, rules.graph.neighbours(space))
    }
    svg = board_svg(rules, layout) if scale == 1 else enlarged(board_svg(rules, layout), scale)
    key = fingerprint(svg, tints, picture and picture.data)
    return BoardArt(lambda: _Layers(svg, layout, tints, picture, Sheet(grid.lattice)), key)


class _Layers:
    def __init__(
        self, svg: str, layout: Layout, tints: dict[str, str], picture: OwnPicture | None, sheet: Sheet
    ) -> None:
        self._layout, self._tints, self._picture, self._sheet = layout, tints, picture, sheet
        # Not `Image.open`, which takes the largest boards for decompression bombs.
        self._relief = PngImagePlugin.PngImageFile(io.BytesIO(rendered(svg))).convert("RGBA")
        self._scale = self._relief.width // layout.width

    @cached_property
    def _base(self) -> Image.Image:
        base = Image.new("RGB", self._relief.size, CLEAR)
        if self._picture:
            size = [(side - 2 * MARGIN) * self._scale for side in self._sheet.size]
            base.paste(
                self._picture.decoded().resize((size[0], size[1]), Image.Resampling.LANCZOS),
                (MARGIN * self._scale,) * 2,
            )
        return base

    def base_tiles(self) -> Tiles:
        return _tiles(self._base)

    def relief_tiles(self) -> Tiles:
        """TripleA hides the base under the colours of land, so a designer's picture goes over them."""
        if not self._picture:
            return _tiles(self._relief)
        veil = self._base.copy()
        veil.putalpha(200)
        return _tiles(Image.alpha_composite(veil, self._relief))

    def jpeg(self, *, owned: bool) -> bytes:
        board = self._base.copy()
        pen = ImageDraw.Draw(board)
        for space, colour in self._tints.items() if owned and not self._picture else ():
            pen.polygon(
                [(x * self._scale, y * self._scale) for x, y in self._layout.spaces[space].outlines[0]],
                mix(CLEAR, colour, 0.42),
            )
        board.paste(self._relief, mask=self._relief)
        return as_jpeg(board)


def _tiles(image: Image.Image) -> Tiles:
    return {
        (left // TILE_SIZE, top // TILE_SIZE): as_png(
            image.crop((left, top, min(left + TILE_SIZE, image.width), min(top + TILE_SIZE, image.height)))
        )
        for left in range(0, image.width, TILE_SIZE)
        for top in range(0, image.height, TILE_SIZE)
    }
