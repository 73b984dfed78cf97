"""Land, sea and air views of one map."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import pairwise

import networkx as nx

from scengen.ruleset.geography import Domain, Geography


class MapGraph:
    """Answers come in the order in which the map lists its spaces, so they never vary."""

    def __init__(self, board_map: Geography, closed: Collection[str] = ()) -> None:
        """`closed` names spaces that a game's rules make impassable, besides those that the map does."""
        self.map = board_map
        self._order = {space: index for index, space in enumerate(board_map.spaces)}
        self.canals: dict[frozenset[str], list[str]] = {}
        """The names of the canals and straits on each link that has any."""
        for name, canal in board_map.canals.items():
            self.canals.setdefault(frozenset(canal.joins), []).append(name)

        self.whole: nx.Graph[str] = nx.Graph()
        """Every space and link, impassable ones too."""
        self.whole.add_nodes_from(board_map.spaces)
        links = [*board_map.links, *(canal.joins for canal in board_map.canals.values())]
        self.whole.add_edges_from((first, second) for first, second in links if first != second)

        passable = [
            space for space in board_map.spaces if board_map.is_passable(space) and space not in closed
        ]
        self._views = {
            Domain.AIR: self._only(passable),
            Domain.LAND: self._only([space for space in passable if not board_map.is_sea(space)]),
            Domain.SEA: self._only([space for space in passable if board_map.is_sea(space)]),
        }

    def view(self, domain: Domain) -> nx.Graph[str]:
        """The spaces and links that units of a domain can use, with every canal open."""
        return self._views[domain]

    def in_order(self, spaces: Iterable[str]) -> list[str]:
        return sorted(set(spaces), key=self._order.__getitem__)

    def links(self) -> list[tuple[str, str]]:
        """Every link once, canals included."""
        return [
            (space, other)
            for space in self.map.spaces
            for other in self.neighbours(space)
            if self._order[space] < self._order[other]
        ]

    def neighbours(self, space: str) -> list[str]:
        return self.in_order(self.whole[space])

    def coasts(self, territory: str) -> list[str]:
        """The sea zones that a territory touches."""
        return [space for space in self.neighbours(territory) if self.map.is_sea(space)]

    def shores(self, zone: str) -> list[str]:
        """The territories that a sea zone touches."""
        return [space for space in self.neighbours(zone) if not self.map.is_sea(space)]

    def distances(
        self,
        start: str,
        domain: Domain,
        steps: int | None = None,
        *,
        closed_canals: Collection[str] = (),
        avoiding: Collection[str] = (),
    ) -> dict[str, int]:
        """The moves to each space within `steps`, the start included; empty if the start is in another element."""
        view = self._restricted(domain, closed_canals, set(avoiding) - {start})
        if start not in view:
            return {}
        found = nx.single_source_shortest_path_length(view, start, cutoff=steps)
        return {space: found[space] for space in self.in_order(found)}

    def route(
        self,
        start: str,
        end: str,
        domain: Domain,
        *,
        closed_canals: Collection[str] = (),
        avoiding: Collection[str] = (),
        closed_links: Collection[frozenset[str]] = (),
    ) -> list[str] | None:
        """A shortest way, both ends included. By sea, either end may be a territory with a coast."""
        view = self._restricted(domain, closed_canals, set(avoiding) - {start, end})
        if closed_links:
            view = nx.restricted_view(view, (), [(*link,) for link in closed_links])
        ports = [s for s in (start, end) if domain is Domain.SEA and not self.map.is_sea(s)]
        if ports:
            view = nx.Graph(view)
            view.add_edges_from((port, zone) for port in ports for zone in self.coasts(port) if zone in view)
        try:
            return list(nx.shortest_path(view, start, end))
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            return None

    def canals_between(self, first: str, second: str) -> list[str]:
        return self.canals.get(frozenset((first, second)), [])

    def canals_along(self, way: Iterable[str]) -> list[str]:
        return [name for link in pairwise(way) for name in self.canals_between(*link)]

    def _only(self, spaces: list[str]) -> nx.Graph[str]:
        # Built edge by edge: a subgraph view may iterate in the order of a set, which would vary routes.
        view: nx.Graph[str] = nx.Graph()
        view.add_nodes_from(spaces)
        view.add_edges_from((a, b) for a, b in self.whole.edges if a in view and b in view)
        return view

    def _restricted(
        self, domain: Domain, closed_canals: Collection[str], avoiding: set[str]
    ) -> nx.Graph[str]:
        shut = [self.map.canals[name].joins for name in closed_canals] if domain is Domain.SEA else []
        if not shut and not avoiding:
            return self._views[domain]
        view: nx.Graph[str] = nx.restricted_view(self._views[domain], avoiding, shut)
        return view
