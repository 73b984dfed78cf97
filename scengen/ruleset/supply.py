"""Who can hold which hexes, and tracing supply over them."""

from collections.abc import Collection, Iterable

from scengen.ruleset.actions import Give, Join
from scengen.ruleset.conditions import Holdings
from scengen.ruleset.geography import Domain
from scengen.ruleset.node import walk
from scengen.ruleset.ruleset import Ruleset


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
