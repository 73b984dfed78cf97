"""How far units get."""

from scengen.analysis.position import Position


def reach(now: Position, unit: str, start: str, power: str | None = None) -> dict[str, int]:
    """The moves to each other space in range, nearest first. A `power` brings its advances and its canals."""
    game, kind = now.game, now.game.units[unit]
    known = (game.advances[name].units for name in now.advances(power)) if power else ()
    move = kind.move + sum(improved[unit].move for improved in known if unit in improved)
    found = game.graph.distances(
        start, kind.domain, move, closed_canals=now.closed_canals(power) if power else []
    )
    return {space: found[space] for space in sorted(found, key=found.__getitem__) if space != start}
