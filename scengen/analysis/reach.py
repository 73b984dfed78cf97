"""How far units get."""

import math

from scengen.analysis.position import Position
from scengen.ruleset.marching import marches


def reach(now: Position, unit: str, start: str, power: str | None = None) -> dict[str, int]:
    """The moves to each other space in range, nearest first. A `power` brings its advances and its canals."""
    game, kind = now.game, now.game.units[unit]
    if game.map.grid:
        costs = sorted(marches(game, unit, start).items(), key=lambda entry: entry[1])
        return {space: math.ceil(cost) for space, cost in costs if space != start}
    known = (game.advances[name].units for name in now.advances(power)) if power else ()
    move = kind.move + sum(improved[unit].move for improved in known if unit in improved)
    found = game.graph.distances(
        start, kind.domain, move, closed_canals=now.closed_canals(power) if power else []
    )
    return {space: found[space] for space in sorted(found, key=found.__getitem__) if space != start}
