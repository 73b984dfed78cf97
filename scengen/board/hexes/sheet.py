"""Where the hexes lie, and the key, tracks and boxes beside them."""

from collections.abc import Iterator
from dataclasses import dataclass

from scengen.board.layout import Layout, SpaceLayout
from scengen.board.shapes import Box, Pixel
from scengen.ruleset import Ruleset
from scengen.ruleset.grid import Cell, Lattice
from scengen.ruleset.ground import BorderKind, Terrain

RADIUS, ACROSS, ALONG = 48, 72, 84
"""From a hex's middle to its corner, to the next line, and to the next hex of its line. Whole numbers keep the
engine's grid exactly on ours."""
MARGIN, PANEL_WIDTH, COUNTER_SIZE = 36, 420, 60
TITLE_HEIGHT, KEY_ROW, HEADING = 110, 54, 34
WAITING, SPARE = "Reinforcements", "Pointer"
_TRACK_CELL, _GAP, _WAITING_ROWS = 70, 18, 4
_CORNERS = ((-48, 0), (-24, -42), (24, -42), (48, 0), (24, 42), (-24, 42))


@dataclass(frozen=True)
class Sheet:
    lattice: Lattice

    def turned(self, across: int, along: int) -> Pixel:
        return (along, across) if self.lattice.is_pointed else (across, along)

    def middle(self, cell: Cell) -> Pixel:
        return self.turned(MARGIN + RADIUS + ACROSS * cell.line, MARGIN + ALONG // 2 * (cell.halves + 1))

    def corners(self, cell: Cell) -> tuple[Pixel, ...]:
        x, y = self.middle(cell)
        return tuple((x + u, y + v) for u, v in (self.turned(*corner) for corner in _CORNERS))

    @property
    def size(self) -> Pixel:
        """Of the grid with its margins."""
        lines, length = self.lattice.lines, self.lattice.length
        return self.turned(
            2 * MARGIN + ACROSS * lines + RADIUS // 2, 2 * MARGIN + ALONG * length + ALONG // 2
        )

    @property
    def panel_left(self) -> int:
        """Far enough out that nothing in a box is taken to be in a hex."""
        return self.size[0] + _GAP


def key_entries(game: Ruleset) -> list[Terrain | BorderKind | str]:
    """A road is given by its name."""
    return [*game.every(Terrain), *game.every(BorderKind), *(road.name for road in game.counters.roads)]


def track_cell(track: str, number: int) -> str:
    return f"{track} {number}"


def hex_layout(game: Ruleset) -> Layout:
    grid = game.map.grid
    assert grid is not None
    sheet, spaces = Sheet(grid.lattice), {}
    for space in game.map.spaces:
        x, y = sheet.middle(grid.cells[space])
        slots = ((x - 24, y - 26), (x - 52, y - 14), (x + 4, y - 14))
        spaces[space] = SpaceLayout(
            (sheet.corners(grid.cells[space]),), (x, y), Box(x - 30, y + 26, x + 30, y + 40), slots
        )
    boxes = dict(_boxes(game, sheet))
    height = max(sheet.size[1], *(box.bottom + MARGIN for box in boxes.values()))
    return Layout(sheet.panel_left + PANEL_WIDTH + MARGIN, height, False, spaces, boxes=boxes)


def _boxes(game: Ruleset, sheet: Sheet) -> Iterator[tuple[str, Box]]:
    grid, rules, left = game.map.grid, game.counters, sheet.panel_left
    assert grid is not None
    top = MARGIN + TITLE_HEIGHT + HEADING + KEY_ROW * (len(key_entries(game)) + 1) + _GAP
    in_a_row = PANEL_WIDTH // _TRACK_CELL
    for track, cells in grid.tracks.items():
        for index in range(cells):
            x, y = left + index % in_a_row * _TRACK_CELL, top + HEADING + index // in_a_row * _TRACK_CELL
            yield track_cell(track, index + 1), Box(x, y, x + _TRACK_CELL, y + _TRACK_CELL)
        top += HEADING + -(-cells // in_a_row) * _TRACK_CELL + _GAP
    waiting = [each for each in rules.formations.values() if rules.setups or each.arrives or not each.space]
    rows = {WAITING: min(_WAITING_ROWS, -(-len(waiting) // in_a_row))} if waiting else {}
    for name, count in (dict.fromkeys(grid.boxes, 2) | rows | {SPARE: 1}).items():
        yield name, Box(left, top + HEADING, left + PANEL_WIDTH, top + HEADING + count * _TRACK_CELL)
        top += HEADING + count * _TRACK_CELL + _GAP


def place_in(box: Box, index: int) -> Pixel:
    """The middle of one of a box's places for a counter. When they run out, they are used again."""
    across = max(1, box.width // _TRACK_CELL)
    row, column = divmod(index % (across * max(1, box.height // _TRACK_CELL)), across)
    return box.left + _TRACK_CELL * column + _TRACK_CELL // 2, box.top + _TRACK_CELL * row + _TRACK_CELL // 2
