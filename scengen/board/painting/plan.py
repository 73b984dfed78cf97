"""Everything that is printed on a board, in the order of printing."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from scengen.board import palette
from scengen.board.facts import Facts
from scengen.board.painting import ground, symbols
from scengen.board.painting.bands import Band
from scengen.board.painting.borders import WILDERNESS, Borders
from scengen.board.painting.cartouche import cartouche
from scengen.board.painting.fills import Cover, Fill, fills_of
from scengen.board.painting.names import names
from scengen.board.painting.stamps import Stamp
from scengen.board.painting.strokes import Pen, Stroke, segments_of
from scengen.board.painting.ways import Ways
from scengen.board.palette import CREAM, INK
from scengen.board.shapes import Pixel, Shapes

_RIVER = Pen(palette.RIVER, 1.8, 0.5)
_LAKE_SHORE = Pen(palette.SEA_INK, 1.3, 0.7)
# Opaque, and wide enough to hide the black outline that TripleA gives every sea zone.
_ZONE_LINE = Pen(palette.FOAM, 3.2, 1, palette.SEA_INK, 6.5, 0.2)
_BORDER = Pen(INK, 2.8, 0.92, CREAM, 7, 0.3)
_FRONTIER = Pen(INK, 4.6, 0.95, CREAM, 9, 0.28)
_COAST = Pen(INK, 2.4, 0.95)
_CANAL = Pen(palette.LAKE, 6, 1, INK, 10, 0.95)
_ROUTE = Pen(palette.ROUTE, 4.6, 0.95, palette.SEA_INK, 7.5, 0.35)
_LINK = Pen(palette.CRIMSON, 4.4, 1, CREAM, 8, 0.85)


@dataclass(frozen=True)
class Plan:
    shapes: Shapes
    fills: list[Fill]
    strokes: list[Stroke]
    stamps: list[Stamp]

    def band(self, top: int, bottom: int) -> Band:
        strokes = (stroke.between(top, bottom) for stroke in self.strokes)
        return Band(
            self.shapes.width,
            top,
            bottom,
            [fill for fill in self.fills if fill.bounds.top < bottom and fill.bounds.bottom >= top],
            [stroke for stroke in strokes if len(stroke.segments)],
            [stamp for stamp in self.stamps if stamp.box.top < bottom and stamp.box.bottom > top],
        )


def plan_board(
    shapes: Shapes, borders: Borders, coast_points: Mapping[tuple[str, str], Pixel], facts: Facts
) -> Plan:
    stamps = [*ground.chips(shapes, facts), *names(shapes, facts)]
    if facts.has_naval_bases:
        sites = [point for (land, _), point in coast_points.items() if land not in facts.impassable]
        stamps = [*(Stamp.at(site, 26, 26, symbols.anchor()) for site in sites), *stamps]
    title = shapes.scenery.title
    ways = Ways(borders, [stamp.box for stamp in stamps] + ([title] if title else []))
    ways.add_all(facts, coast_points)
    stamps += ways.stamps
    stamps[:0] = ground.terrain_stamps(
        shapes, facts, [stamp.box for stamp in stamps] + ([title] if title else [])
    )
    if title:
        land = {name for name, space in shapes.spaces.items() if not space.sea}
        neutrals = land - facts.owners.keys() - set(facts.impassable)
        stamps.append(cartouche(title, facts, has_neutrals=bool(neutrals), has_loose_links=bool(ways.links)))

    strokes = [] if shapes.scenery.picture else _geography(shapes, borders, facts)
    strokes += ground.strokes(borders, facts)
    for pen, lines in ((_CANAL, ways.canals), (_ROUTE, ways.routes), (_LINK, ways.links)):
        strokes.append(Stroke(pen, np.vstack([np.zeros((0, 4)), *lines]).round(2)))
    return Plan(shapes, _fills(shapes, facts), strokes, stamps)


def _geography(shapes: Shapes, borders: Borders, facts: Facts) -> list[Stroke]:
    def nations(land: list[str]) -> int:
        return len({(facts.owners.get(name), facts.minors.get(name)) for name in land if name != WILDERNESS})

    shores = ((*ring, ring[0]) for lake in shapes.scenery.lakes for ring in lake)
    return [
        Stroke(_RIVER, segments_of(shapes.scenery.rivers)),
        Stroke(_LAKE_SHORE, segments_of(shores)),
        Stroke(_ZONE_LINE, borders.where(lambda land, zones: not land)),
        Stroke(_BORDER, borders.where(lambda land, zones: len(land) == 2 and nations(land) == 1)),
        Stroke(_FRONTIER, borders.where(lambda land, zones: nations(land) == 2)),
        Stroke(_COAST, borders.coasts()),
    ]


def _fills(shapes: Shapes, facts: Facts) -> list[Fill]:
    own_art = bool(shapes.scenery.picture)
    blank = None if own_art else palette.NEUTRAL_LAND
    barren = None if own_art else palette.IMPASSABLE_LAND
    fills = [] if own_art else fills_of(shapes.scenery.unplayable, Cover.HATCHED, barren, barren)
    for name, space in sorted(shapes.spaces.items(), key=lambda entry: not entry[1].sea):
        if space.sea:
            fills += fills_of(space.polygons, Cover.CONVOY_ZONE) if name in facts.owners else []
        elif name in facts.impassable:
            fills += fills_of(space.polygons, Cover.HATCHED, barren, barren)
        else:
            cover = Cover.MINOR_LAND if name in facts.minors else Cover.LAND
            fills += fills_of(space.polygons, cover, blank, facts.colour_of(name) or blank)
    return fills + fills_of(shapes.scenery.lakes, Cover.LAKE)
