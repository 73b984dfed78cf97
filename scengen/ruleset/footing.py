"""How far it is from one space to another for a kind of unit, over terrain and borders."""

from collections import Counter
from dataclasses import dataclass

import networkx as nx

from scengen.ruleset.geography import Domain
from scengen.ruleset.ground import BorderKind, Terrain
from scengen.ruleset.ruleset import Ruleset


@dataclass(frozen=True)
class Footing:
    """Units with the same footing find the same ways."""

    domain: Domain
    delays: frozenset[tuple[str, int]] = frozenset()
    """The further moves that it takes to enter some spaces."""
    barred_spaces: frozenset[str] = frozenset()
    barred_links: frozenset[frozenset[str]] = frozenset()

    @property
    def is_plain(self) -> bool:
        return self == Footing(self.domain)

    def allows(self, start: str, end: str) -> bool:
        return end not in self.barred_spaces and frozenset((start, end)) not in self.barred_links

    def distances(self, game: Ruleset, start: str, most: int) -> dict[str, int]:
        view, delays = game.graph.view(self.domain), dict(self.delays)
        if self.is_plain or start not in view:
            return game.graph.distances(start, self.domain, most)

        def cost(behind: str, ahead: str, _: object) -> int | None:
            return 1 + delays.get(ahead, 0) if self.allows(behind, ahead) else None

        return {
            space: int(moves)
            for space, moves in nx.single_source_dijkstra_path_length(view, start, most, cost).items()
        }


def footing(game: Ruleset, unit: str) -> Footing:
    delays: Counter[str] = Counter()
    for terrain in (each for each in game.every(Terrain) if unit in each.move_costs):
        delays.update(dict.fromkeys(terrain.spaces, terrain.move_costs[unit] - 1))
    return Footing(
        game.units[unit].domain,
        frozenset(delays.items()),
        frozenset(space for each in game.every(Terrain) if unit in each.barred for space in each.spaces),
        frozenset(
            frozenset(link) for each in game.every(BorderKind) if unit in each.barred for link in each.links
        ),
    )
