"""Playing a ruleset without an engine. It is the meaning of rounds, scripts and income; it fights no battles."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain

from scengen.analysis.acting import Acting
from scengen.analysis.conquest import hand_over, take_undefended
from scengen.analysis.economy import income
from scengen.analysis.fortune import Fortune, Seeded
from scengen.analysis.position import Position
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import Action, every_action
from scengen.ruleset.declarations import Phase
from scengen.ruleset.realms import HandsOver
from scengen.ruleset.scripts import Moment
from scengen.ruleset.tallies import Resource
from scengen.ruleset.wording import MONEY

_PILOT_GAMES = 3
Players = Callable[[Position, str, Phase], None]
"""Told each phase of each turn, they change the position as they please."""


@dataclass(frozen=True)
class Focus:
    """The part of a game that can bear on some question."""

    events: Container[str]
    decks: Container[str]
    matters: Callable[[Action], bool]
    has_income: bool

    @classmethod
    def on_all(cls, game: Ruleset) -> "Focus":
        return cls(game.events, game.decks, lambda _: True, has_income=True)


@dataclass(frozen=True)
class Beat:
    """One thing that a round does. Each of its parts is told the position in which the beat began."""

    parts: tuple[Callable[[Acting], None], ...]


class Evaluator:
    """Offers are never taken, but by `players`."""

    def __init__(self, game: Ruleset, focus: Focus | None = None, players: Players | None = None) -> None:
        self.game = game
        self.focus = focus or Focus.on_all(game)
        self._players = players

    def play_round(self, now: Position, fortune: Fortune) -> None:
        for beat in self.beats:
            acting = Acting(now.copy(), now, fortune, self.focus.matters)
            for part in beat.parts:
                part(acting)
        now.round += 1

    def without_the_idle(self, rounds: int) -> "Evaluator":
        """A quicker one for estimates, without the families' events that were never due in a few seeded games."""
        due: set[str] = set()
        fortune = Seeded(0)
        for _ in range(_PILOT_GAMES):
            now = Position(self.game)
            for beat in self.beats * rounds:
                acting = Acting(now.copy(), now, fortune, self.focus.matters)
                for part in beat.parts:
                    due.update([part.name] if isinstance(part, Attempt) and part.is_due(acting.start) else ())
                    part(acting)
                now.round += beat is self.beats[-1]
        events = {
            n
            for n, e in self.game.events.items()
            if n in self.focus.events and (n in due or not e.is_derived)
        }
        return Evaluator(self.game, replace(self.focus, events=events))

    @cached_property
    def beats(self) -> list[Beat]:
        return [beat for beat in self._round() if beat.parts]

    def _round(self) -> Iterator[Beat]:
        yield self._moment(Moment.ROUND_START, None)
        yield Beat(tuple(_Draw(name) for name in self.game.drawn_decks if name in self.focus.decks))
        for power in self.game.turn_order:
            yield self._moment(Moment.TURN_START, power)
            yield Beat((_test_standing_rules,) if self.focus.has_income else ())
            for phase in self.game.phases:
                yield from self._phase(power, phase)
            handing = (rule for rule in self.game.every(HandsOver) if rule.power == power)
            yield Beat(tuple(partial(_hand_over, rule) for rule in handing))
            yield self._moment(Moment.TURN_END, power)
        yield self._moment(Moment.ROUND_END, None)
        yield Beat((_expire,))

    def _phase(self, power: str, phase: Phase) -> Iterator[Beat]:
        if phase is Phase.INCOME and self.focus.has_income:
            yield Beat((lambda acting: _collect(acting.now, power),))
        yield from (self._moment(each, power) for each in Moment if each.phase is phase and each.is_before)
        if players := self._players:
            yield Beat((lambda acting: players(acting.now, power, phase),))
        if phase is Phase.BATTLES and self._contested:
            yield Beat((lambda acting: take_undefended(acting.now, power, self._contested),))
        yield from (
            self._moment(each, power) for each in Moment if each.phase is phase and not each.is_before
        )

    @cached_property
    def _contested(self) -> list[str]:
        game = self.game
        own = [event.actions for name, event in game.events.items() if name in self.focus.events]
        actions = filter(
            self.focus.matters, every_action(chain(*own, *(card.actions for _, card in game.cards)))
        )
        return game.contested_land(actions)

    def _moment(self, moment: Moment, power: str | None) -> Beat:
        events = self.game.events.items()
        due = (name for name, e in events if e.when is moment and e.comes_in_turn_of(power) and not e.offer)
        return Beat(tuple(Attempt(name) for name in due if name in self.focus.events))


@dataclass(frozen=True)
class Attempt:
    """An event happens, if its condition and its die let it."""

    name: str

    def is_due(self, start: Position) -> bool:
        event = start.game.events[self.name]
        return start.times(self.name) != event.times and event.condition.holds(start)

    def faces(self, start: Position) -> int:
        """The highest face on which it happens."""
        event = start.game.events[self.name]
        return event.roll - sum(each.amount for each in event.die_modifiers if each.condition.holds(start))

    def __call__(self, acting: Acting) -> None:
        start, now, event = acting.start, acting.now, acting.now.game.events[self.name]
        if self.is_due(start) and acting.rolls(self.faces(start)):
            now.note("times", self.name, value=now.times(self.name) + 1 if event.times else 1)
            now.set_in_effect(self.name, True)
            acting.act(event.actions)


@dataclass(frozen=True)
class _Draw:
    deck: str

    def __call__(self, acting: Acting) -> None:
        now, cards = acting.now, acting.now.game.decks[self.deck].cards
        left = now.recall("undrawn", self.deck) or tuple(cards)
        card = left[acting.fortune.pick(len(left))]
        now.note("undrawn", self.deck, value=tuple(each for each in left if each != card), usual=())
        acting.act(cards[card].actions)


def _collect(now: Position, power: str) -> None:
    for resource in (MONEY, *(each.name for each in now.game.every(Resource))):
        now.gain(power, resource, income(now, power, resource))


def _hand_over(rule: HandsOver, acting: Acting) -> None:
    hand_over(acting.now, rule)


def _test_standing_rules(acting: Acting) -> None:
    for name, rule in acting.now.game.standing.items():
        acting.now.note("in force", name, value=rule.condition.holds(acting.start), usual=False)


def _expire(acting: Acting) -> None:
    now = acting.now
    for key, value in list(now.facts.items()):
        if key[0] == "applied" and value == "round":
            del now.facts[key]
        elif key[0] == "units":
            now.facts[key] = tuple(entry for entry in value if not entry[0].is_borrowed)
