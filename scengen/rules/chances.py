"""The exact chance that an event has happened by each round, if no player does anything."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import networkx as nx

from scengen.game import Game
from scengen.model import effects as verbs
from scengen.model.conditions import Condition
from scengen.model.dice import DIE_SIDES
from scengen.model.scripts import Event, Moment

Fact = tuple[str, ...]
"""Something that one event can change and another can ask: an event's standing, a space's owner, or a relation."""
_MOST_STATES = 20_000


@dataclass(frozen=True)
class _World:
    """Only what differs from the start."""

    facts: frozenset[tuple[Fact, str]] = frozenset()
    times: tuple[str, ...] = ()
    """An event's name for each time that it has happened; once only, if there is no limit."""

    def get(self, fact: Fact, start: str | None) -> str | None:
        return next((value for key, value in self.facts if key == fact), start)

    def having(self, fact: Fact, value: str) -> "_World":
        return replace(
            self, facts=frozenset({*(each for each in self.facts if each[0] != fact), (fact, value)})
        )


_Odds = dict[_World, float]


def dependencies(game: Game) -> "nx.DiGraph[str]":
    """An edge from each event to those whose conditions it can change."""
    events = game.scenario.events
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(events)
    changed = {name: {("event", name), *_changed(game, event.effects)} for name, event in events.items()}
    for name, event in events.items():
        asked = {fact for condition in _conditions(event) for fact in _asked(game, condition)}
        graph.add_edges_from((other, name) for other in events if other != name and changed[other] & asked)
    return graph


def hangs_on_players(game: Game, event: Event) -> bool:
    """It is chosen, needs an event that hangs on players, or asks about the board beyond what its needs bring about."""
    needs: nx.DiGraph[str] = nx.DiGraph()
    needs.add_edges_from(
        (n, need) for n, each in game.scenario.events.items() for need in each.condition.happened
    )
    names = {each for need in event.condition.happened for each in (need, *_beyond(needs, need))}
    return any(
        _asks_of_players(game, each) for each in (event, *(game.scenario.events[name] for name in names))
    )


def _beyond(needs: "nx.DiGraph[str]", name: str) -> set[str]:
    return nx.descendants(needs, name) if name in needs else set()


def _asks_of_players(game: Game, event: Event) -> bool:
    condition, events = event.condition, game.scenario.events
    given = {fact for need in condition.happened for fact in _changed(game, events[need].effects)}
    land = (("owner", space) for held in condition.controls for space in game.spaces_in(held.places))
    on_the_board = any(
        p.occupies or p.has_technology or p.production or p.outproduces for p in condition.walk()
    )
    return event.offered_to is not None or on_the_board or any(fact not in given for fact in land)


def chances(game: Game, name: str, rounds: int) -> list[float] | None:
    """At the end of each round. None if too many histories lead to it. A choice goes to its first option."""
    graph, events = dependencies(game), game.scenario.events
    relevant = {name, *nx.ancestors(graph, name)}
    asked = {
        fact
        for each in relevant
        for condition in _conditions(events[each])
        for fact in _asked(game, condition)
    }
    odds: _Odds = {_World(): 1.0}
    found = []
    for number in range(1, rounds + 1):
        for moment, power in _moments(game):
            due = {
                key: event
                for key, event in events.items()
                if key in relevant
                and event.when is moment
                and event.turn in (None, power)
                and not event.offered_to
            }
            odds = _Moment(game, number, asked).play(odds, due) if due else odds
        if len(odds) > _MOST_STATES:
            return None
        found.append(sum(chance for world, chance in odds.items() if name in world.times))
    return found


def _moments(game: Game) -> Iterator[tuple[Moment, str | None]]:
    yield Moment.ROUND_START, None
    for power in game.turn_order:
        yield from (
            (moment, power) for moment in (Moment.TURN_START, Moment.AFTER_COMBAT_MOVE, Moment.TURN_END)
        )
    yield Moment.ROUND_END, None


def _conditions(event: Event) -> Iterator[Condition]:
    yield event.condition
    yield from (modifier.condition for modifier in event.modifiers)
    yield from (each.condition for each in verbs.every_effect(event.effects) if isinstance(each, verbs.Maybe))


def _relation(pair: tuple[str, str]) -> Fact:
    return ("relation", *sorted(pair))


def _asked(game: Game, condition: Condition) -> Iterator[Fact]:
    for part in condition.walk():
        yield from (("event", name) for name in part.happened)
        yield from (("owner", space) for held in part.controls for space in game.spaces_in(held.places))
        yield from (_relation(pair) for war in part.at_war for pair in game.pairs(war.who, war.enemies))


