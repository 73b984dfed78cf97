"""Roads and railways over a grid."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any, Literal

import networkx as nx
from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, loose, span_of
from scengen.families.counters.family import GridFamily, needs_a_grid, with_parts
from scengen.families.family import clause_ids
from scengen.model.base import Many, Model
from scengen.model.references import TerritoryName
from scengen.ruleset import Ruleset
from scengen.ruleset import counter_game as core
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import capitalised


class Road(Model):
    """Roads of one kind. With "rail" in its name, it is drawn as a railway."""

    lines: Many[Many[TerritoryName]] = Field(alias="through", min_length=1)
    """A list of roads, as in `[[0101, Mill, 0508], [Mill, 0801]]`. Each takes the straightest way between its hexes."""
    cost: Literal["1", "1/2", "1/3", "1/4"] = "1"
    """What a move along it costs, whatever the terrain and the hexside."""


class Roads(GridFamily):
    roads: Mapping[str, Road]

    def parts(self, game: Ruleset) -> dict[str, Any]:
        clauses = clause_ids("road", self.roads)
        roads = (
            core.Road(
                clauses[name], name, tuple(_laid(game, line) for line in road.lines if line), Fraction(road.cost),
                "rail" in loose(name), at=road.span,
            )
            for name, road in self.roads.items()
        )  # fmt: skip
        return {"roads": tuple(roads)}

    def expand(self, game: Ruleset) -> Ruleset:
        """A table with no referee shows them too."""
        return with_parts(game, **self.parts(game)) if game.map.grid else game

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        for road in game.counters.roads:
            text = (
                f"A land unit pays {road.cost} for each hex along it, whatever the terrain and the hexside."
            )
            yield road.clause, capitalised(road.name), text

    def check(self, game: Ruleset) -> Iterator[Finding]:
        for name, road in self.roads.items():
            if not game.map.grid:
                yield needs_a_grid(name, road.span)
            for line in road.lines if game.map.grid else ():
                if len(line) < 2 or _laid(game, line)[-1] != line[-1]:
                    remedy = (
                        "give each road two or more hexes that land joins, as in `through: [[0101, 0105]]`"
                    )
                    at = span_of(line[0]) if line else road.span
                    yield IMPOSSIBLE_RULE.found(f"this part of {name} cannot be laid", at=at, help=remedy)


def _laid(game: Ruleset, stops: tuple[str, ...]) -> tuple[str, ...]:
    """As far as it can be."""
    grid, land, line = game.map.grid, game.graph.view(Domain.LAND), [stops[0]]
    assert grid is not None
    for start, end in pairwise(stops):
        (x, y), (u, v) = grid.cells[start], grid.cells[end]

        def cost(_: str, ahead: str, __: object, x: int = x, y: int = y, u: int = u, v: int = v) -> float:
            across, along = grid.cells[ahead]
            return 1 + abs((u - x) * (along - y) - (v - y) * (across - x)) / 1e5

        try:
            line += nx.bidirectional_dijkstra(land, start, end, weight=cost)[1][1:]
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            break
    return tuple(line)
