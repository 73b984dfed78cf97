"""From a game and its layout to the pictures of its board."""

from scengen.board.board_art import BoardArt
from scengen.board.layout import Layout
from scengen.board.palette import NEUTRAL_LAND
from scengen.game import Game


def paint_board(game: Game, layout: Layout) -> BoardArt:
    owners = {name: game.owner(name) for name in game.map.territories}
    colours = {name: game.colour(owner) if owner else NEUTRAL_LAND for name, owner in owners.items()}
    return BoardArt.from_tiles(layout, colours=colours, base_tiles={}, relief_tiles={})