def _changed(game: Game, effects: Iterable[verbs.Effect]) -> Iterator[Fact]:
    for effect in verbs.every_effect(effects):
        yield from (fact for fact, _ in _changes(game, effect))


def _changes(game: Game, effect: verbs.Effect) -> list[tuple[Fact, str]]:
    match effect:
        case verbs.Cancel():
            return [(("event", effect.event), "")]
        case verbs.Give() | verbs.Join():
            return [(("owner", space), effect.power) for space in game.spaces_in(effect.places)]
        case verbs.Relate():
            return [(_relation(pair), effect.relation) for pair in game.pairs(effect.first, effect.second)]
    return []


@dataclass(frozen=True)
class _Moment:
    game: Game
    round: int
    asked: set[Fact]

    def play(self, odds: _Odds, events: dict[str, Event]) -> _Odds:
        outcome: _Odds = defaultdict(float)
        for start, weight in odds.items():
            branches = {start: weight}
            for name, event in events.items():
                if start.times.count(name) != event.times and self._holds(start, event.condition):
                    branches = self._attempt(start, branches, name, event)
            for world, chance in branches.items():
                outcome[world] += chance
        return outcome

    def _attempt(self, start: _World, odds: _Odds, name: str, event: Event) -> _Odds:
        modifier = sum(each.amount for each in event.modifiers if self._holds(start, each.condition))
        share = min(max(event.roll - modifier, 0), DIE_SIDES) / DIE_SIDES
        happened: _Odds = defaultdict(float)
        for world, chance in odds.items():
            times = (
                world.times
                if event.times is None and name in world.times
                else tuple(sorted((*world.times, name)))
            )
            happened[replace(world.having(("event", name), "yes"), times=times)] += chance
        return _mixed(self._apply(start, happened, event.effects), odds, share)

    def _apply(self, start: _World, odds: _Odds, effects: Iterable[verbs.Effect]) -> _Odds:
        for effect in effects:
            if isinstance(effect, verbs.Choose):
                odds = self._apply(start, odds, next(iter(effect.options.values())))
            elif isinstance(effect, verbs.Maybe) and self._holds(start, effect.condition):
                outcomes = (self._apply(start, odds, each) for each in (effect.effects, effect.otherwise))
                odds = _mixed(next(outcomes), next(outcomes), effect.roll / DIE_SIDES)
            elif changes := [change for change in _changes(self.game, effect) if change[0] in self.asked]:
                changed: _Odds = defaultdict(float)
                for world, chance in odds.items():
                    for fact, value in changes:
                        if (
                            not isinstance(effect, verbs.Join)
                            or world.get(fact, self.game.owner(fact[1])) is None
                        ):
                            world = world.having(fact, value)
                    changed[world] += chance
                odds = changed
        return odds

    def _holds(self, world: _World, condition: Condition) -> bool:
        return all(self._tests(world, condition))

    def _tests(self, world: _World, condition: Condition) -> Iterator[bool]:
        game, calendar = self.game, self.game.scenario.calendar
        yield (condition.first_round or 1) <= self.round
        yield condition.last_round is None or self.round <= condition.last_round
        yield not (condition.seasons and calendar) or calendar.season_of(self.round) in condition.seasons
        yield all(world.get(("event", name), "") for name in condition.happened)
        for held in condition.controls:
            spaces, powers = game.spaces_in(held.places), game.powers_in(held.who)
            owners = [world.get(("owner", space), game.owner(space)) for space in spaces]
            yield sum(owner in powers for owner in owners) >= (held.at_least or len(spaces))
        for war in condition.at_war:
            pairs = game.pairs(war.who, war.enemies)
            yield any(world.get(_relation(pair), game.starting_relation(*pair)) == "war" for pair in pairs)
        # Only players change these.
        yield not (
            condition.occupies or condition.has_technology or condition.production or condition.outproduces
        )
        yield not condition.any_of or any(self._holds(world, each) for each in condition.any_of)
        yield not any(self._holds(world, each) for each in condition.none_of)


def _mixed(success: _Odds, failure: _Odds, share: float) -> _Odds:
    mixed: _Odds = defaultdict(float)
    for odds, weight in ((success, share), (failure, 1 - share)):
        for world, chance in odds.items() if weight else ():
            mixed[world] += chance * weight
    return mixed
