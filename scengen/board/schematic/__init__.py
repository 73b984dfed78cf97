"""A board for a map that has only its graph.

Linked spaces share a border wherever the layout allows, and unlinked ones never touch. The painter marks the
links that are left over.
"""

from scengen.board.placement import place_marks
from scengen.board.schematic.cells import carve_cells
from scengen.board.schematic.network import Network
from scengen.board.schematic.positions import lay_out
from scengen.board.shapes import Shapes
from scengen.model.board_map import BoardMap

__all__ = ["draw_schematic"]


def draw_schematic(board_map: BoardMap) -> Shapes:
    """Finished shapes, with labels and slots. The same graph always gives the same board."""
    network = Network.of(board_map)
    return place_marks(carve_cells(network, lay_out(network), wraps=board_map.wraps))
