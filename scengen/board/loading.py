"""From a game to the layout of its board.

Reading finished shapes needs neither numpy nor shapely, which are slow to import, so they are loaded late.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from scengen.board.adjusting import with_moves, with_names
from scengen.board.fingerprint import fingerprint
from scengen.board.hexes.sheet import hex_layout
from scengen.board.layout import Layout, SpaceLayout
from scengen.board.outlines import bounds_of, outlines_of
from scengen.board.shapes import Pixel, Shapes, SpaceShape
from scengen.board.shapes_file import FILE_NAME, parse_shapes, shapes_json
from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span, loose
from scengen.game import Game
from scengen.model.board_map import BoardMap
from scengen.storage.cache import cached
from scengen.storage.text import read_source

NOT_ON_THE_BOARD = Fault(
    "space-not-on-board",
    Severity.ERROR,
    """A territory or sea zone has no place on the map's drawn board.

    It was added or renamed after the board was drawn. Add it to the drawing and run `scengen draw`, or delete
    `shapes.json` to get a schematic board.""",
)


def load_layout(game: Game) -> Layout:
    """The map's drawn board, or else a schematic one. Raises `InputError`."""
    if game.map.hexes:
        return hex_layout(game.ruleset)
    shapes = load_shapes(game.map, game.map_folder, game.renamed_spaces)
    return layout_of(game.map, with_moves(shapes, game.map.labels, game.map.slots))


def load_shapes(board_map: BoardMap, folder: Path, renamed: Mapping[str, str] | None = None) -> Shapes:
    """Finished shapes of exactly the map's spaces. Raises `InputError`."""
    if not (path := folder / FILE_NAME).is_file():
        return _schematic(board_map)
    source = read_source(path)
    shapes = _matched(with_names(parse_shapes(source), renamed or {}), board_map, source)
    if all(space.centre and space.label and space.slots for space in shapes.spaces.values()):
        return shapes

    def finish() -> Shapes:
        from scengen.board.placement import place_marks

        return place_marks(shapes)

    return _remembered(shapes, finish)


def layout_of(board_map: BoardMap, shapes: Shapes) -> Layout:
    """`shapes` must be finished."""
    waters = [
        bounds_of(outer) for space in shapes.spaces.values() if space.sea for outer, *_ in space.polygons
    ]
    spaces = {}
    for name, space in shapes.spaces.items():
        assert space.centre and space.label
        outlines = outlines_of(space, waters)
        spaces[name] = SpaceLayout(outlines, space.centre, space.label.box, space.slots, space.overflow)

    coast_points: dict[tuple[str, str], Pixel] = {}
    for name, territory in board_map.territories.items():
        drawn = {loose(zone): point for zone, point in shapes.spaces[name].coast_points.items()}
        for zone in territory.coasts:
            if loose(zone) not in drawn:
                drawn[loose(zone)] = _facing(
                    spaces[name], spaces[zone].centre, set(drawn.values()), shapes.unit_size
                )
            coast_points[name, zone] = drawn[loose(zone)]
    return Layout(shapes.width, shapes.height, shapes.wraps, spaces, coast_points, shapes.unit_size, shapes)


def _facing(land: SpaceLayout, water: Pixel, taken: set[Pixel], unit_size: int) -> Pixel:
    """A place for a base on a coast that the graph has and the drawing lacks."""
    middles = [(x + unit_size // 2, y + unit_size // 2) for x, y in land.slots]
    return min([*middles, land.centre], key=lambda point: (point in taken, math.dist(point, water)))


def _schematic(board_map: BoardMap) -> Shapes:
    def draw() -> Shapes:
        from scengen.board.schematic import draw_schematic

        return draw_schematic(board_map)

    canals = [canal.joins for canal in board_map.canals.values()]
    graph = [*board_map.territories], [*board_map.sea_zones], board_map.written_links, canals, board_map.wraps
    return _remembered(graph, draw)


def _remembered(origin: object, make: Callable[[], Shapes]) -> Shapes:
    text = cached("shapes", fingerprint(origin), lambda: shapes_json(make()).encode())
    return parse_shapes(SourceFile(FILE_NAME, text.decode()))


def _matched(shapes: Shapes, board_map: BoardMap, source: SourceFile) -> Shapes:
    """Spelt and ordered as in the map. Land that the map does not list becomes wilderness."""
    drawn = {loose(name): space for name, space in shapes.spaces.items()}
    if missing := [name for name in board_map.spaces if loose(name) not in drawn]:
        raise InputError(
            NOT_ON_THE_BOARD.found(
                f"{name} has no shape on the board",
                at=getattr(name, "span", Span(source)),
                help="add it to the map's drawing, and run `scengen draw`",
                subjects=[name],
            )
            for name in missing
        )
    spaces: dict[str, SpaceShape] = {
        name: replace(drawn.pop(loose(name)), sea=board_map.is_sea(name)) for name in board_map.spaces
    }
    unused = tuple(polygon for space in drawn.values() if not space.sea for polygon in space.polygons)
    scenery = replace(shapes.scenery, unplayable=shapes.scenery.unplayable + unused)
    return replace(shapes, spaces=spaces, scenery=scenery)
