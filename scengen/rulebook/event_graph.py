"""The chains of events: a drawing of what needs what, and each one's chance of having happened by each year."""

from collections.abc import Iterator
from functools import lru_cache

import networkx as nx

from scengen.analysis.chances import Chance, chances
from scengen.analysis.dependence import Dependence
from scengen.rulebook.blocks import Block, Box, Diagram, Grid, Paragraph
from scengen.ruleset import Ruleset
from scengen.ruleset.conditions import AllOf, AnyOf, Condition, InEffect
from scengen.ruleset.scripts import Event

_YEARS = 7
_PLAYERS = "hangs on players"


def event_graph(game: Ruleset) -> Iterator[Block]:
    """Nothing, unless some event needs another."""
    needs = needs_of(game)
    if needs.number_of_edges() and nx.is_directed_acyclic_graph(needs):
        yield _diagram(game, needs)
        yield Paragraph(
            "The chance that each event has happened by then, computed from the scripts, if nobody acts:"
        )
        yield _table(game)


def needs_of(game: Ruleset) -> "nx.DiGraph[str]":
    events = announced(game)
    graph: nx.DiGraph[str] = nx.DiGraph()
    for name, event in events.items():
        graph.add_edges_from((each, name) for each in _needed(event.condition) if each in events)
    return graph


def announced(game: Ruleset) -> dict[str, Event]:
    return {name: event for name, event in game.events.items() if not (event.silent or event.is_derived)}


def _needed(condition: Condition) -> Iterator[str]:
    if isinstance(condition, InEffect):
        yield condition.event
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from _needed(part)


@lru_cache(maxsize=1)
def _table(game: Ruleset) -> Grid:
    calendar, needs, dependence = game.calendar, needs_of(game), Dependence(game)
    last = len(calendar.seasons) * _YEARS if calendar else _YEARS
    ends = [n for n in range(1, last + 1) if not calendar or calendar.year_of(n + 1) != calendar.year_of(n)]
    listed = [
        name for name, event in announced(game).items() if name in needs or not (event.offer or event.wins)
    ]
    found = chances(game, (name for name in listed if not dependence.hangs_on_players(name)), ends[-1])
    rows = tuple((game.events[name].words.title, *_cells(found.get(name), ends)) for name in listed)
    years = (calendar.year_name(end) if calendar else f"Round {end}" for end in ends)
    return Grid(("Event", *years, ""), rows)


def _cells(chance: Chance | None, ends: list[int]) -> list[str]:
    if chance is None:
        return [*("" for _ in ends), _PLAYERS]
    remark = f"estimated from {chance.games:,} games" if chance.games else ""
    return [*(f"{chance.by_round[end - 1]:.0%}" for end in ends), remark]


def _diagram(game: Ruleset, needs: "nx.DiGraph[str]") -> Diagram:
    """Each connected group has rows of its own, and each event stands right of all that it needs."""
    dependence = Dependence(game)
    order, boxes, top = list(game.events), dict[str, Box](), 0
    for group in sorted(
        nx.weakly_connected_components(needs), key=lambda names: min(map(order.index, names))
    ):
        columns = [
            sorted(names, key=order.index) for names in nx.topological_generations(needs.subgraph(group))
        ]
        for column, names in enumerate(columns):
            for row, name in enumerate(names, start=top):
                boxes[name] = Box(
                    game.events[name].words.title, column, row, dependence.hangs_on_players(name)
                )
        top += max(map(len, columns))
    return Diagram(
        tuple(boxes.values()), tuple((boxes[start], boxes[end]) for start, end in sorted(needs.edges))
    )
