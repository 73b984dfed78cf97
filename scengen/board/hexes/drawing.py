"""A hex board as one SVG. Open land is left clear, so that an engine can show its owner's colour through it."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from scengen.art import LABEL_FONT, TITLE_FONT
from scengen.board.hexes import signs
from scengen.board.hexes.lettering import lettering
from scengen.board.hexes.panel import panel_svg
from scengen.board.hexes.sheet import Sheet
from scengen.board.layout import Layout
from scengen.board.palette import CREAM, INK, PARCHMENT
from scengen.board.shapes import Pixel
from scengen.ruleset import Ruleset
from scengen.ruleset.grid import Cell, HexGrid
from scengen.ruleset.ground import BorderKind, Terrain

_ROUNDING = 17
# Baselines, down from a hex's middle. A city's name must show beneath a counter, so it reaches into the hex
# below, whose number makes way. A country's name spans several hexes, between their numbers and cities' names.
_NUMBER_LINE, _LOWERED_NUMBER_LINE, _COUNTRY_LINE, _CITY_LINE = -31, -25, 28, 43


def board_svg(game: Ruleset, layout: Layout) -> str:
    grid = game.map.grid
    assert grid is not None
    every = shapely.union_all([shapely.Polygon(space.outlines[0]) for space in layout.spaces.values()])
    margin = f"M0 0H{layout.width}V{layout.height}H0z{_path_of(every)}"
    frame = f'<path d="{margin}" fill="{PARCHMENT}" fill-rule="evenodd"/>'
    kinds = dict.fromkeys(each.sign for each in game.every(Terrain))
    definitions = "".join(
        f'<g id="{sign}{variety}">{signs.scatter(sign, variety)}</g>'
        for sign in kinds
        for variety in range(signs.VARIETIES)
    )
    nature = () if grid.picture else (*_ground(game, layout, every), *_lines(game, layout))
    countries = () if grid.picture else _country_names(game, layout)
    hexsides = "".join(_closed(space.outlines[0][:4]).removesuffix("z") for space in layout.spaces.values())
    return "".join((
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{layout.width}" height="{layout.height}">',
        f"<defs>{definitions}</defs>", *nature, frame,
        f'<path d="{hexsides}" fill="none" stroke="{INK}" stroke-opacity=".4" stroke-width="1.300"/>',
        f'<path d="{_path_of(every)}" fill="none" stroke="{INK}" stroke-width="3"/>',
        *_numbers(grid, layout), *countries, *_cities(game, grid, layout),
        panel_svg(game, layout, Sheet(grid.lattice)),
        f'<rect x="9" y="9" width="{layout.width - 18}" height="{layout.height - 18}" fill="none" stroke="{INK}" '
        'stroke-width="3"/></svg>',
    ))  # fmt: skip


def _ground(game: Ruleset, layout: Layout, every: BaseGeometry) -> Iterator[str]:
    for terrain in game.every(Terrain):
        patch = _area(layout, terrain.spaces).buffer(-_ROUNDING).buffer(_ROUNDING - 1)
        if not any(map(game.map.is_sea, terrain.spaces)):
            tint = signs.TINTS[terrain.sign]
            yield f'<path d="{_path_of(patch)}" fill="{tint}" fill-rule="evenodd" fill-opacity=".8"/>'
    closed = _area(layout, game.map.impassable)
    yield f'<path d="{_path_of(closed)}" fill="#6f6656" fill-rule="evenodd" fill-opacity=".75"/>'
    if game.map.sea_zones:
        # Land at the board's edge runs on beyond it.
        dry = _area(layout, game.map.territories)
        land = dry | ((dry.buffer(40, 2) - every) - _area(layout, game.map.sea_zones).buffer(20, 2))
        coast = land.buffer(_ROUNDING, 4).buffer(-2 * _ROUNDING, 4).buffer(_ROUNDING, 4)
        for reach, colour, line in ((0, signs.SHALLOWS, "#4d7f9c"), (13, signs.SEA, "none")):
            water = _path_of(every.buffer(4, 1) - coast.buffer(reach, 4))
            yield f'<path d="{water}" fill="{colour}" fill-rule="evenodd" stroke="{line}" stroke-width="2"/>'
    for terrain in game.every(Terrain):
        for x, y in (layout.spaces[space].centre for space in terrain.spaces):
            yield f'<use href="#{terrain.sign}{(x * 7 + y * 13) // 42 % signs.VARIETIES}" x="{x}" y="{y}"/>'


def _lines(game: Ruleset, layout: Layout) -> Iterator[str]:
    for kind in game.every(BorderKind):
        yield signs.hexside(kind.sign, _sides(layout, kind.links))
    countries = game.counters.countries.items()
    realm = {space: name for name, country in countries for space in country.land}
    realm |= {space: start.owner for space, start in game.starts.items() if start.owner}
    frontiers = [(a, b) for a, b in game.map.links if a in realm and b in realm and realm[a] != realm[b]]
    yield signs.frontier(_sides(layout, frontiers))
    for road in game.counters.roads:
        courses = (_smooth([layout.spaces[space].centre for space in line]) for line in road.lines)
        yield signs.road(road.is_railway, "".join(courses))


def _numbers(grid: HexGrid, layout: Layout) -> Iterator[str]:
    """Each lies along a flat side: the top, or with pointed tops the left."""
    below_cities = {Cell(cell.line, cell.halves + 2) for cell in (grid.cells[city] for city in grid.cities)}
    yield f'<g font-family="{LABEL_FONT}" font-size="12" text-anchor="middle" fill="{INK}" fill-opacity=".6">'
    for space, cell in grid.cells.items():
        x, y = layout.spaces[space].centre
        if grid.lattice.is_pointed:
            place = f'x="{x}" y="{y + _NUMBER_LINE}" transform="rotate(-90 {x} {y})"'
        else:
            place = f'x="{x}" y="{y + (_LOWERED_NUMBER_LINE if cell in below_cities else _NUMBER_LINE)}"'
        yield f"<text {place}>{grid.lattice.number(cell)}</text>"
    yield "</g>"


def _country_names(game: Ruleset, layout: Layout) -> Iterator[str]:
    for name in sorted(game.counters.countries.keys() - game.map.spaces):
        land = game.counters.countries[name].land
        middle = _area(layout, land).representative_point().coords[0]
        x, y = min((layout.spaces[space].centre for space in land), key=partial(math.dist, middle))
        yield f'<g opacity=".4">{lettering(name.upper(), x, y + _COUNTRY_LINE, 22, TITLE_FONT)}</g>'


def _cities(game: Ruleset, grid: HexGrid, layout: Layout) -> Iterator[str]:
    for space in dict.fromkeys((*grid.cities, *game.land_values, *game.capitals, *game.scores)):
        (x, y), value = layout.spaces[space].centre, game.value(space) or game.scores.get(space, 0)
        number = lettering(str(value), 0, 6.5, 18, colour=CREAM) if value else ""
        yield f'<g transform="translate({x} {y})">{signs.city(space in game.capitals, value)}{number}</g>'
    for x, y in (layout.spaces[port].centre for port in grid.ports):
        yield f'<g transform="translate({x + 34} {y + 2})">{signs.ANCHOR}</g>'
    for space in grid.cities:
        x, y = layout.spaces[space].centre
        yield lettering(space, x, y + _CITY_LINE, 19, room=120, halo=True)


def _area(layout: Layout, spaces: Iterable[str]) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(layout.spaces[space].outlines[0]) for space in sorted(spaces)])


def _sides(layout: Layout, links: Iterable[tuple[str, str]]) -> str:
    shared = (sorted({*layout.spaces[a].outlines[0]} & {*layout.spaces[b].outlines[0]}) for a, b in links)
    return "".join(
        f"M{ends[0][0]} {ends[0][1]}L{ends[1][0]} {ends[1][1]}" for ends in shared if len(ends) == 2
    )


def _smooth(points: list[Pixel]) -> str:
    """Through the middle of each hexside, bending in each hex."""
    bends = (f"Q{x} {y} {(x + u) / 2} {(y + v) / 2}" for (x, y), (u, v) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}{''.join(bends)}L{points[-1][0]} {points[-1][1]}"


def _closed(points: Iterable[tuple[float, ...]]) -> str:
    return f"M{' '.join(f'{x:.1f} {y:.1f}' for x, y in points)}z"


def _path_of(area: BaseGeometry) -> str:
    return "".join(_closed(ring.coords) for ring in shapely.get_rings(shapely.get_parts(area)))
