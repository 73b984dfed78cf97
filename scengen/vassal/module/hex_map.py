"""The main window of a game of counters: the board with its grid and boxes, the flags, and the set-up."""

from functools import partial

from scengen import art
from scengen.board import palette
from scengen.board.hexes.sheet import ACROSS, ALONG, COUNTER_SIZE, SPARE, Sheet, place_in, track_cell
from scengen.board.shapes import Pixel
from scengen.ruleset.grid import Cell, Lattice
from scengen.vassal.encoding import Trait
from scengen.vassal.language import traits
from scengen.vassal.language.expressions import Own, braced
from scengen.vassal.language.steps import MoveTo, Set, when
from scengen.vassal.language.text import as_plain, identifier
from scengen.vassal.lower import guiding, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import HOISTED
from scengen.vassal.lower.counters.formations import benches
from scengen.vassal.lower.counters.ground import hex_under
from scengen.vassal.lower.counters.guiding import TURN_MARKER, TURN_TRACK, about_space
from scengen.vassal.lower.counters.holding import FLAG
from scengen.vassal.lower.facts import power_id
from scengen.vassal.lower.target import Force, Target
from scengen.vassal.module.board_map import GRID, add_main_map, add_zones
from scengen.vassal.module.builder import Builder, Element, add
from scengen.vassal.module.chits import UNITS_LAYER, Chits
from scengen.vassal.module.counters import LAYER
from scengen.vassal.module.fixtures import FLAG_NUMBER, FLAGS, add_eye
from scengen.vassal.module.menus import OBEY, PICKED, add_menu, offer
from scengen.vassal.module.toolbar import add_marker_panel

_FLAG_SIZE, _PICK, _FLOWN = 18, Own("Pick"), Own("Flown")
_BESIDE = (-38, 0)
"""Where a flag stands in its hex, clear of the counters."""


def add_hex_board(builder: Builder, target: Target, chits: Chits) -> None:
    grid = target.game.map.grid
    board_map, board = add_main_map(builder, target, zoom=1.0, stack_offset=4)
    zones = add(board, f"{GRID}.ZonedGrid")
    if grid:
        _add_grid(zones, grid.lattice)
    else:
        add_zones(zones, target)
    for name, (left, top, right, bottom) in target.layout.boxes.items():
        path = f"{left},{top};{right},{top};{right},{bottom};{left},{bottom}"
        add(
            zones,
            f"{GRID}.mapgrid.Zone",
            name=as_plain(name),
            locationFormat="$name$",
            useParentGrid=False,
            path=path,
        )
    add(
        board_map, "module.map.CounterDetailViewer", version=3, minDisplayPieces=1, delay=500, showtext=True,
        showgraph=True, showgraphsingle=True, enableHTML=True, fontSize=12, bgColor="244,239,226", graphicsZoom="1.0",
        display="from all layers", counterReportFormat="", summaryReportFormat=braced(about_space()),
    )  # fmt: skip
    add(board_map, "module.map.LayeredPieceCollection", property=LAYER, layerOrder=f"{FLAGS},{UNITS_LAYER}")
    add_eye(builder, board_map)
    _add_flags(builder, target, board_map)
    _add_tools(builder, target, board_map)
    _set_up(builder, target, board_map, chits)


def _add_grid(zones: Element, lattice: Lattice) -> None:
    first = Cell(0, int(lattice.shifts_first_line))
    across, along = Sheet(lattice).middle(first)[:: -1 if lattice.is_pointed else 1]
    grid = add(
        zones, f"{GRID}.HexGrid", sideways=lattice.is_pointed, x0=across, y0=along, dy=ALONG, dx=ACROSS, snapTo=True,
        visible=False, edgesLegal=False, cornersLegal=False,
    )  # fmt: skip
    is_line_first, is_lettered = lattice.row_first == lattice.is_pointed, lattice.numbering == "A1"
    start, leading = int(lattice.numbering != "0000"), int(lattice.numbering in ("0101", "0000"))
    kinds = [("A", 0) if is_lettered else ("N", start), ("N", start)][:: 1 if is_line_first else -1]
    add(
        grid, f"{GRID}.mapgrid.HexGridNumbering", first="H" if is_line_first else "V", hType=kinds[0][0],
        hOff=kinds[0][1], vType=kinds[1][0], vOff=kinds[1][1], hLeading=leading, vLeading=leading,
        sep="." * (lattice.numbering == "1.1"), stagger=lattice.shifts_first_line, hDescend=False, vDescend=False,
        visible=False, locationFormat="$gridLocation$",
    )  # fmt: skip


