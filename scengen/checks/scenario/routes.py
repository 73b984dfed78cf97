"""Convoy routes that are no chain of sea zones."""

from collections.abc import Iterator
from itertools import pairwise

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.ruleset.geography import Domain
from scengen.ruleset.graph import MapGraph
from scengen.ruleset.wording import listing

BROKEN_ROUTE = Fault(
    "broken-route",
    Severity.ERROR,
    """A convoy route is not an unbroken chain of sea zones from its first port to its second.

    Under `through`, list only sea zones, in order, each next to the one before. The first touches the port
    under `from`, and the last the port under `to`.""",
)


def check_routes(graph: MapGraph) -> Iterator[Finding]:
    for name, route in graph.map.convoy_routes.items():
        if land := next((space for space in route[1:-1] if not graph.map.is_sea(space)), None):
            message = f"the route {name} crosses {land}, which is land"
            yield BROKEN_ROUTE.found(message, at=span_of(land), help="go round by sea", subjects=[name, land])
            continue
        for first, second in pairwise(route):
            if not graph.whole.has_edge(first, second):
                between = (graph.route(first, second, Domain.SEA) or [])[1:-1]
                yield BROKEN_ROUTE.found(
                    f"the route {name} is broken: {first} does not touch {second}",
                    at=span_of(second),
                    help=f"put {listing(between)} between them" if between else "no way by sea joins them",
                    subjects=[name, first, second],
                )
