"""The land that a group of powers could ever march or sail to."""

from functools import lru_cache

import networkx as nx

from scengen.game import Game
from scengen.model.units import Domain


@lru_cache(maxsize=32)
def conquerable(game: Game, powers: tuple[str, ...]) -> frozenset[str]:
    """With every canal open, and over the sea only if the game has transports."""
    afloat = {stack.unit for stack in game.stacks if stack.power in powers}
    can_sail = any(unit.is_transport and (unit.cost or name in afloat) for name, unit in game.units.items())
    ways = game.graph.view(Domain.AIR if can_sail else Domain.LAND)
    starts = {territory for territory in game.map.territories if game.owner(territory) in powers}
    starts |= {stack.space for stack in game.stacks if stack.power in powers}
    parts = (part for part in nx.connected_components(ways) if part & starts)
    return frozenset(space for part in parts for space in part if not game.map.is_sea(space))