def _add_flags(builder: Builder, target: Target, board_map: Element) -> None:
    """Cities have one from the start, and any other hex once it has changed hands."""
    game, program = target.game, builder.program()
    owners = [None, *game.powers]
    target.fill(FLAG_NUMBER, {power_id(power): number for number, power in enumerate(owners, 1)})
    roundels = (game.powers[power].roundel if power else (palette.NEUTRAL_LAND,) for power in owners)
    images = [
        builder.image(f"flag-{power_id(power)}.png", partial(art.flag_png, roundel, _FLAG_SIZE))
        for power, roundel in zip(owners, roundels, strict=True)
    ]
    hoist = target.define("find_flagpole", spots.go_to(s.SPOTS[s.HERE]), Set(spots.X, spots.X + _BESIDE[0]))
    program.on(
        HOISTED,
        Set(_FLOWN, FLAG_NUMBER[s.OWNER[s.HERE]]),
        when(s.AT.equals(""), Set(s.AT, s.HERE), hoist, MoveTo(s.BOARD, spots.X, spots.Y)),
    )
    add_menu(program, _PICK, [*target.menus.battle, *target.menus.land], Set(s.HERE, s.AT))
    marks = traits.markers({s.KIND.code: FLAG, LAYER: FLAGS})
    builder.prototype(
        "flag", [marks, *program.traits(), traits.layer("Owner", images, _FLOWN.code), traits.fixed()]
    )

    def add_flag(parent: Element, entry: str, space: str | None) -> None:
        number = owners.index(game.owner(space) if space else None) + 1
        own = [program.own_trait(s.AT, identifier(space) if space else ""), program.own_trait(_FLOWN, number)]
        builder.slot(parent, entry, as_plain(space or "Flag"), images[0], [*own, traits.prototype("flag")])

    add_flag(add_marker_panel(builder), FLAG, None)
    cities = (*(game.map.grid.cities if game.map.grid else ()), *game.land_values)
    for space in dict.fromkeys(cities if game.counters.is_refereed else ()):
        x, y = target.layout.spaces[space].centre
        key = f"flag {identifier(space)}"
        add_flag(builder.at_start(board_map, key, (x + _BESIDE[0], y + _BESIDE[1])), key, space)


def _add_tools(builder: Builder, target: Target, board_map: Element) -> None:
    """The marker of each track, and a pointer that gives any hex its menu."""
    game, boxes = target.game, target.layout.boxes

    def add_tool(name: str, kind: str, picture: str, at: Pixel, parts: list[Trait]) -> None:
        image = builder.image(
            f"tool-{picture}.png", lambda: art.counter_png(picture, "#d9d2bf", size=COUNTER_SIZE - 12)
        )
        marks = traits.markers({s.KIND.code: kind, s.AT.code: "nowhere", LAYER: "tools"})
        builder.slot(
            builder.at_start(board_map, f"tool {name}", at),
            f"tool {name}",
            as_plain(name),
            image,
            [marks, *parts],
        )

    for track in game.map.grid.tracks if game.map.grid else ():
        program = builder.program()
        if track == TURN_TRACK:
            program.on(guiding.LOOK, MoveTo(s.BOARD, spots.X, spots.Y))
        kind, picture = (TURN_MARKER, "clock") if track == TURN_TRACK else ("track_marker", "flag")
        add_tool(track, kind, picture, boxes[track_cell(track, 1)].middle, program.traits())
    if SPARE in boxes:
        program = builder.program()
        orders = [*target.menus.battle, *target.menus.land]
        offer(
            program,
            _PICK,
            orders,
            [Set(s.HERE, hex_under(game)), Set(PICKED, _PICK), when(s.HERE.differs(""), OBEY)],
        )
        add_tool(SPARE, "pointer", "standard", place_in(boxes[SPARE], 0), program.traits())


def _set_up(builder: Builder, target: Target, board_map: Element, chits: Chits) -> None:
    game, formations = target.game, target.game.counters.formations
    stacks: dict[Pixel, Element] = {}

    def stack_at(point: Pixel) -> Element:
        if point not in stacks:
            stacks[point] = builder.at_start(board_map, f"Counters {point[0]} {point[1]}", point)
        return stacks[point]

    for each in game.stacks:
        for _ in range(each.count):
            parent = stack_at(target.layout.spaces[each.space].centre)
            chits.add(parent, Force(each.unit, each.power), each.space, formations.get(each.formation or ""))
    placed = {each.formation for each in game.stacks}
    for key, point in reversed(benches(game, target.layout).items()):
        if key not in placed:
            chits.add(
                stack_at(point), Force(formations[key].unit, formations[key].power), None, formations[key]
            )
