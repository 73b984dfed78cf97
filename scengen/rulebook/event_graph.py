"""The chains of events: a drawing of what needs what, and each one's chance of having happened by each year."""

from collections.abc import Iterator
from functools import lru_cache

import networkx as nx

from scengen.game import Game
from scengen.rulebook.blocks import Block, Box, Diagram, Grid, Paragraph
from scengen.rules.chances import chances, hangs_on_players
from scengen.rules.prose import script_title

_YEARS = 7
_PLAYERS = "hangs on players"


def event_graph(game: Game) -> Iterator[Block]:
    """Nothing, unless some event needs another."""
    needs = _needs(game)
    if needs.number_of_edges() and nx.is_directed_acyclic_graph(needs):
        yield Paragraph(
            "An arrow leads from an event to one that needs it. A dashed event hangs on what players do."
        )
        yield _diagram(game, needs)
        yield Paragraph(
            "The chance that each has happened by then, computed from the scripts, if nobody acts:"
        )
        yield _table(game)


def _needs(game: Game) -> "nx.DiGraph[str]":
    events = {name: event for name, event in game.scenario.events.items() if not event.silent}
    graph: nx.DiGraph[str] = nx.DiGraph()
    for name, event in events.items():
        needed = [
            *event.condition.happened,
            *(each for part in event.condition.any_of for each in part.happened),
        ]
        graph.add_edges_from((each, name) for each in needed if each in events)
    return graph


@lru_cache(maxsize=1)
def _table(game: Game) -> Grid:
    calendar, needs = game.scenario.calendar, _needs(game)
    last = len(calendar.seasons) * _YEARS if calendar else _YEARS
    ends = [n for n in range(1, last + 1) if not calendar or calendar.year_of(n + 1) != calendar.year_of(n)]
    rows = []
    for name, event in game.scenario.events.items():
        if name in needs or not (event.silent or event.offered_to or event.wins):
            hangs = hangs_on_players(game, event)
            by_round = None if hangs else chances(game, name, ends[-1])
            cells = [f"{by_round[end - 1]:.0%}" if by_round else "" for end in ends]
            why_not = _PLAYERS if hangs else "too many histories to count"
            rows.append((script_title(name, event), *cells, "" if by_round else why_not))
    years = (calendar.year_name(end) if calendar else f"Round {end}" for end in ends)
    return Grid(("Event", *years, ""), tuple(rows))


def _diagram(game: Game, needs: "nx.DiGraph[str]") -> Diagram:
    """Each connected group has rows of its own, and each event stands right of all that it needs."""
    order, boxes, top = list(game.scenario.events), dict[str, Box](), 0
    for group in sorted(
        nx.weakly_connected_components(needs), key=lambda names: min(map(order.index, names))
    ):
        columns = [
            sorted(names, key=order.index) for names in nx.topological_generations(needs.subgraph(group))
        ]
        for column, names in enumerate(columns):
            for row, name in enumerate(names, start=top):
                event = game.scenario.events[name]
                boxes[name] = Box(script_title(name, event), column, row, hangs_on_players(game, event))
        top += max(map(len, columns))
    return Diagram(
        tuple(boxes.values()), tuple((boxes[start], boxes[end]) for start, end in sorted(needs.edges))
    )
