"""Lakes, rivers and lettering: what a drawing paints besides its spaces."""

from collections.abc import Mapping, Sequence

import shapely
from shapely import LineString, MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry

from scengen.board import shapes
from scengen.board.drawing.geography.coast import Coast
from scengen.board.drawing.geography.pane import Pane
from scengen.board.drawing.geography.recipe import Geography
from scengen.board.drawing.planar import area_of, outlines, pixel_line, polygons
from scengen.earth import Area, load_earth

SMALLEST_LAKE = 220  # square pixels
SHORTEST_RIVER = 40  # pixels
TITLE_WIDTH, TITLE_HEIGHT = 900, 460


def set_scene(
    geography: Geography,
    panes: Mapping[str | None, Pane],
    coast: Coast,
    unplayable: BaseGeometry,
    closed: BaseGeometry,
) -> shapes.Scenery:
    main = panes[None]
    title = None
    if geography.title is not None:
        x, y = (round(value) for value in main.pixel(geography.title))
        title = shapes.Box(
            x - TITLE_WIDTH // 2, y - TITLE_HEIGHT // 2, x + TITLE_WIDTH // 2, y + TITLE_HEIGHT // 2
        )
    captions = []
    for caption in geography.captions:
        x, y = (round(value) for value in main.pixel(caption.at))
        on_land = coast.land.contains(Point(x, y))
        captions.append(shapes.Caption(caption.text, (x, y), caption.size, on_land, caption.angle))
    return shapes.Scenery(
        lakes=outlines(_lakes(list(panes.values()), coast)) + outlines(closed),
        rivers=tuple(
            pixel_line(river) for pane in panes.values() for river in _rivers(geography, pane, coast)
        ),
        unplayable=outlines(unplayable),
        captions=tuple(captions),
        title=title,
        canals={name: pixel_line(LineString(main.pixels(path))) for name, path in geography.canals.items()},
        relief=tuple(pane.relief_mesh() for pane in panes.values()) if geography.relief else (),
        relief_strength=geography.relief,
    )


def _lakes(panes: Sequence[Pane], coast: Coast) -> MultiPolygon:
    """Reservoirs are left dry, since most are younger than any war that a board is likely to show."""

    def shown(areas: Sequence[Area]) -> list[Polygon]:
        return [
            part
            for pane in panes
            for area in areas
            if pane.may_show(area)
            for copy in pane.project(shapely.make_valid(area.shape))
            for part in polygons(shapely.make_valid(copy) & pane.visible)
        ]

    earth = load_earth()
    lakes = shown(earth.lakes)
    known = shapely.STRtree([*lakes, *shown(earth.reservoirs)])
    inland_seas = [hole for hole in coast.filled if not known.query(hole, "intersects").size]
    water = shapely.union_all([lake for lake in (*lakes, *inland_seas) if lake.area > SMALLEST_LAKE])
    rounded = shapely.set_precision(area_of(water.simplify(0.8) & coast.land), 1)
    return MultiPolygon([lake for lake in polygons(rounded) if lake.area > SMALLEST_LAKE])


def _rivers(geography: Geography, pane: Pane, coast: Coast) -> list[LineString]:
    if not geography.rivers:
        return []
    courses = pane.project(load_earth().rivers_up_to(geography.rivers))
    ashore = shapely.union_all(courses).simplify(1) & (coast.land & pane.visible)
    lines = [line for line in shapely.get_parts(ashore) if isinstance(line, LineString) and not line.is_empty]
    joined = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(lines)))
    return [river for river in joined if river.length > SHORTEST_RIVER]
