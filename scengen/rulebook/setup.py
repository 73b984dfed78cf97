"""The board and the starting position as tables."""

from collections.abc import Iterator

from scengen.rulebook.blocks import Block, Capital, Cell, Grid, Heading, Paragraph
from scengen.ruleset import Ruleset
from scengen.ruleset.wording import force, listing


def geography(game: Ruleset) -> Iterator[Block]:
    board = game.map
    seam = " Its east edge joins its west edge." if board.wraps else ""
    yield Paragraph(
        f"The board has {len(board.territories)} territories and {len(board.sea_zones)} sea zones.{seam}"
    )
    if board.canals:
        yield Heading("Canals and straits")
        yield Grid(
            ("Passage", "Joins", "Controlled by"),
            tuple((name, listing(c.joins), listing(c.controlled_by)) for name, c in board.canals.items()),
        )
    if board.regions:
        yield Heading("Regions")
        yield Grid(("Region", "Spaces"), tuple((name, ", ".join(s)) for name, s in board.regions.items()))


def starting_position(game: Ruleset) -> Iterator[Block]:
    for power in (*game.powers, None):
        rows, bare = [], []
        for space in game.map.spaces:
            held = game.owner(space) == power and (power is not None or space in game.neutral_land)
            forces, buildings = _forces(game, space, power), _buildings(game, space) if held else ""
            if forces or buildings:
                value: Cell = game.value(space) if held else ""
                name: Cell = Capital(space) if game.capitals.get(space, "") == power else space
                rows.append((name, value, forces, buildings))
            elif held:
                bare.append(f"{space}\u00a0({game.value(space)})")
        if rows or bare:
            yield Heading(power or "Neutral land", power)
        if rows:
            columns = 4 if any(row[3] for row in rows) else 3
            yield Grid(("Space", "Value", "Units", "Buildings")[:columns], tuple(r[:columns] for r in rows))
        if bare:
            yield Paragraph(", ".join(bare) + ".", lead="Without units")


def _forces(game: Ruleset, space: str, power: str | None) -> str:
    by_nation: dict[str | None, dict[str, int]] = {}
    for stack in game.stacks_in(space):
        if stack.power == power:
            units = by_nation.setdefault(stack.minor, {})
            units[stack.unit] = units.get(stack.unit, 0) + stack.count
    return "; ".join(
        (f"{minor}: " if minor else "") + ", ".join(force(game, {unit: n}) for unit, n in units.items())
        for minor, units in by_nation.items()
    )


def _buildings(game: Ruleset, space: str) -> str:
    ports = (f"naval base on {zone}" for zone in game.start_of(space).naval_bases)
    return ", ".join([*(size.name for size in game.buildings_in(space)), *ports])
