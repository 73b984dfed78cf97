"""From a game and its layout to the pictures of its board."""

import hashlib

from scengen.board.board_art import BoardArt, Layers
from scengen.board.facts import Facts
from scengen.board.fingerprint import fingerprint
from scengen.board.layout import Layout
from scengen.board.own_picture import OwnPicture
from scengen.board.shapes_file import FILE_NAME, span_of
from scengen.game import Game
from scengen.storage.text import read_source


def paint_board(game: Game, layout: Layout) -> BoardArt:
    """`layout` must come from `load_layout`. Nothing is painted until a picture is asked for."""
    if (shapes := layout.shapes) is None:
        raise ValueError("only a layout that was made from shapes can be painted")
    facts = Facts.of(game)
    picture = None
    if shapes.scenery.picture:
        at = span_of(read_source(game.map_folder / FILE_NAME), "picture")
        picture = OwnPicture.read(game.map_folder, shapes.scenery.picture, at)
    geometry = fingerprint(shapes, picture and hashlib.sha256(picture.data).digest())

    def layers() -> Layers:
        from scengen.board.painting import paint

        return paint(shapes, layout.coast_points, facts, picture, geometry)

    return BoardArt(layers, fingerprint(geometry, facts))
