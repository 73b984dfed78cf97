"""The board in tiles that overlap."""

import io
import math
from itertools import product

from PIL import JpegImagePlugin

from scengen.board import BoardArt, Layout
from scengen.board.hexes.sheet import ALONG
from scengen.printing.paper import MARGIN, Pages
from scengen.ruleset import Ruleset

HEX_MM, UNIT_MM, OVERLAP = 22.0, 10.0, 10.0
"""From side to side of a hex; the place for a unit on a board of areas; and what two tiles share."""
_EDGE = MARGIN + 3


def board_pdf(game: Ruleset, layout: Layout, board_art: BoardArt, paper: str) -> bytes:
    pages = Pages(f"{game.title}: the board", paper)
    # Not `Image.open`, which takes the largest boards for decompression bombs.
    board = JpegImagePlugin.JpegImageFile(io.BytesIO(board_art.start_jpeg))
    scale = (HEX_MM / ALONG if game.map.grid else UNIT_MM / layout.unit_size) * layout.width / board.width
    width, height = (int((side - 2 * _EDGE) / scale) for side in (pages.w, pages.h))
    shared = round(OVERLAP / scale)
    across = max(1, math.ceil((board.width - shared) / (width - shared)))
    down = max(1, math.ceil((board.height - shared) / (height - shared)))
    for row, column in product(range(down), range(across)):
        left, top = column * (width - shared), row * (height - shared)
        tile = board.crop((left, top, min(left + width, board.width), min(top + height, board.height)))
        stream = io.BytesIO()
        tile.save(stream, "JPEG", quality=90)
        pages.begin(
            f"Row {row + 1} of {down}, column {column + 1} of {across}. Cut at the marks, and lay it over "
            "the tile before."
        )
        pages.picture(stream.getvalue(), _EDGE, _EDGE, tile.width * scale, tile.height * scale)
        right, bottom, half = _EDGE + tile.width * scale, _EDGE + tile.height * scale, shared * scale / 2
        # The seam runs down the middle of the overlap, and is marked on both tiles.
        for x in [_EDGE + half] * (column > 0) + [right - half] * (column < across - 1):
            pages.line(x, _EDGE - 3, x, _EDGE + 2)
            pages.line(x, bottom - 2, x, bottom + 2)
        for y in [_EDGE + half] * (row > 0) + [bottom - half] * (row < down - 1):
            pages.line(_EDGE - 3, y, _EDGE + 2, y)
            pages.line(right - 2, y, right + 3, y)
    return pages.finished()
