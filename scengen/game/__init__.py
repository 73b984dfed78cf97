"""A scenario with its map and variants, ready to be checked and exported."""

from scengen.game.game import Game
from scengen.game.loading import load_game, load_map, read_game, read_map

__all__ = ["Game", "load_game", "load_map", "read_game", "read_map"]
