"""VASSAL: writing a game as a module, and checking other people's."""

from scengen.vassal.lower import Lowered, lower_game
from scengen.vassal.module import module_files

__all__ = ["Lowered", "lower_game", "module_files"]
