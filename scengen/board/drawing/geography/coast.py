"""One clean outline for all the land."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely
from shapely import LineString, MultiPoint, MultiPolygon, Polygon

from scengen.board.drawing.geography.claims import Holding
from scengen.board.drawing.geography.pane import Pane
from scengen.board.drawing.geography.recipe import Geography
from scengen.board.drawing.planar import GRID, area_of, largest, polygons

SPECK = 170  # square pixels: a smaller island is only noise, unless it is all that a territory has
HAIRLINE = 1.8  # inlets and spits up to twice as wide as this are smoothed away


@dataclass(frozen=True)
class Coast:
    land: MultiPolygon
    filled: list[Polygon]
    """Inland waters that now count as land, since no sea zone lies in them."""


def trace_coast(holdings: Sequence[Holding], geography: Geography, pane: Pane) -> Coast:
    heartlands = MultiPoint([largest(held.shape).point_on_surface() for held in holdings if held.name])
    waters = MultiPoint(
        [pane.pixel(place) for place in (*geography.sea.zones.values(), *geography.sea.closed)]
    )

    def without_specks(shape: shapely.geometry.base.BaseGeometry) -> list[Polygon]:
        return [part for part in polygons(shape) if part.area > SPECK or part.intersects(heartlands)]

    whole = shapely.union_all([holding.shape for holding in holdings], grid_size=1 / 16)
    land = MultiPolygon(without_specks(shapely.set_precision(whole, 0))).simplify(0.4)
    for distance in (HAIRLINE, -1.6 * HAIRLINE, 0.6 * HAIRLINE):
        land = land.buffer(distance, quad_segs=2)
    carved = [
        LineString(pane.pixels(channel.path)).buffer(channel.width / 2, quad_segs=3)
        for channel in geography.channels
    ]
    solid, filled = [], []
    for part in without_specks(land.simplify(0.4) - shapely.union_all(carved)):
        holes = [Polygon(ring) for ring in part.interiors]
        solid.append(Polygon(part.exterior, [hole.exterior for hole in holes if hole.intersects(waters)]))
        filled += [hole for hole in holes if not hole.intersects(waters)]
    snapped = shapely.set_precision(shapely.union_all(solid) & shapely.box(*pane.box), GRID)
    return Coast(area_of(shapely.set_precision(snapped, 0)), filled)
