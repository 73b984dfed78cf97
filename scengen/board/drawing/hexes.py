"""A board of hexagons."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_uppercase

import numpy as np
import shapely
from shapely import Polygon

from scengen.board.drawing.outcome import Drawing, assemble, clashing_names
from scengen.board.drawing.recipe import Hexes
from scengen.board.records import LARGEST_AREA, LONGEST_SIDE
from scengen.board.shapes import FRAME_WIDTH, Scenery
from scengen.diagnostics import Fault, InputError, Severity, Span, raise_on_errors, span_of
from scengen.earth.sampling import provinces_under

Cell = tuple[int, int]
"""Column and row, from 0."""
_BLOCK = re.compile(r"([A-Z]{1,2})(\d{1,3})(?:\s*[-–:]\s*([A-Z]{1,2})(\d{1,3}))?")

INVALID_GRID = Fault(
    "invalid-hex-grid",
    Severity.ERROR,
    """A hex grid names a hexagon that it does not have, names one twice, joins land to sea, or is too large.

    A hexagon is its column's letter and its row's number, such as `C4`. A block is two corners, such as `A1-C4`.""",
)


def draw_hexes(grid: Hexes) -> Drawing:
    """Raises `InputError`."""
    half_side, half_height = grid.radius // 2, round(grid.radius * math.sqrt(3) / 2)
    size = (
        2 * FRAME_WIDTH + half_side * (3 * grid.columns + 1),
        2 * FRAME_WIDTH + half_height * (2 * grid.rows + (grid.columns > 1)),
    )
    if max(size) > LONGEST_SIDE or size[0] * size[1] > LARGEST_AREA:
        raise _invalid(
            f"a board of {size[0]} by {size[1]} pixels is too large", grid.span, "lower the `radius`"
        )
    corners = np.array([(0, 1), (1, 0), (3, 0), (4, 1), (3, 2), (1, 2)])
    shapes = {
        (column, row): Polygon(
            np.add(corners, (3 * column, 2 * row + column % 2)) * (half_side, half_height) + FRAME_WIDTH
        )
        for column, row in product(range(grid.columns), range(grid.rows))
    }
    wet = (_wet_on_earth(grid, shapes, size) | set(_cells(grid, grid.sea))) - set(_cells(grid, grid.land))
    spaces = _spaces(grid, shapes, wet)
    areas = {name: shapely.union_all([shapes[cell] for cell in cells]) for name, cells in spaces.items()}
    land = {name: area for name, area in areas.items() if spaces[name][0] not in wet}
    return assemble(size, land, {name: area for name, area in areas.items() if name not in land}, Scenery())


def _spaces(grid: Hexes, cells: Iterable[Cell], wet: set[Cell]) -> dict[str, list[Cell]]:
    named: dict[Cell, str] = {}
    for name, blocks in grid.names.items():
        for cell in (members := list(_cells(grid, blocks))):
            if named.setdefault(cell, name) != name:
                raise _invalid(
                    f"{_name(cell)} is already {named[cell]}", span_of(name), "name each hexagon once"
                )
            if (cell in wet) != (members[0] in wet):
                remedy = f"list {_name(cell)} and {_name(members[0])} both under `land`, or both under `sea`"
                raise _invalid(f"{name} is part land and part sea", span_of(name), remedy)
    raise_on_errors(clashing_names([_name(cell) for cell in cells if cell not in named], grid.names))
    spaces: dict[str, list[Cell]] = {}
    for cell in cells:
        spaces.setdefault(named.get(cell) or _name(cell), []).append(cell)
    return spaces


def _name(cell: Cell) -> str:
    first, last = divmod(cell[0], 26)
    return f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{cell[1] + 1}"


def _cells(grid: Hexes, blocks: Iterable[str]) -> Iterator[Cell]:
    for block in blocks:
        found = _BLOCK.fullmatch(block.strip().upper())
        columns = sorted(_column(letters) for letters in found.group(1, 3) if letters) if found else []
        rows = sorted(int(digits) - 1 for digits in found.group(2, 4) if digits) if found else []
        if not found or columns[-1] >= grid.columns or not 0 <= rows[0] <= rows[-1] < grid.rows:
            remedy = f"they run from A1 to {_name((grid.columns - 1, grid.rows - 1))}; write a block as A1-B2"
            raise _invalid(f'there is no hexagon "{block}"', span_of(block), remedy)
        yield from product(range(columns[0], columns[-1] + 1), range(rows[0], rows[-1] + 1))


def _column(letters: str) -> int:
    return (
        sum((ascii_uppercase.index(letter) + 1) * 26**place for place, letter in enumerate(letters[::-1])) - 1
    )


def _wet_on_earth(grid: Hexes, shapes: dict[Cell, Polygon], size: tuple[int, int]) -> set[Cell]:
    if grid.covers is None:
        return set()
    middles = [(shape.centroid.x, shape.centroid.y) for shape in shapes.values()]
    under = provinces_under(middles, grid.radius, size, grid.covers)
    return {cell for cell, province in zip(shapes, under, strict=True) if province is None}


def _invalid(message: str, at: Span, remedy: str) -> InputError:
    return InputError([INVALID_GRID.found(message, at=at, help=remedy)])
