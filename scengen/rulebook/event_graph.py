"""The chains of events: a drawing of what needs what, and each one's chance of having happened by each year."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from textwrap import wrap

import networkx as nx

from scengen.game import Game
from scengen.rulebook.blocks import Block, Diagram, Grid, Paragraph
from scengen.rules.chances import chances, hangs_on_players
from scengen.rules.prose import script_title

_YEARS = 7
_BOX, _GAP = (116, 36), (22, 10)
_PLAYERS = "hangs on players"


def event_graph(game: Game) -> Iterator[Block]:
    """Nothing, unless some event needs another."""
    needs = _needs(game)
    if needs.number_of_edges() and nx.is_directed_acyclic_graph(needs):
        yield Paragraph(
            "An arrow leads from an event to one that needs it. A dashed event hangs on what players do."
        )
        yield Diagram(_drawing(game, needs))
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
    years = (str(calendar.year_of(end)) if calendar else f"Round {end}" for end in ends)
    return Grid(("Event", *years, ""), tuple(rows))


def _drawing(game: Game, needs: "nx.DiGraph[str]") -> str:
    """Each connected group has rows of its own, and each event stands right of all that it needs."""
    order, places, top = list(game.scenario.events), dict[str, tuple[int, int]](), 0
    for group in sorted(
        nx.weakly_connected_components(needs), key=lambda names: min(map(order.index, names))
    ):
        columns = [
            sorted(names, key=order.index) for names in nx.topological_generations(needs.subgraph(group))
        ]
        for column, names in enumerate(columns):
            for row, name in enumerate(names, start=top):
                places[name] = column * (_BOX[0] + _GAP[0]) + 1, row * (_BOX[1] + _GAP[1]) + 1
        top += max(map(len, columns))
    shapes = [_arrow(places[first], places[second]) for first, second in sorted(needs.edges)]
    shapes += [_box(game, name, *place) for name, place in places.items()]
    width, height = (max(place[axis] for place in places.values()) + _BOX[axis] + 1 for axis in (0, 1))
    return f'<svg viewBox="0 0 {width} {height}" role="img" font-size="12" text-anchor="middle">{"".join(shapes)}</svg>'


def _arrow(start: tuple[int, int], end: tuple[int, int]) -> str:
    x, y, to_x, to_y = start[0] + _BOX[0], start[1] + _BOX[1] // 2, end[0], end[1] + _BOX[1] // 2
    curve = f"M{x} {y}C{x + 20} {y} {to_x - 24} {to_y} {to_x} {to_y}m-6-4 6 4-6 4"
    return f'<path d="{curve}" fill="none" stroke="#6b5f4a"/>'


def _box(game: Game, name: str, x: int, y: int) -> str:
    event = game.scenario.events[name]
    dashes = ' stroke-dasharray="4 3"' if hangs_on_players(game, event) else ""
    lines = wrap(script_title(name, event), 19, max_lines=2, placeholder="…")
    first = y + _BOX[1] // 2 + 11 - 7 * len(lines)
    text = "".join(
        f'<text x="{x + _BOX[0] // 2}" y="{first + 14 * index}">{escape(line)}</text>'
        for index, line in enumerate(lines)
    )
    frame = f'x="{x}" y="{y}" width="{_BOX[0]}" height="{_BOX[1]}" rx="5"'
    return f'<rect {frame} fill="#f7f1e1" stroke="#6b5f4a"{dashes}/>{text}'
