"""What it costs a unit to move, among hexes or areas."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

import networkx as nx

from scengen.ruleset.footing import footing
from scengen.ruleset.geography import Domain
from scengen.ruleset.ground import BorderKind
from scengen.ruleset.ruleset import Ruleset

Costs = dict[tuple[str, str], Fraction | int]


def step_costs(game: Ruleset, unit: str) -> Costs:
    """For every step from a space to its neighbour that is open to this kind of unit."""
    way = footing(game, unit)
    view, delays = game.graph.view(way.domain), dict(way.delays)
    crossing: Counter[frozenset[str]] = Counter()
    for kind in () if way.domain is Domain.AIR else game.every(BorderKind):
        crossing.update(dict.fromkeys(map(frozenset, kind.links), kind.move_cost))
    costs: Costs = {
        (start, end): 1 + delays.get(end, 0) + crossing[frozenset((start, end))]
        for start in view
        for end in view[start]
        if way.allows(start, end)
    }
    for road in game.counters.roads if game.counter_game and way.domain is Domain.LAND else ():
        for step in (each for line in road.lines for ends in pairwise(line) for each in (ends, ends[::-1])):
            costs[step] = min(road.cost, costs.get(step, road.cost))
    return costs


def marches(costs: Costs, start: str, allowance: int, *, on_a_grid: bool) -> dict[str, Fraction | int]:
    """What it costs to get to each space within an allowance.

    On a grid, one hex is always within it. Among areas, any move that is left will do for the last step.
    """
    ways: nx.DiGraph[str] = nx.DiGraph()
    ways.add_node(start)
    ways.add_weighted_edges_from((*step, cost) for step, cost in costs.items())  # type: ignore[misc]
    paid: dict[str, Fraction | int] = nx.single_source_dijkstra_path_length(ways, start, allowance)  # type: ignore[assignment]
    if on_a_grid:
        return {end: costs[start, end] for end in ways[start] if allowance} | paid
    return {end: allowance for space, used in paid.items() if used < allowance for end in ways[space]} | paid
