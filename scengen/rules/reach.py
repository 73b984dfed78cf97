"""How far units get."""

from scengen.game import Game


def reach(game: Game, unit: str, start: str, power: str | None = None) -> dict[str, int]:
    """The moves to each other space in range, nearest first. A `power`'s ships avoid canals closed to it."""
    kind = game.units[unit]
    closed = game.closed_canals(power) if power else []
    found = game.graph.distances(start, kind.domain, kind.move, closed_canals=closed)
    return {space: found[space] for space in sorted(found, key=found.__getitem__) if space != start}
