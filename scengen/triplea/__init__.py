"""TripleA: writing a game as a map folder, and reading and checking other people's."""

from scengen.triplea.folder import map_files
from scengen.triplea.lower import Lowered, folder_name, lower_game

__all__ = ["Lowered", "folder_name", "lower_game", "map_files"]
