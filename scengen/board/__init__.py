"""The board: where its spaces lie, and its picture."""

from scengen.board.board_art import BoardArt
from scengen.board.layout import Layout, SpaceLayout
from scengen.board.shapes import Box

__all__ = ["BoardArt", "Box", "Layout", "SpaceLayout"]
