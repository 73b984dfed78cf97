"""A rectangle of the board with its own projection: the main map, or an inset."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from shapely import MultiPolygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from scengen.board.drawing.geography.projection import Projection, goes_round
from scengen.board.drawing.geography.recipe import BoardPoint, Geography, Place, View
from scengen.board.drawing.planar import Points, area_of, polygons
from scengen.board.shapes import Box, ReliefMesh
from scengen.earth import Area

BLEED = 40  # land runs on past the board's edge, so that smoothing does not take the edge for a coast
MESH_STEP = 100


class Pane:
    def __init__(self, view: View, box: Box, board: Box, covered: Sequence[Box] = ()) -> None:
        self.box = box
        self.wraps = box == board and goes_round(view.cylinder, board.width)
        self.projection = Projection(view, wraps=self.wraps)
        self.visible = _bled(box, board) - shapely.union_all([_bled(other, board) for other in covered])
        seen = self.projection.back(self._grid(_bled(box, board).bounds)[0])
        (west, south), (east, north) = seen.min(axis=0) - 1, seen.max(axis=0) + 1
        half_turn = 190 if self.wraps else 180
        middle = self.projection.middle
        self.window = (max(west, middle - half_turn), south, min(east, middle + half_turn), north)

    def pixel(self, place: Place) -> Points:
        if isinstance(place, BoardPoint):
            return np.array([place.x, place.y])
        return self.projection.point(*place)

    def pixels(self, places: Iterable[Place]) -> Points:
        return np.array([self.pixel(place) for place in places])

    def may_show(self, area: Area) -> bool:
        return bool(self._turns(area.bounds))

    def project(self, shape: BaseGeometry) -> list[BaseGeometry]:
        """A shape in pixels, once for each turn of the globe on which the pane shows any of it."""
        window = shapely.box(*self.window)
        copies = [translate(shape, turn) & window for turn in self._turns(shape.bounds)]
        return [shapely.transform(shapely.segmentize(copy, 0.5), self.projection.forward) for copy in copies]

    def project_land(self, provinces: Sequence[Area]) -> MultiPolygon:
        whole = shapely.make_valid(shapely.coverage_union_all([province.shape for province in provinces]))
        copies = [area_of(shapely.make_valid(copy)) for copy in self.project(area_of(whole))]
        # The data cuts land in two at 180 degrees. The fine grid lets the halves find each other.
        joined = shapely.union_all(copies, grid_size=1 / 64) if len(copies) > 1 else shapely.union_all(copies)
        return MultiPolygon([part for part in polygons(shapely.set_precision(joined, 0)) if part.area > 0])

    def relief_mesh(self) -> ReliefMesh:
        nodes, columns = self._grid(self.box)
        places = self.projection.back(nodes).round(3).tolist()
        return ReliefMesh(self.box, columns, tuple((longitude, latitude) for longitude, latitude in places))

    def _turns(self, bounds: Sequence[float]) -> list[int]:
        west, south, east, north = self.window
        if not (bounds[1] < north and bounds[3] > south):
            return []
        return [turn for turn in (-360, 0, 360) if bounds[0] + turn < east and bounds[2] + turn > west]

    @staticmethod
    def _grid(bounds: Sequence[float]) -> tuple[Points, int]:
        left, top, right, bottom = bounds
        across = np.linspace(left, right, int(right - left) // MESH_STEP + 2)
        down = np.linspace(top, bottom, int(bottom - top) // MESH_STEP + 2)
        return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2), len(across)


def _bled(box: Box, board: Box) -> shapely.Polygon:
    """A box, grown past those edges of the board that it reaches."""
    return shapely.box(
        box.left - BLEED * (box.left <= board.left),
        box.top - BLEED * (box.top <= board.top),
        box.right + BLEED * (box.right >= board.right),
        box.bottom + BLEED * (box.bottom >= board.bottom),
    )


def lay_out_panes(geography: Geography, board: Box) -> dict[str | None, Pane]:
    """The main pane, under `None`, and then the insets."""
    frames = {name: Box(*inset.frame) for name, inset in geography.insets.items()}
    panes: dict[str | None, Pane] = {None: Pane(geography.view, board, board, list(frames.values()))}
    panes.update({name: Pane(inset, frames[name], board) for name, inset in geography.insets.items()})
    return panes
