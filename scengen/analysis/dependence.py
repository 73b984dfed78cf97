"""Which scripts can bear on which."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from scengen.analysis.evaluator import Focus
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as do
from scengen.ruleset.actions import Action, every_action
from scengen.ruleset.conditions import ANY_RELATION, AtLeast, InEffect, Topic, relation_topic, required
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.scripts import Event


class Dependence:
    def __init__(self, game: Ruleset) -> None:
        self._game = game
        self._changes = {id(action): set(changes(game, action)) for action in game.actions}
        self._by_event = {
            name: {("event", name), *self._changed(e.actions)} for name, e in game.events.items()
        }

    def focus_on(self, names: Iterable[str]) -> Focus:
        """All that can decide whether these events happen, if no player acts."""
        game = self._game
        topics: set[Topic] = {("event", name) for name in names}
        known = 0
        while len(topics) > known:
            known = len(topics)
            events = {
                n for n, changed in self._by_event.items() if not game.events[n].offer and changed & topics
            }
            cards = (card.actions for _, card in game.cards)
            for actions in (*(game.events[name].actions for name in events), *cards):
                for action in every_action(actions):
                    topics.update(_asks(game, action) if self._changes[id(action)] & topics else ())
            for event in (game.events[name] for name in events):
                conditions = (event.condition, *(each.condition for each in event.die_modifiers))
                topics.update(topic for condition in conditions for topic in condition.topics())
        if any(kind == "cash" for kind, _ in topics):
            return Focus.on_all(game)  # income hangs on nearly everything
        decks = {
            n
            for n, deck in game.decks.items()
            if any(self._changed(c.actions) & topics for c in deck.cards.values())
        }
        mattering = {key for key, changed in self._changes.items() if changed & topics}
        return Focus(events, decks, lambda action: id(action) in mattering, has_income=False)

    def hangs_on_players(self, name: str) -> bool:
        """It is chosen, needs an event that hangs on players, or asks about the board beyond what its needs bring."""
        chain = [name]
        for each in chain:
            chain += [need for need in _needs(self._game.events[each]) if need not in chain]
        return any(self._asks_of_players(self._game.events[each]) for each in chain)

    def _asks_of_players(self, event: Event) -> bool:
        given = {topic for need in _needs(event) for topic in self._by_event[need]}
        land = (
            topic
            for part in required(event.condition)
            if isinstance(part, AtLeast)
            for topic in part.topics()
        )
        others = (kind for kind, _ in event.condition.topics() if kind not in ("event", "relation", "owner"))
        return event.offer is not None or any(others) or any(topic not in given for topic in land)

    def _changed(self, actions: Iterable[Action]) -> set[Topic]:
        return {topic for action in actions for topic in self._changes[id(action)]}


def changes(game: Ruleset, action: Action) -> Iterator[Topic]:
    """All that an action, and those inside it, can change of what a condition can ask."""
    match action:
        case do.Place():
            yield from (("units", space) for space in (*action.where.spaces, *game.capitals))
        case do.Remove():
            yield from (("units", space) for space in action.where.spaces)
        case do.Give():
            yield from (("owner", space) for space in action.where.spaces)
        case do.Join() | do.Restore():
            yield from (("units", space) for space in action.land)
            yield from (("owner", space) for space in action.land if isinstance(action, do.Join))
        case do.Count():
            yield "counter", action.counter
        case do.Pay() | do.Gain() | do.Apply():
            yield from (("cash", power) for power in game.powers)
        case do.Learn() | do.Discover() | do.CopyAdvance():
            yield "advances", action.power
        case do.Relate():
            yield from (ANY_RELATION, *(relation_topic(*pair) for pair in action.pairs))
        case do.Clear():
            yield from (("units", space) for space in action.spaces)
        case do.Restock() | do.Release() | do.Recruit():
            pass
        case do.Cancel():
            yield "event", action.event
        case do.Choose() | do.Maybe():
            _, *inner = every_action([action])
            yield from (
                t for each in inner if not isinstance(each, do.Choose | do.Maybe) for t in changes(game, each)
            )
        case do.Build():
            yield from (("factory", space) for space in action.where.spaces)
        case do.LayMines() | do.PlayBefore() | do.Win() | ByHand():
            pass
        case _:
            assert_never(action)


def _asks(game: Ruleset, action: Action) -> Iterator[Topic]:
    """All that an action's own outcome can hang on."""
    if isinstance(action, do.Maybe):
        yield from action.condition.topics()
    elif isinstance(action, do.Place | do.Remove) or (
        isinstance(action, do.Give) and not action.where.is_fixed
    ):
        yield from (("owner", space) for space in game.map.territories)
        yield from (("units", space) for space in action.where.spaces)
    elif isinstance(action, do.Join | do.Restore):
        yield from (("owner", space) for space in action.land)
        yield from (("units", space) for space in action.land)
    elif isinstance(action, do.Build):
        yield from (("owner", space) for space in game.map.territories)
        yield from (("factory", space) for space in action.where.spaces)
    elif isinstance(action, do.CopyAdvance):
        yield from (("advances", source) for source in action.sources)


def _needs(event: Event) -> list[str]:
    return [part.event for part in required(event.condition) if isinstance(part, InEffect)]
