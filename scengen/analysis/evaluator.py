"""Playing a ruleset without an engine. It is the meaning of scripts, income and conquest; it fights no battles."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from scengen.analysis.acting import Acting
from scengen.analysis.economy import income, price
from scengen.analysis.fortune import Fortune, Seeded
from scengen.analysis.position import Force, Position
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Produces
from scengen.ruleset.actions import Action, contested_by, every_action
from scengen.ruleset.declarations import Phase
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Neutrals
from scengen.ruleset.realms import ConquersFor, Razes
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
            yield Beat((lambda acting: _take_undefended(acting.now, power, self._contested),))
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
        return list(dict.fromkeys(land for action in actions for land in contested_by(action, self.game.map)))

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


def _take_undefended(now: Position, power: str, land: list[str]) -> None:
    game = now.game
    for territory in land:
        if not any(force.power == power for force in now.kinds_in(territory)):
            continue
        if (holder := now.owner(territory)) == power:
            continue
        fighters = [force for force in now.forces(territory) if not game.units[force.unit].fate]
        if (
            (holder is None or now.relation(power, holder) == "war")
            and any(each.power == power and game.units[each.unit].domain is Domain.LAND for each in fighters)
            and all(each.power in game.allies(power) for each in fighters)
        ):
            conquer(now, power, territory)


def buy(now: Position, force: Force, space: str) -> None:
    """Raises `ValueError` if its power cannot buy it. Where it may be placed is not checked."""
    cost = price(now, str(force.power), force.unit, for_minor=force.is_minor)
    if cost is None or cost > now.cash(str(force.power)):
        raise ValueError(f"{force.power} cannot buy {force.unit}")
    now.pay(str(force.power), cost)
    now.add(space, force, 1)


def conquer(now: Position, power: str, territory: str) -> None:
    """A power's land unit stands in a territory, and no defender does."""
    game, loser, first = now.game, now.owner(territory), now.first_owner(territory)
    neutrals = game.mechanism(Neutrals)
    if loser is None and neutrals:
        now.pay(power, neutrals.fee)
    if loser is not None and game.capitals.get(territory) == loser:
        now.pay(power, -now.cash(loser))
        now.pay(loser, now.cash(loser))
    is_freed = first in game.allies(power) and (
        now.holds_capital(first) or game.capitals.get(territory) == first
    )
    taker = first if first and is_freed else power
    if taker == power:
        heirs = (each.heirs for each in game.every(ConquersFor) if each.power == power)
        taker = next(heirs, {}).get(territory, power)
    now.set_owner(territory, taker)
    razes = any(each.power == power for each in game.every(Razes))
    if razes:
        now.note("factory", territory, value=None, usual=game.start_of(territory).factory)
    for force, count in now.forces(territory).items():
        if force.power not in game.allies(power) and (fate := game.units[force.unit].fate):
            fate = "destroyed" if razes and game.units[force.unit].has(Produces) else fate
            now.add(territory, force, -count)
            now.add(territory, Force(taker, force.unit), count * (fate == "captured"))
