"""What can never come about, however the players play. Whatever is not certain counts as possible."""

from collections.abc import Collection, Iterator
from functools import lru_cache

import networkx as nx

from scengen.analysis.position import Position
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Transports
from scengen.ruleset.actions import Give, HolderOf, Join, Place
from scengen.ruleset.conditions import (
    AnyOf,
    AtLeast,
    Condition,
    Counted,
    InEffect,
    InRounds,
    InSeason,
    NoneOf,
    required,
)
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import listing


def possible_events(game: Ruleset) -> set[str]:
    possible: set[str] = set()
    waiting = {name: event for name, event in game.events.items() if not event.is_derived}
    while more := [name for name, event in waiting.items() if not obstacle(game, event.condition, possible)]:
        possible.update(more)
        waiting = {name: event for name, event in waiting.items() if name not in possible}
    return possible


def obstacle(game: Ruleset, condition: Condition, events: Collection[str]) -> str | None:
    """Why a condition can never hold, if only these events can happen."""
    return next(_obstacles(game, list(required(condition)), events), None)


@lru_cache(maxsize=32)
def attainable(game: Ruleset, powers: tuple[str, ...]) -> frozenset[str]:
    """The spaces that some powers could ever hold: with every canal open, and over the sea if anyone has transports."""
    if game.is_imported or (
        game.counter_game and game.counters.sea_moves
    ):  # its own rules may carry units anywhere
        return frozenset(game.map.spaces)
    starts = {space for space in game.map.spaces if game.owner(space) in powers}
    starts |= {stack.space for stack in game.stacks if stack.power in powers}
    in_play = {stack.unit for stack in game.stacks}
    for action in game.actions:
        if isinstance(action, Give | Join) and action.power in powers:
            starts.update(action.land if isinstance(action, Join) else action.where.spaces)
        elif isinstance(action, Place):
            in_play.update(action.units)
            starts.update(
                action.where.spaces if isinstance(action.who, HolderOf) or action.who in powers else ()
            )
    can_sail = any(game.buyers(name) or name in in_play for name in game.units_with(Transports))
    parts = nx.connected_components(game.graph.view(Domain.AIR if can_sail else Domain.LAND))
    land = (
        space for part in (*parts, starts) if part & starts for space in part if not game.map.is_sea(space)
    )
    return frozenset((*land, *filter(game.owner, game.map.sea_zones)))


def _obstacles(game: Ruleset, parts: list[Condition], events: Collection[str]) -> Iterator[str]:
    dates = [part for part in parts if isinstance(part, InRounds | InSeason)]
    first = max((part.first or 1 for part in dates if isinstance(part, InRounds)), default=1)
    year = range(first, first + (len(game.calendar.seasons) if game.calendar else 1))
    if not any(all(part.holds(Position(game, number)) for part in dates) for number in year):
        yield "no round fits its dates"
    if needed := [part.event for part in parts if isinstance(part, InEffect) and part.event not in events]:
        yield f"it needs {listing(needed)}, which can never happen"
    for part in parts:
        if isinstance(part, AtLeast) and len(part.terms) == 1:
            yield from _out_of_reach(game, part)
        elif isinstance(part, Counted):
            most = game.tracks[part.counter].most
            if part.least > (most if part.most is None else min(most, part.most)):
                yield f"{part.counter} runs from 0 to {most}, and no such number fits"
        elif isinstance(part, AnyOf):
            reasons = [obstacle(game, option, events) for option in part.parts]
            yield from map(str, reasons if all(reasons) else ())
        elif isinstance(part, NoneOf) and any(
            all(each in parts for each in required(denied)) for denied in part.parts
        ):
            yield "it contradicts itself"


def _out_of_reach(game: Ruleset, condition: AtLeast) -> Iterator[str]:
    (held,) = condition.terms
    total = sum(held.points.values())
    if held.points == game.land_values:
        yield from [f"all the territories together are worth {total}"] if condition.bound > total else []
        return
    holders = held.powers if held.circle == "own" else tuple(game.powers)  # any power may become an ally
    beyond = [space for space in held.points if space not in attainable(game, holders)]
    if total - sum(held.points[space] for space in beyond) < condition.bound:
        counted = "places" if total == len(held.points) else "points"
        yield f"they can never hold {listing(beyond)}" if beyond else f"it names only {total} {counted}"
