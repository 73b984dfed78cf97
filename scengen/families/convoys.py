"""Sea zones that pay their owner until an enemy warship takes them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import networkx as nx
from pydantic import Field

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.families.family import Family
from scengen.model.base import Keyed, Model, Positive
from scengen.model.references import PowerName, SeaZoneName
from scengen.ruleset import Ruleset, buildings, mechanisms
from scengen.ruleset.abilities import DetectsSubmarines, Submerges
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.graph import MapGraph
from scengen.ruleset.wording import (
    kinds,
    listing,
)

SECTION = "Convoys"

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


class ConvoyZone(Model):
    owner: PowerName
    value: Positive


class Convoys(Family):
    """Sea zones that pay their owner until an enemy warship takes them."""

    zones: Keyed[SeaZoneName, ConvoyZone] = Field(min_length=1)

    def set_up(self, game: Ruleset) -> Ruleset:
        zones = {
            name: replace(game.start_of(name), owner=zone.owner, value=zone.value)
            for name, zone in self.zones.items()
        }
        return replace(game, starts={**game.starts, **zones})

    def expand(self, game: Ruleset) -> Ruleset:
        return game.having(mechanisms.Convoys(tuple(self.zones), at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        by_owner = {
            power: listing(
                f"{name} ({zone.value})" for name, zone in self.zones.items() if zone.owner == power
            )
            for power in game.powers
            if any(zone.owner == power for zone in self.zones.values())
        }
        owners = "; ".join(f"{power}: {zones}" for power, zones in by_owner.items())
        text = f"A convoy zone is a sea zone whose value its owner collects with its income. {owners}."
        yield Clause("convoy.zones", SECTION, "Convoy zones", text)
        ways = "; ".join(
            f"{name}, from {way[0]} through {listing(way[1:-1])} to {way[-1]}"
            for name, way in self._routes(game).items()
        )
        text = f"Each convoy zone lies on a route, an unbroken chain of sea zones between two ports: {ways or 'none'}."
        yield Clause("convoy.routes", SECTION, "Routes", text)
        yield Clause(
            "convoy.capture",
            SECTION,
            "Taking a zone",
            "An enemy warship, which is any ship but a transport, takes a convoy zone as soon as it enters, unless a "
            "warship of the owner's side is there. The zone is marked and pays nobody.",
        )
        yield Clause(
            "convoy.defended",
            SECTION,
            "Escorts",
            "A zone cannot be taken while a warship of its owner's side is in it, even a submerged submarine.",
        )
        yield Clause(
            "convoy.pass-through",
            SECTION,
            "Sailing on",
            "The ship that takes a zone may stop there or sail on in the same combat move. The zone stays taken.",
        )
        yield Clause(
            "convoy.liberation",
            SECTION,
            "Freeing a zone",
            "A warship of the owner's side frees a taken zone by entering it when no enemy warship is there. The "
            "value goes back to the first owner, whichever ally freed it.",
        )
        if game.units_with(Submerges):
            hunters = game.units_with(DetectsSubmarines)
            unless = f", unless the other side has {kinds(game, hunters, last='or')} there" if hunters else ""
            text = (
                f"A raiding submarine may submerge{unless}. The zone stays taken until it leaves or is sunk."
            )
            yield Clause("convoy.submerged", SECTION, "Submerged raiders", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        routes = self._routes(game)
        for zone, convoy in self.zones.items():
            if not any(zone in way for way in routes.values()):
                remedy = "add a route through it to the map, or choose another zone"
                yield ZONE_OFF_ROUTE.found(
                    f"{zone} is on no route", at=span_of(zone), help=remedy, subjects=[zone]
                )
            if not game.is_imported and not _enemy_can_reach(game, zone, convoy.owner):
                yield SAFE_CONVOY.found(
                    f"no warship of an enemy of {convoy.owner} can reach {zone}",
                    at=span_of(zone),
                    help="give an enemy a warship or a port on that sea",
                    subjects=[zone],
                )
        for name, way in routes.items():
            if cuts := _choke_points(game.graph, way):
                yield CHOKE_POINT.found(
                    f"the loss of {listing(cuts, 'or')} cuts the route {name}",
                    at=span_of(name),
                    help="if that is not intended, give the ports another way between them",
                    subjects=[name, *cuts],
                )

    def _routes(self, game: Ruleset) -> dict[str, tuple[str, ...]]:
        """The map's routes that carry a convoy zone in this game."""
        return {name: way for name, way in game.map.convoy_routes.items() if self.zones.keys() & set(way)}


def _enemy_can_reach(game: Ruleset, zone: str, owner: str) -> bool:
    sea = game.graph.distances(zone, Domain.SEA)
    enemies = game.enemies(owner)
    if any(s.power in enemies and s.space in sea and game.units[s.unit].is_warship for s in game.stacks):
        return True
    factories = game.mechanism(buildings.Factories)
    made = (unit for size in (factories.sizes.values() if factories else ()) for unit in size.builds)
    shores = (territory for each in sea for territory in game.graph.shores(each))
    return any(game.units[unit].is_warship for unit in made) and any(game.owner(t) in enemies for t in shores)


def _choke_points(graph: MapGraph, way: tuple[str, ...]) -> list[str]:
    """None of a broken route, which is reported as that."""
    start, *through, end = way
    sea = nx.Graph(graph.view(Domain.SEA))
    sea.add_edges_from((port, zone) for port in (start, end) for zone in graph.coasts(port))
    if not (all(map(graph.map.is_sea, through)) and nx.is_path(sea, list(way))):
        return []

    def cuts(zones: list[str], links: list[tuple[str, str]]) -> bool:
        return not nx.has_path(nx.restricted_view(sea, zones, links), start, end)

    straits = [name for link in pairwise(through) for name in graph.canals_between(*link) if cuts([], [link])]
    return [*(zone for zone in dict.fromkeys(through) if cuts([zone], [])), *straits]
