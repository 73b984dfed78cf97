"""Convoy routes and zones."""

from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from scengen.diagnostics import Fault, Finding, Severity
from scengen.game import Game
from scengen.graph import MapGraph
from scengen.loader.nodes import span_of
from scengen.model.board_map import ConvoyRoute
from scengen.model.units import Domain
from scengen.rules import convoys, factories
from scengen.rules.wording import listing

BROKEN_ROUTE = Fault(
    "broken-route",
    Severity.ERROR,
    """A convoy route is not an unbroken chain of sea zones from its first port to its second.

    Under `through`, list only sea zones, in order, each next to the one before. The first touches the port
    under `from`, and the last the port under `to`.""",
)
ZONE_OFF_ROUTE = Fault(
    "convoy-zone-off-route",
    Severity.WARNING,
    """A convoy zone lies on no convoy route.

    It still pays, but the board cannot show what sails through it. Add a route under the map's
    `convoy_routes`, or choose a zone that is on one.""",
)
SAFE_CONVOY = Fault(
    "convoy-zone-out-of-reach",
    Severity.WARNING,
    """No enemy warship can ever reach a convoy zone, so it is only a fixed income.

    No enemy has a warship on that sea, or holds a coast of it where one could be built.""",
)
CHOKE_POINT = Fault(
    "convoy-choke-point",
    Severity.NOTE,
    """Every way by sea between a route's two ports passes these zones or straits.

    Whoever holds one of them cuts the route. That is often intended, and needs no change.""",
)


def check(game: Game) -> Iterator[Finding]:
    broken = list(check_routes(game.graph))
    yield from broken
    if game.rules.convoys is None:
        return
    for zone, convoy in game.rules.convoys.zones.items():
        if not convoys.routes_through(game, zone):
            remedy = "add a route through it to the map, or choose another zone"
            yield ZONE_OFF_ROUTE.found(
                f"{zone} is on no route", at=span_of(zone), help=remedy, subjects=[zone]
            )
        if not _enemy_can_reach(game, zone, convoy.owner):
            yield SAFE_CONVOY.found(
                f"no warship of an enemy of {convoy.owner} can reach {zone}",
                at=span_of(zone),
                help="give an enemy a warship or a port on that sea",
                subjects=[zone],
            )
    for name in [] if broken else convoys.routes(game):
        if cuts := _choke_points(game.graph, game.map.convoy_routes[name]):
            yield CHOKE_POINT.found(
                f"the loss of {listing(cuts, 'or')} cuts the route {name}",
                at=span_of(name),
                help="if that is not intended, give the ports another way between them",
                subjects=[name, *cuts],
            )


def check_routes(graph: MapGraph) -> Iterator[Finding]:
    for name, route in graph.map.convoy_routes.items():
        if land := next((space for space in route.through if not graph.map.is_sea(space)), None):
            message = f"the route {name} crosses {land}, which is land"
            yield BROKEN_ROUTE.found(message, at=span_of(land), help="go round by sea", subjects=[name, land])
            continue
        for first, second in pairwise(route.port_to_port):
            if not graph.whole.has_edge(first, second):
                between = (graph.route(first, second, Domain.SEA) or [])[1:-1]
                yield BROKEN_ROUTE.found(
                    f"the route {name} is broken: {first} does not touch {second}",
                    at=span_of(second),
                    help=f"put {listing(between)} between them" if between else "no way by sea joins them",
                    subjects=[name, first, second],
                )


def _enemy_can_reach(game: Game, zone: str, owner: str) -> bool:
    sea = game.graph.distances(zone, Domain.SEA)
    enemies = game.enemies(owner)
    if any(s.power in enemies and s.space in sea and game.units[s.unit].is_warship for s in game.stacks):
        return True
    made = (unit for size in factories.sizes(game) for unit in factories.builds(game, size))
    shores = (territory for each in sea for territory in game.graph.shores(each))
    return any(game.units[unit].is_warship for unit in made) and any(game.owner(t) in enemies for t in shores)


def _choke_points(graph: MapGraph, route: ConvoyRoute) -> list[str]:
    sea = nx.Graph(graph.view(Domain.SEA))
    sea.add_edges_from((port, zone) for port in (route.start, route.end) for zone in graph.coasts(port))

    def cuts(zones: list[str], links: list[tuple[str, str]]) -> bool:
        return not nx.has_path(nx.restricted_view(sea, zones, links), route.start, route.end)

    straits = [
        name for link in pairwise(route.through) for name in graph.canals_between(*link) if cuts([], [link])
    ]
    return [*(zone for zone in dict.fromkeys(route.through) if cuts([zone], [])), *straits]
