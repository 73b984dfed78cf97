"""A game at one moment."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from scengen.ruleset import Ruleset
from scengen.ruleset.conditions import Relation, relation_topic
from scengen.ruleset.tallies import Resource
from scengen.ruleset.wording import MONEY

Facts: TypeAlias = dict[tuple[object, ...], Any]


class Force(NamedTuple):
    """Units that nothing tells apart."""

    power: str | None
    unit: str
    is_minor: bool = False
    is_borrowed: bool = False


@dataclass
class Position:
    """It holds only what differs from the start, so that it is cheap to copy and to compare."""

    game: Ruleset
    round: int = 1
    facts: Facts = field(default_factory=dict)

    def copy(self) -> "Position":
        return Position(self.game, self.round, dict(self.facts))

    def recall(self, *key: object, usual: Any = None) -> Any:
        return self.facts.get(key, usual)

    def note(self, *key: object, value: object, usual: object = None) -> None:
        if value == usual:
            self.facts.pop(key, None)
        else:
            self.facts[key] = value

    @property
    def season(self) -> str | None:
        return self.game.calendar.season_of(self.round) if self.game.calendar else None

    @property
    def winner(self) -> str | None:
        side: str | None = self.recall("winner")
        return side

    # Events

    def is_in_effect(self, event: str) -> bool:
        return ("event", event) in self.facts

    def set_in_effect(self, event: str, is_on: bool) -> None:
        self.note("event", event, value=is_on, usual=False)

    def times(self, event: str) -> int:
        """How often it has happened; once at most, if there is no limit to count towards."""
        return int(self.recall("times", event, usual=0))

    def count(self, counter: str) -> int:
        return int(self.recall("counter", counter, usual=self.game.tracks[counter].start))

    def set_count(self, counter: str, value: int) -> None:
        track = self.game.tracks[counter]
        self.note("counter", counter, value=max(0, min(track.most, value)), usual=track.start)

    def is_chosen(self, option: str) -> bool:
        return bool(self.recall("option", option, usual=self.game.switches.get(option, False)))

    # The board

    def owner(self, space: str) -> str | None:
        holder: str | None = self.facts.get(("owner", space), self.game.owner(space))
        return holder

    def set_owner(self, space: str, power: str) -> None:
        self.note("owner", space, value=power, usual=self.game.owner(space))

    def first_owner(self, space: str) -> str | None:
        """The power to which it returns when it is freed."""
        holder: str | None = self.recall("first owner", space, usual=self.game.first_owner(space))
        return holder

    def factory(self, space: str) -> str | None:
        size: str | None = self.recall("factory", space, usual=self.game.start_of(space).factory)
        return size

    def forces(self, space: str) -> dict[Force, int]:
        return dict(self.facts.get(("units", space), _first_forces(self.game).get(space, ())))

    def add(self, space: str, force: Force, count: int) -> None:
        forces = self.forces(space)
        forces[force] = forces.get(force, 0) + count
        self.facts["units", space] = tuple(entry for entry in forces.items() if entry[1] > 0)

    def kinds_in(self, space: str) -> Iterable[Force]:
        changed = self.facts.get(("units", space))
        return _first_forces(self.game).get(space, ()) if changed is None else (force for force, _ in changed)

    def all_forces(self) -> Iterator[tuple[str, Force, int]]:
        return ((space, *entry) for space in self.game.map.spaces for entry in self.forces(space).items())

    # Powers

    def cash(self, power: str) -> int:
        return int(self.recall("cash", power, usual=self.game.powers[power].money))

    def pay(self, power: str, amount: int) -> None:
        """A treasury never goes below 0. A negative amount is a gain."""
        self.note("cash", power, value=max(0, self.cash(power) - amount), usual=self.game.powers[power].money)

    def stock(self, power: str, resource: str) -> int:
        if resource == MONEY:
            return self.cash(power)
        first = next(each.stocks[power] for each in self.game.every(Resource) if each.name == resource)
        return int(self.recall("stock", power, resource, usual=first))

    def gain(self, power: str, resource: str, amount: int) -> None:
        if resource == MONEY:
            self.pay(power, -amount)
        else:
            self.note("stock", power, resource, value=max(0, self.stock(power, resource) + amount))

    def advances(self, power: str) -> frozenset[str]:
        return frozenset(self.recall("advances", power, usual=self.game.powers[power].technologies))

    def learn(self, power: str, advance: str) -> None:
        self.note("advances", power, value=self.advances(power) | {advance})

    def relation(self, power: str, other: str) -> Relation:
        state: Relation = self.facts.get(relation_topic(power, other)) or self.game.starting_relation(
            power, other
        )
        return state

    def relation_kind(self, power: str, other: str) -> str:
        usual = self.game.starting_kind(power, other) or ""
        return str(self.recall("kind of", *relation_topic(power, other), usual=usual))

    def relate(self, power: str, other: str, relation: Relation, kind: str | None = None) -> None:
        usual = self.game.starting_kind(power, other) or ""
        self.note("kind of", *relation_topic(power, other), value=kind or "", usual=usual)
        self.note(
            *relation_topic(power, other), value=relation, usual=self.game.starting_relation(power, other)
        )

    def holds_capital(self, power: str) -> bool:
        capital = self.game.powers[power].capital
        return capital is None or self.owner(capital) == power

    def closed_canals(self, power: str) -> list[str]:
        allies = self.game.allies(power)
        canals = self.game.map.canals.items()
        return [
            name for name, canal in canals if any(self.owner(t) not in allies for t in canal.controlled_by)
        ]


@lru_cache(maxsize=8)
def _first_forces(game: Ruleset) -> dict[str, Counter[Force]]:
    forces: dict[str, Counter[Force]] = {}
    for stack in (stack for stack in game.stacks if stack.count):
        forces.setdefault(stack.space, Counter())[
            Force(stack.power, stack.unit, stack.minor is not None)
        ] += stack.count
    return forces
