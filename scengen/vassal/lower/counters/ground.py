"""The facts of a grid. None is saved with a game, so a large board loads as quickly as a small one."""

import math
from collections.abc import Iterator
from fractions import Fraction
from string import ascii_letters, digits

from scengen.board.hexes.sheet import ACROSS, ALONG, Sheet
from scengen.ruleset import Ruleset
from scengen.ruleset.footing import footing
from scengen.ruleset.grid import Cell
from scengen.ruleset.marching import held_land, step_costs
from scengen.vassal.language.expressions import Expression, Lookup, Value, call, greatest, joined, listing
from scengen.vassal.language.text import as_html, identifier
from scengen.vassal.lower import facts, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Target, ids

CELL, IS_HELD, IS_PORT = Lookup("Cell"), Lookup("IsHeld", 0), Lookup("IsPort", 0)
_HEX_AT, _WAYS, _FOOTING = Lookup("HexAt"), Lookup("Ways"), Lookup("Footing")
_LINE = 1000
# One letter for each hex near another: the ticks that it takes to get there. The last is for no way at all.
_TICKS = ascii_letters + digits
NO_WAY, _FURTHEST = len(_TICKS) - 1, 10


def hex_under(game: Ruleset) -> Expression:
    """For a piece: the id of the space that it lies in, or nothing."""
    if game.map.grid is None:
        return s.SPACE
    sheet, order = Sheet(game.map.grid.lattice), -1 if game.map.grid.lattice.is_pointed else 1
    across, along = (Expression("CurrentX"), Expression("CurrentY"))[::order]
    first_across, first_along = sheet.middle(Cell(0, 0))[::order]
    # Division rounds towards 0, so both are counted from outside the board.
    line = (across + (5 * ACROSS // 2 - first_across)) // ACROSS - 2
    halves = (along + (9 * ALONG // 4 - first_along)) // (ALONG // 2) - 4
    return _HEX_AT[joined(line * _LINE + halves)]


def apart(first: Expression, second: Expression) -> Expression:
    """The distance between two cells."""
    across = call("Math.abs", first // _LINE - second // _LINE)
    return across + greatest(0, call("Math.abs", first % _LINE - second % _LINE) - across) // 2


def around(space: Value) -> Expression:
    """A pattern of a hex's neighbours."""
    return s.NEIGHBOURS[space].method("replace", "[", "").method("replace", "]", "|").method("concat", "none")


def ticks_in_a_move(game: Ruleset) -> int:
    return math.lcm(*(road.cost.denominator for road in game.counters.roads))


def radius(game: Ruleset) -> int:
    """How far one drag is checked."""
    cheapest = min((road.cost for road in game.counters.roads), default=Fraction(1))
    moves = (unit.figures(power).move for unit in game.units.values() for power in (None, *game.powers))
    return max(1, min(_FURTHEST, int(max(moves) / cheapest)))


def ticks(game: Ruleset, start: Expression, end: Expression) -> Expression:
    """For the kind of unit `WHAT`, from `ORIGIN`, between two cells within `radius` of each other."""
    reach, across = radius(game), end // _LINE - start // _LINE
    place = (across + reach) * (2 * reach + 1) + (end % _LINE - start % _LINE - across) // 2 + reach + 1
    letter = _WAYS[joined(_FOOTING[s.WHAT], "_", s.ORIGIN)].method("substring", place, place + 1)
    return Expression(f'"{_TICKS}"').method("indexOf", letter)


def lower(target: Target) -> None:
    game, grid = target.game, target.game.map.grid
    spaces = {identifier(space): space for space in game.map.spaces}
    target.fill(s.SPACE_NAME, {key: as_html(space) for key, space in spaces.items()})
    target.fill(
        s.SPOTS, {key: spots.packed([target.layout.spaces[space].centre]) for key, space in spaces.items()}
    )
    target.fill(s.IS_SEA, {key: int(game.map.is_sea(space)) for key, space in spaces.items()})
    target.fill(s.VALUE, {key: game.value(space) for key, space in spaces.items()})
    held = set(held_land(game))
    target.fill(IS_HELD, {key: int(space in held) for key, space in spaces.items()})
    for table, holder in ((s.OWNER, game.owner), (s.FIRST_OWNER, game.first_owner)):
        target.fill(
            table, {key: facts.power_id(holder(space)) for key, space in spaces.items() if space in held}
        )
    target.fixed |= {s.OWNER[key].code: s.NOBODY for key, space in spaces.items() if space not in held}
    facts.of_forces(target)
    if grid is None:
        return
    cells = {key: grid.cells[space].line * _LINE + grid.cells[space].halves for key, space in spaces.items()}
    target.fill(_HEX_AT, {str(cell): key for key, cell in cells.items()})
    if game.counters.is_refereed:
        keys = {space: key for key, space in spaces.items()}
        target.fill(CELL, cells)
        target.fill(IS_PORT, dict.fromkeys(ids(grid.ports), 1))
        near = {
            key: listing(keys[each] for each in game.graph.neighbours(space)) for key, space in spaces.items()
        }
        target.fill(s.NEIGHBOURS, near)
        footings = {unit: footing(game, unit) for unit in game.units}
        names = {way: identifier(unit) for unit, way in footings.items()}
        target.fill(_FOOTING, {identifier(unit): names[way] for unit, way in footings.items()})
        for way, unit in {way: unit for unit, way in footings.items()}.items():
            target.fill(_WAYS, {f"{names[way]}_{keys[space]}": row for space, row in _rows(game, unit)})


def _rows(game: Ruleset, unit: str) -> Iterator[tuple[str, str]]:
    import numpy as np  # slow to import
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import dijkstra

    grid, scale, reach = game.map.grid, ticks_in_a_move(game), radius(game)
    assert grid is not None
    index, costs = {space: at for at, space in enumerate(grid.cells)}, step_costs(game, unit)
    steps = ([index[start] for start, _ in costs], [index[end] for _, end in costs])
    size = len(index) + 1  # the last stands for whatever is off the board
    graph = csr_matrix(([float(cost * scale) for cost in costs.values()], steps), shape=(size, size))
    least = np.minimum(dijkstra(graph, limit=NO_WAY), NO_WAY).astype(np.uint8)
    lines, halves = np.array(list(grid.cells.values())).T
    by_cell = np.full((lines.max() + 2 * reach + 1, halves.max() + 6 * reach + 1), len(index))
    by_cell[lines + reach, halves + 3 * reach] = np.arange(len(index))
    across, slant = (each.ravel() for each in np.mgrid[-reach : reach + 1, -reach : reach + 1])
    near = by_cell[lines[:, None] + across + reach, halves[:, None] + 2 * slant + across + 3 * reach]
    letters = np.frombuffer(_TICKS.encode(), np.uint8)[least[np.arange(len(index))[:, None], near]]
    # A first letter keeps the engine from reading a row as a number.
    return ((space, "w" + letters[at].tobytes().decode()) for space, at in index.items())
