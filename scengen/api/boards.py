"""A game's board: one that scengen draws, or an imported map's own. The readers of those are slow to import."""

from scengen import board
from scengen.game import Game


def game_layout(game: Game) -> board.Layout:
    if game.is_imported:
        from scengen.triplea.lift.art import open_art
        from scengen.triplea.lift.board import points_in, read_layout

        with open_art(game) as folder:
            if points_in(folder, "polygons.txt"):
                return read_layout(game.ruleset, folder)
    return board.load_layout(game)


def game_art(game: Game, layout: board.Layout) -> board.BoardArt:
    if game.map.hexes:
        from scengen.board.hexes.painting import paint_hexes

        return paint_hexes(game, layout)
    if layout.shapes is not None:
        return board.paint_board(game, layout)
    from scengen.triplea.lift.art import open_art
    from scengen.triplea.lift.painting import read_board

    with open_art(game) as folder:
        return read_board(game.ruleset, layout, folder)


def own_unit_pictures(game: Game) -> dict[tuple[str | None, str], bytes]:
    """By power and unit. Only an imported game has any."""
    if not game.is_imported:
        return {}
    from scengen.triplea.lift.art import open_art
    from scengen.triplea.lift.pictures import unit_pictures

    with open_art(game) as folder:
        return unit_pictures(game.ruleset, folder)
