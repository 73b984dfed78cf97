"""A game's board: one that scengen draws, or an imported map's own."""

from scengen import board
from scengen.game import Game
from scengen.triplea.lift import board as foreign_board
from scengen.triplea.lift import painting, pictures
from scengen.triplea.lift.original import open_art


def game_layout(game: Game) -> board.Layout:
    if game.is_imported:
        with open_art(game) as folder:
            if foreign_board.points_in(folder, "polygons.txt"):
                return foreign_board.read_layout(game, folder)
    return board.load_layout(game)


def game_art(game: Game, layout: board.Layout) -> board.BoardArt:
    if layout.shapes is not None:
        return board.paint_board(game, layout)
    with open_art(game) as folder:
        return painting.read_board(game, layout, folder)


def own_unit_pictures(game: Game) -> dict[tuple[str | None, str], bytes]:
    """By power and unit. Only an imported game has any."""
    if not game.is_imported:
        return {}
    with open_art(game) as folder:
        return pictures.unit_pictures(game, folder)
