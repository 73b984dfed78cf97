"""Where on each shore a naval base stands."""

from collections.abc import Mapping

import numpy as np
import shapely
from numpy.typing import NDArray

from scengen.board.placement.ground import Ground
from scengen.board.shapes import Box, Pixel

COAST_MARK = 30

_TOUCHING = 1.5
_SHORTEST_COAST = 3  # sample points; fewer are a meeting of corners
_INLAND = (9, 5, 2)  # the first that the land is thick enough for
_SAMPLE_STEP = 3
_COST_OF_CROWDING = 400  # in pixels from the middle of the coast


def place_coast_points(
    ground: Ground, land: shapely.MultiPolygon, zones: Mapping[str, shapely.MultiPolygon]
) -> dict[str, Pixel]:
    """A point just ashore on each coast, near its middle and clear of names and of other coasts."""
    shore = np.asarray(shapely.points(_along(land)))
    shapely.prepare(list(zones.values()))
    coasts = {zone: shore[shapely.dwithin(water, shore, _TOUCHING)] for zone, water in zones.items()}
    coasts = {zone: coast for zone, coast in coasts.items() if len(coast) >= _SHORTEST_COAST}
    points: dict[str, Pixel] = {}
    for zone in sorted(coasts, key=lambda zone: len(coasts[zone])):
        candidates = _just_ashore(land, zones[zone], shapely.get_coordinates(coasts[zone]))
        middle = np.median(shapely.get_coordinates(coasts[zone]), axis=0)
        costs = np.hypot(*(candidates - middle).T)
        pixels = [(int(x), int(y)) for x, y in candidates]
        costs += [
            0 if ground.is_free(Box(*at, *at).grown(COAST_MARK // 2)) else _COST_OF_CROWDING for at in pixels
        ]
        for other in coasts.keys() - {zone}:
            costs += _COST_OF_CROWDING * shapely.dwithin(zones[other], shapely.points(candidates), COAST_MARK)
        for x, y in points.values():
            costs += 2 * _COST_OF_CROWDING * (np.hypot(*(candidates - (x, y)).T) < ground.unit_size)
        points[zone] = pixels[int(costs.round(3).argmin())]
    return {zone: points[zone] for zone in zones if zone in points}


def _just_ashore(
    land: shapely.MultiPolygon, water: shapely.MultiPolygon, coast: NDArray[np.float64]
) -> NDArray[np.float64]:
    for depth in _INLAND:
        inland = _along(land.buffer(-depth, quad_segs=2))[::2].round()
        near = shapely.dwithin(water, shapely.points(inland), depth + 2 * _TOUCHING)
        if near.any():
            return inland[near]
    return coast.round()


def _along(area: shapely.Polygon | shapely.MultiPolygon) -> NDArray[np.float64]:
    return shapely.get_coordinates(shapely.segmentize(area, _SAMPLE_STEP))
