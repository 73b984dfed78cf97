"""From the middle of each space to its outline."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from scengen.board.drawing.planar import nearest_cells
from scengen.board.geometry import from_shapely, parts_of
from scengen.board.schematic.network import Network, Pairs, Points, crossings, lengths, near_pairs
from scengen.board.shapes import Box, Scenery, Shapes, SpaceShape

_GAP = 13  # pixels on each side of where two unlinked spaces would have met
_LONGEST_LINK = 3.4
_LAND_REACH = 1.3  # times a space's radius
_SEA_REACH = 1.7
_MARGIN = 0.85
_MARGIN_WITH_SEAS = 1.25  # room for water to pass round a cape
_TITLE = Box(0, 0, 720, 300)


def carve_cells(network: Network, points: Points, *, wraps: bool) -> Shapes:
    """Shapes with outlines only. What no space takes is wilderness."""
    pitch = float(np.interp(len(network), (30, 300, 2000), (340, 260, 200)))
    links = _drawable_links(network, points)
    margin = _MARGIN_WITH_SEAS if any(network.sea) else _MARGIN
    middles = ((points - points.min(0) + margin) * pitch).round()
    width, height = (int(side + margin * pitch) for side in middles.max(0))
    board = shapely.box(0, 0, width, height)

    cells = _nearest_ground(network, middles, links, board, pitch)
    islands = _raise_islands(network, cells, pitch)
    _widen_seas(network, cells, middles, board, pitch)
    areas = _kept_apart(network, cells, middles)
    for island, land in islands.items():
        zone = network.neighbours[island][0]
        areas[island], areas[zone] = land, areas[zone].difference(land)

    title = _title_place(areas, width, height)
    if title is None:
        title = _TITLE.moved(50, height + 10)
        width, height = max(width, title.right + 50), title.bottom + 50
    *spaces, wilderness = _overlaid(areas, shapely.box(0, 0, width, height), pitch)
    shapes = zip(network.names, network.sea, spaces, strict=True)
    return Shapes(
        width,
        height,
        wraps,
        {name: SpaceShape(from_shapely(area), sea) for name, sea, area in shapes},
        Scenery(unplayable=from_shapely(wilderness), title=title),
    )


def _drawable_links(network: Network, points: Points) -> Pairs:
    """Links that can become borders: short, clear of other spaces, and crossing none that is kept."""
    links = network.links
    links = links[lengths(points[links[:, 0]] - points[links[:, 1]]) < _LONGEST_LINK]
    space, link = near_pairs(points, np.asarray(shapely.linestrings(points[links])), 0.25)
    links = np.delete(links, link[(links[link] != space[:, None]).all(1)], axis=0)
    rivals: dict[int, set[int]] = defaultdict(set)
    for first, second in crossings(points, links).tolist():
        rivals[first].add(second)
        rivals[second].add(first)
    dropped: set[int] = set()
    for candidate in sorted(rivals, key=lambda at: (len(rivals[at]), at)):
        if candidate not in dropped:
            dropped |= rivals[candidate]
    return np.delete(links, sorted(dropped), axis=0)


def _nearest_ground(
    network: Network, middles: Points, links: Pairs, board: shapely.Polygon, pitch: float
) -> list[BaseGeometry]:
    """Each space takes the ground nearest to its halves of its links, so that linked spaces must meet."""
    sites = {(x, y): space for space, (x, y) in enumerate(middles.tolist())}
    for own, other in [*links.tolist(), *links[:, ::-1].tolist()]:
        along = middles[other] - middles[own]
        half = network.radii[own] / (network.radii[own] + network.radii[other]) * float(lengths(along))
        for distance in np.arange(half - 0.24 * pitch, 0.1 * pitch, -0.2 * pitch):
            x, y = (middles[own] + along * distance / lengths(along)).round().tolist()
            sites.setdefault((x, y), own)
    regions = shapely.get_parts(
        shapely.voronoi_polygons(shapely.MultiPoint(list(sites)), extend_to=board, ordered=True)
    )
    held: list[list[int]] = [[] for _ in middles]
    for index, space in enumerate(sites.values()):
        held[space].append(index)
    places = np.array(list(sites))
    cells: list[BaseGeometry] = []
    for space, indices in enumerate(held):
        reach = (_SEA_REACH if network.sea[space] else _LAND_REACH) * network.radii[space] * pitch
        core = shapely.MultiPoint(places[indices]).convex_hull.buffer(0.55 * reach)
        bounds = core.union(shapely.Point(middles[space]).buffer(reach)).convex_hull
        ground = shapely.union_all(regions[indices], grid_size=1 / 16) if len(regions) else board
        cells.append(ground & bounds.simplify(2) & board)
    return cells


def _widen_seas(
    network: Network, cells: list[BaseGeometry], middles: Points, board: shapely.Polygon, pitch: float
) -> None:
    """Sea zones take the free ground between them and their neighbours, so that they meet round a coast."""
    tree = shapely.STRtree(cells)
    for first, second in network.links.tolist():  # sea zones are numbered last
        if not network.sea[second] or lengths(middles[first] - middles[second]) > 2 * _LONGEST_LINK * pitch:
            continue
        if cells[first].is_empty or (cells[first].buffer(2) & cells[second]).area > pitch:
            continue
        both = shapely.union(cells[first], cells[second]).convex_hull
        around = both.buffer(0.25 * pitch, quad_segs=3) & board
        taken = [cells[other] for other in tree.query(around.buffer(_LONGEST_LINK * pitch)).tolist()]
        free = shapely.difference(around, shapely.union_all(taken, grid_size=1 / 16), grid_size=1 / 16)
        between = [
            part for part in parts_of(free) if all(part.dwithin(cells[end], 1) for end in (first, second))
        ]
        seas = [end for end in (first, second) if network.sea[end]]
        halves = nearest_cells(middles[seas], board)
        for zone, half in zip(seas, halves, strict=True):
            cells[zone] = shapely.union_all(
                [cells[zone], *(part & half for part in between)], grid_size=1 / 16
            )
            cells[zone] = shapely.MultiPolygon(parts_of(cells[zone]))


def _raise_islands(network: Network, cells: list[BaseGeometry], pitch: float) -> dict[int, BaseGeometry]:
    """A territory whose only neighbour is a sea zone gives that zone a ring of its ground."""
    islands: dict[int, BaseGeometry] = {}
    for space, around in enumerate(network.neighbours):
        if len(around) == 1 and network.sea[zone := around[0]] and not network.sea[space]:
            land = parts_of(cells[space].buffer(-0.25 * pitch).buffer(0.12 * pitch).simplify(2))
            if land and cells[space].distance(cells[zone]) < 1:
                islands[space] = land[0]
                cells[zone] = shapely.union(cells[zone].buffer(0.5), cells[space].buffer(0.5)).buffer(-0.5)
                cells[space] = shapely.Polygon()
    return islands


def _kept_apart(network: Network, cells: Sequence[BaseGeometry], middles: Points) -> list[BaseGeometry]:
    """The cells, with a strip of wilderness between those that are not linked."""
    strangers: list[list[BaseGeometry]] = [[] for _ in cells]
    reaches = shapely.buffer(cells, _GAP, quad_segs=2)
    for own, other in shapely.STRtree(reaches).query(reaches, "intersects").T.tolist():
        if own != other and other not in network.neighbours[own]:
            strangers[own].append(reaches[other])
    areas: list[BaseGeometry] = []
    for cell, near, middle in zip(cells, strangers, np.asarray(shapely.points(middles)), strict=True):
        parts = parts_of(cell.difference(shapely.union_all(near)))
        areas.append(min(parts, key=middle.distance) if parts else shapely.Polygon())
    return areas


def _title_place(areas: Sequence[BaseGeometry], width: int, height: int) -> Box | None:
    tree = shapely.STRtree(areas)
    for top in (height - _TITLE.height - 50, 50):
        for left in (50, width - _TITLE.width - 50):
            box = _TITLE.moved(left, top)
            if width > 2 * box.width and not tree.query(shapely.box(*box.grown(20)), "intersects").size:
                return box
    return None


def _overlaid(areas: Sequence[BaseGeometry], board: shapely.Polygon, pitch: float) -> list[BaseGeometry]:
    """The areas and then the rest, gently bent, with the same whole pixels on both sides of each border."""
    lines = shapely.union_all([area.boundary for area in areas if not area.is_empty], grid_size=1)
    faces = shapely.get_parts(shapely.polygonize([shapely.union(lines, board.boundary, grid_size=1)]))
    owners = np.full(len(faces), len(areas))
    face, area = shapely.STRtree(areas).query(shapely.point_on_surface(faces), "dwithin", 0.01)
    np.minimum.at(owners, face, area)
    # Rounding leaves slivers along borders, which go to a space beside them.
    slivers = np.flatnonzero((owners == len(areas)) & (shapely.area(faces) < 1.5 * shapely.length(faces)))
    sliver, area = shapely.STRtree(areas).query_nearest(shapely.point_on_surface(faces[slivers]))
    np.minimum.at(owners, slivers[sliver], area)  # GEOS gives ties in no fixed order
    order = np.argsort(owners, kind="stable")
    groups = np.split(faces[order], np.searchsorted(owners[order], np.arange(1, len(areas) + 1)))
    coverage = shapely.coverage_simplify(
        [shapely.coverage_union_all(group) for group in groups if len(group)], 3
    )

    def bend(points: Points) -> Points:
        phase = points[:, ::-1] / pitch
        wave = 0.03 * np.sin(5.3 * phase + 2.1 * phase[:, ::-1]) + 0.011 * np.sin(
            14 * phase - 6 * phase[:, ::-1]
        )
        room = np.minimum(points, board.bounds[2:] - points)  # the frame stays straight
        return np.asarray((points + pitch * wave * np.minimum(1, room / 60)).round(1))

    bent = list(shapely.transform(shapely.segmentize(coverage, pitch / 14), bend))
    return bent if len(bent) > len(areas) else [*bent, shapely.Polygon()]
