"""The main window: the board, its zones, and the set-up."""

from collections import Counter

from scengen.vassal.encoding import named_key
from scengen.vassal.language.expressions import braced
from scengen.vassal.language.text import as_plain, identifier
from scengen.vassal.lower import guiding, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Force, Target
from scengen.vassal.module.builder import Builder, Element, add, add_mouse, rgb
from scengen.vassal.module.counters import LAYER, MOVED, Counters
from scengen.vassal.module.fixtures import FLAGS, MARKERS, Fixtures, add_eye
from scengen.vassal.module.passing import properties_of
from scengen.vassal.module.zones import zone_paths

GRID = "module.map.boardPicker.board"
_ZOOM_LEVELS = (0.15, 0.25, 0.35, 0.5, 0.7, 1.0, 1.4)
BOARD_IMAGE = "board.jpg"
_OPENING_ZOOM = 0.7
_TINT_OPACITY = 55


def add_board(builder: Builder, target: Target, counters: Counters, fixtures: Fixtures) -> None:
    game = target.game
    board_map, board = add_main_map(builder, target, zoom=_OPENING_ZOOM)
    add_zones(add(board, f"{GRID}.ZonedGrid"), target)
    add(
        board_map, "module.map.CounterDetailViewer", version=3, minDisplayPieces=1, delay=600, showtext=True,
        showgraph=False, enableHTML=True, fontSize=13, extraTextPadding=4, bgColor="244,239,226", showNoStack=True,
        showNonMovable=True, display="from top-most layer only", counterReportFormat="",
        summaryReportFormat=braced(guiding.about_space(target)),
    )  # fmt: skip
    layers = ",".join((MARKERS, *(force.id for force in target.forces), FLAGS))
    add(board_map, "module.map.LayeredPieceCollection", property=LAYER, layerOrder=layers)
    for space in filter(game.map.is_passable, game.map.spaces):
        fixtures.add_flag(board_map, space)
    add_eye(builder, board_map)
    _set_up(builder, target, board_map, counters, fixtures)


def add_main_map(
    builder: Builder, target: Target, *, zoom: float, stack_offset: int = 0
) -> tuple[Element, Element]:
    """The map, and its board."""
    # A unit reports its own move, since only it knows whether the move was refused.
    silent = dict.fromkeys(("moveWithinFormat", "moveToFormat", "changeFormat"), "")
    created = "" if target.game.counter_game else "$pieceName$ is put in $location$ by hand."
    board_map = add(
        builder.root, "module.Map", mapName=s.BOARD, markMoved="Always", markUnmovedIcon="", markUnmovedText="",
        moveKey=named_key(MOVED), edgeWidth=0, edgeHeight=0, createFormat=created, color="255,220,0", thickness=3,
        **silent,
    )  # fmt: skip
    board = add(
        add(board_map, "module.map.BoardPicker"),
        "module.map.boardPicker.Board",
        name=s.BOARD,
        image=BOARD_IMAGE,
    )
    add_mouse(board_map, stack_offset)
    add(
        board_map,
        "module.map.Zoomer",
        zoomLevels=",".join(map(str, _ZOOM_LEVELS)),
        zoomStart=len(_ZOOM_LEVELS) - _ZOOM_LEVELS.index(zoom),  # it counts from the closest level
        inButtonText="",
        outButtonText="",
    )
    add(board_map, "module.map.GlobalMap", scale=f"{360 / target.layout.width:.4f}", tooltip="Overview")
    return board_map, board


def add_zones(grid: Element, target: Target) -> None:
    game = target.game
    tints = add(grid, f"{GRID}.mapgrid.ZonedGridHighlighter")
    for power in game.powers:
        add(
            tints, f"{GRID}.mapgrid.ZoneHighlight", name=identifier(power), color=rgb(game.colour(power)),
            opacity=_TINT_OPACITY, coverage="Entire Zone", style="Plain",
        )  # fmt: skip
    paths = zone_paths(target.layout)
    # Where zones overlap the first wins, and a sea zone's outline covers its islands.
    for space in (*game.map.territories, *game.map.sea_zones):
        zone = add(
            grid, f"{GRID}.mapgrid.Zone", name=as_plain(space), locationFormat="$name$", useParentGrid=False,
            useHighlight=not game.map.is_sea(space), highlightProperty=s.OWNER[identifier(space)].code,
            path=paths[space],
        )  # fmt: skip
        for name, value in {s.SPACE.code: identifier(space), **properties_of(game, "space", space)}.items():
            add(zone, "module.properties.ZoneProperty", name=name, initialValue=value)


def _set_up(
    builder: Builder, target: Target, board_map: Element, counters: Counters, fixtures: Fixtures
) -> None:
    used: Counter[str] = Counter()
    for placed in target.placed:
        slot = -1 if placed.point else used[placed.space]
        used[placed.space] += placed.point is None
        point = placed.point or spots.spot(target.layout, placed.space, slot)
        stack = builder.at_start(board_map, f"{placed.tag} {identifier(placed.space)}", point)
        fixtures.add_marker(stack, target.markers[placed.marker], placed.space, placed.tag, slot)
    armies: Counter[tuple[str, Force]] = Counter()
    for each in target.game.stacks:
        armies[each.space, Force(each.unit, each.power, each.minor is not None)] += each.count
    for (space, force), count in armies.items():
        stack = builder.at_start(
            board_map, f"{force.id} {identifier(space)}", spots.spot(target.layout, space, used[space])
        )
        for _ in range(count):
            counters.add(stack, force, space, used[space], count)
        used[space] += 1
