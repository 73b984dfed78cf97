"""How far units get, and by which way."""

import math
from collections.abc import Collection

from scengen.analysis.position import Position
from scengen.ruleset import Ruleset
from scengen.ruleset.footing import footing
from scengen.ruleset.geography import Domain
from scengen.ruleset.marching import marches, step_costs


def reach(now: Position, unit: str, start: str, power: str | None = None) -> dict[str, int]:
    """The moves to each other space in range, nearest first. A `power` brings its figures, advances and canals."""
    game, kind = now.game, now.game.units[unit]
    known = (game.advances[name].units for name in now.advances(power)) if power else ()
    move = kind.figures(power).move + sum(improved[unit].move for improved in known if unit in improved)
    closed = now.closed_canals(power) if power and kind.domain is Domain.SEA else ()
    shut = {frozenset(game.map.canals[name].joins) for name in closed}
    costs = {step: cost for step, cost in step_costs(game, unit).items() if frozenset(step) not in shut}
    found = marches(costs, start, move, on_a_grid=bool(game.map.grid))
    nearest_first = sorted(game.graph.in_order(found), key=found.__getitem__)
    return {space: math.ceil(found[space]) for space in nearest_first if space != start}


def route(
    game: Ruleset, start: str, end: str, domain: Domain, closed_canals: Collection[str]
) -> list[str] | None:
    """A way through the fewest spaces, round the terrain and borders that bar every unit of the domain."""
    ways = [footing(game, unit) for unit in game.units_in(domain)]
    spaces = frozenset.intersection(*(way.barred_spaces for way in ways)) if ways else frozenset()
    links = frozenset.intersection(*(way.barred_links for way in ways)) if ways else frozenset()
    if end in spaces and end != start:
        return None
    return game.graph.route(
        start, end, domain, closed_canals=closed_canals, avoiding=spaces, closed_links=links
    )
