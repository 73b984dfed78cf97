"""The board: where its spaces lie, and its picture."""

from scengen.board.board_art import BoardArt
from scengen.board.layout import Layout, SpaceLayout
from scengen.board.loading import load_layout
from scengen.board.names import short_name
from scengen.board.paint import paint_board
from scengen.board.shapes import Box

__all__ = ["BoardArt", "Box", "Layout", "SpaceLayout", "load_layout", "paint_board", "short_name"]
