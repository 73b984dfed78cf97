"""A grid of hexes: where each lies, what it is called, and which touch."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from string import ascii_uppercase
from typing import Literal, NamedTuple

from scengen.ruleset.node import Node

Numbering = Literal["0101", "0000", "A1", "1.1"]
_NEAR = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Cell(NamedTuple):
    """Hexes stand in straight lines: columns if their tops are flat, rows if they are pointed."""

    line: int
    halves: int
    """How far along its line it lies, in halves of a hex."""

    def neighbours(self) -> Iterator["Cell"]:
        return (Cell(self.line + across, self.halves + along) for across, along in _NEAR)

    def distance(self, other: "Cell") -> int:
        across = abs(self.line - other.line)
        return across + max(0, abs(self.halves - other.halves) - across) // 2


@dataclass(frozen=True)
class Lattice(Node):
    """The bare grid."""

    columns: int
    rows: int
    is_pointed: bool
    shifts_first_line: bool
    numbering: Numbering
    row_first: bool

    @property
    def lines(self) -> int:
        return self.rows if self.is_pointed else self.columns

    @property
    def length(self) -> int:
        """Of a line."""
        return self.columns if self.is_pointed else self.rows

    def cell(self, column: int, row: int) -> Cell:
        line, place = (row, column) if self.is_pointed else (column, row)
        return Cell(line, 2 * place + (line + self.shifts_first_line) % 2)

    def column_and_row(self, cell: Cell) -> tuple[int, int]:
        return (cell.halves // 2, cell.line) if self.is_pointed else (cell.line, cell.halves // 2)

    def number(self, cell: Cell) -> str:
        first, second = self.column_and_row(cell)[:: -1 if self.row_first else 1]
        if self.numbering == "A1":
            return f"{ascii_uppercase[first % 26] * (first // 26 + 1)}{second + 1}"
        if self.numbering == "1.1":
            return f"{first + 1}.{second + 1}"
        start = int(self.numbering == "0101")
        return f"{first + start:02}{second + start:02}"

    @cached_property
    def by_number(self) -> Mapping[str, Cell]:
        cells = (self.cell(*each) for each in product(range(self.columns), range(self.rows)))
        return {self.number(cell): cell for cell in cells}

    def block(self, text: str) -> list[Cell] | None:
        """The hexes of a number, or between two opposite corners written like `0101-0304`."""
        ends = [
            self.by_number.get(each.upper()) for each in re.split(r"\s*[-–]\s*", text.strip(), maxsplit=2)
        ]
        corners = [self.column_and_row(each) for each in ends if each]
        if len(ends) > 2 or len(corners) < len(ends):
            return None
        spans = (range(min(each), max(each) + 1) for each in zip(*corners, strict=True))
        return [self.cell(*each) for each in product(*spans)]


@dataclass(frozen=True)
class HexGrid(Node):
    lattice: Lattice
    cells: Mapping[str, Cell]
    """By space. A city is known by its name, and any other hex by its number."""
    cities: tuple[str, ...]
    ports: tuple[str, ...]
    boxes: tuple[str, ...] = field(compare=False)
    tracks: Mapping[str, int] = field(compare=False)
    """The number of cells of each."""
    picture: str | None = field(compare=False)

    @cached_property
    def spaces(self) -> Mapping[Cell, str]:
        return {cell: space for space, cell in self.cells.items()}

    def distance(self, first: str, second: str) -> int:
        return self.cells[first].distance(self.cells[second])
