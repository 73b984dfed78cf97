"""A TripleA map as its map list hands it out."""

import io
from collections.abc import Mapping

from PIL import Image

from scengen.board import BoardArt
from scengen.game import Game
from scengen.markup import for_swing, render
from scengen.storage.archive import zip_bytes

SUFFIX = "-master"
"""TripleA 1.9 finds `map/` inside a zip only under this name, which is that of a repository's download."""

_PREVIEW_WIDTH = 800
_MINI_WIDTH = 400


def map_zip(game: Game, version: str, folder: str, files: Mapping[str, bytes], board_art: BoardArt) -> bytes:
    """`files` are those inside the map's folder. They gain a description and the preview pictures."""
    listing = {
        "description.html": _description(game, version),
        "preview.png": _preview(board_art, _PREVIEW_WIDTH),
        f"description/TripleA_{folder}_mini.png": _preview(board_art, _MINI_WIDTH),
    }
    return zip_bytes({f"{folder}{SUFFIX}/{name}": data for name, data in {**files, **listing}.items()})


def _description(game: Game, version: str) -> bytes:
    sides = " against ".join(", ".join(powers) for powers in game.ruleset.sides.values())
    texts = [game.scenario.description, *(variant.description for variant in game.variants), f"{sides}."]
    return for_swing(
        render("release/templates/description.html", title=game.title, version=version, texts=texts)
    )


def _preview(board_art: BoardArt, width: int) -> bytes:
    buffer = io.BytesIO()
    Image.open(io.BytesIO(board_art.small_jpeg(width))).save(buffer, "PNG")
    return buffer.getvalue()
