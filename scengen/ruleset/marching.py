"""Moving and tracing supply over a grid of hexes."""

from collections import Counter
from collections.abc import Collection, Iterable
from fractions import Fraction
from itertools import pairwise

import networkx as nx

from scengen.ruleset.actions import Give, Join
from scengen.ruleset.conditions import Holdings
from scengen.ruleset.footing import footing
from scengen.ruleset.geography import Domain
from scengen.ruleset.ground import BorderKind
from scengen.ruleset.node import walk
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


def held_land(game: Ruleset) -> tuple[str, ...]:
    """The hexes that can have an owner. The rest are open ground, which is nobody's."""
    named = {space for space, start in game.starts.items() if start.owner or start.value}
    named.update(game.map.grid.cities if game.map.grid else game.map.territories, game.scores)
    named.update(space for country in game.counters.countries.values() for space in country.land)
    for node in walk((game.events, game.standing, game.decks)):
        if isinstance(node, Give | Join | Holdings):
            named.update(
                node.where.spaces
                if isinstance(node, Give)
                else node.land
                if isinstance(node, Join)
                else node.points
            )
    return tuple(space for space in game.map.territories if space in named and game.map.is_passable(space))


def supplied(game: Ruleset, power: str) -> list[str]:
    """The hexes to which a power can trace supply at the start of the game."""
    rules, land = game.counters, game.graph.view(Domain.LAND)
    if rules.supply is None or power not in rules.supply.sources:
        return list(land)
    held = set(held_land(game))
    friends = {stack.space for stack in game.stacks if stack.power in game.allies(power)}
    foes = [s for s in game.stacks if not s.power or game.starting_relation(power, s.power) == "war"]
    cut = {stack.space for stack in foes}
    zones = (
        stack.space for stack in foes if rules.zones and stack.power and rules.troops[stack.unit].exerts_zone
    )
    cut.update(space for each in zones if each not in friends for space in game.graph.neighbours(each))

    def passable(spaces: Iterable[str], seen: Collection[str]) -> set[str]:
        free = (each for each in spaces if each in land and each not in seen)
        return {
            each
            for each in free
            if each in friends
            or (each not in cut and (each not in held or game.owner(each) in game.allies(power)))
        }

    ports = game.map.grid.ports if game.map.grid and rules.supply.by_sea else ()
    ring = passable(rules.supply.sources[power], ())
    seen = set(ring)
    for _ in range(rules.supply.reach or len(land)):
        overseas = () if ring.isdisjoint(ports) else ports
        ring = passable([*(each for space in ring for each in land[space]), *overseas], seen)
        seen |= ring
    return game.graph.in_order(seen)
