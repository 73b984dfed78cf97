"""What a rule can ask about the game: one closed set of questions, each with its meaning."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from scengen.ruleset.node import Node

Relation: TypeAlias = Literal["war", "peace", "alliance"]
Topic: TypeAlias = tuple[
    Literal["event", "owner", "units", "factory", "advances", "cash", "relation", "counter", "option"], str
]
"""One thing that play can change, such as `("owner", space)` or `("advances", power)`."""
Circle: TypeAlias = Literal["own", "friends", "allies", "enemies"]
"""Some powers themselves; they and their allies of the moment; only those allies; or their enemies of the moment."""
ANY_RELATION: Topic = ("relation", "")


def relation_topic(power: str, other: str) -> Topic:
    return "relation", "\n".join(sorted((power, other)))  # no name has a line break


class Situation(Protocol):
    """A game at one moment."""

    @property
    def round(self) -> int: ...
    @property
    def season(self) -> str | None: ...
    def is_in_effect(self, event: str) -> bool: ...
    def owner(self, space: str) -> str | None: ...
    def factory(self, space: str) -> str | None: ...
    def kinds_in(self, space: str) -> Iterable[tuple[str | None, str, bool, bool]]:
        """The power and unit of each force there come first."""

    def advances(self, power: str) -> frozenset[str]: ...
    def cash(self, power: str) -> int: ...
    def relation(self, power: str, other: str) -> Relation: ...

    def relation_kind(self, power: str, other: str) -> str: ...

    def count(self, counter: str) -> int: ...

    def is_chosen(self, option: str) -> bool: ...


@dataclass(frozen=True)
class Question(Node, ABC):
    """What every condition can do."""

    @abstractmethod
    def holds(self, now: Situation) -> bool: ...

    @abstractmethod
    def topics(self) -> Iterator[Topic]:
        """All that its answer depends on, but for the date."""


@dataclass(frozen=True)
class InEffect(Question):
    """An event has happened, and has not been cancelled."""

    event: str

    def holds(self, now: Situation) -> bool:
        return now.is_in_effect(self.event)

    def topics(self) -> Iterator[Topic]:
        yield "event", self.event


@dataclass(frozen=True)
class InRounds(Question):
    first: int | None
    last: int | None

    def holds(self, now: Situation) -> bool:
        return (self.first or 1) <= now.round and (self.last is None or now.round <= self.last)

    def topics(self) -> Iterator[Topic]:
        yield from ()


@dataclass(frozen=True)
class InSeason(Question):
    seasons: tuple[str, ...]

    def holds(self, now: Situation) -> bool:
        return now.season in self.seasons

    def topics(self) -> Iterator[Topic]:
        yield from ()


@dataclass(frozen=True)
class Holdings(Node):
    """A number: the points of those spaces that one of the powers holds, times a factor."""

    powers: tuple[str, ...]
    points: Mapping[str, int]
    times: int = 1
    circle: Circle = "own"

    def total(self, now: Situation) -> int:
        held = (n for space, n in self.points.items() if is_in_circle(now, now.owner(space), self))
        return self.times * sum(held)


@dataclass(frozen=True)
class AtLeast(Question):
    """A sum reaches a bound. Terms with a negative factor compare one group of powers with another."""

    terms: tuple[Holdings, ...]
    bound: int

    def holds(self, now: Situation) -> bool:
        return sum(term.total(now) for term in self.terms) >= self.bound

    def topics(self) -> Iterator[Topic]:
        yield from (("owner", space) for term in self.terms for space in term.points)
        yield from [ANY_RELATION] if any(term.circle != "own" for term in self.terms) else []


@dataclass(frozen=True)
class Present(Question):
    """One of the powers has one of the units in one of the spaces."""

    powers: tuple[str, ...]
    spaces: tuple[str, ...]
    units: tuple[str, ...]
    circle: Circle = "own"

    def holds(self, now: Situation) -> bool:
        return any(
            force[1] in self.units and is_in_circle(now, force[0], self)
            for space in self.spaces
            for force in now.kinds_in(space)
        )

    def topics(self) -> Iterator[Topic]:
        yield from (("units", space) for space in self.spaces)
        yield from [ANY_RELATION] if self.circle != "own" else []


@dataclass(frozen=True)
class HoldsFactory(Question):
    """One of the powers holds one of the territories, and a factory of some size stands there."""

    powers: tuple[str, ...]
    land: tuple[str, ...]

    def holds(self, now: Situation) -> bool:
        return any(now.owner(each) in self.powers and now.factory(each) for each in self.land)

    def topics(self) -> Iterator[Topic]:
        for each in self.land:
            yield from (("owner", each), ("factory", each), ("units", each))  # units may come to raze it


def is_in_circle(now: Situation, power: str | None, test: Holdings | Present) -> bool:
    if power in test.powers:
        return test.circle in ("own", "friends")
    wanted = "war" if test.circle == "enemies" else "alliance"
    others = test.powers if test.circle != "own" else ()
    return power is not None and any(now.relation(power, each) == wanted for each in others)


@dataclass(frozen=True)
class Knows(Question):
    power: str
    advance: str

    def holds(self, now: Situation) -> bool:
        return self.advance in now.advances(self.power)

    def topics(self) -> Iterator[Topic]:
        yield "advances", self.power


@dataclass(frozen=True)
class AtWar(Question):
    """The powers of at least one pair are at war with each other."""

    pairs: tuple[tuple[str, str], ...]

    def holds(self, now: Situation) -> bool:
        return any(now.relation(*pair) == "war" for pair in self.pairs)

    def topics(self) -> Iterator[Topic]:
        yield from (relation_topic(*pair) for pair in self.pairs)


@dataclass(frozen=True)
class Allied(Question):
    """The powers of at least one pair are allied with each other."""

    pairs: tuple[tuple[str, str], ...]

    def holds(self, now: Situation) -> bool:
        return any(now.relation(*pair) == "alliance" for pair in self.pairs)

    def topics(self) -> Iterator[Topic]:
        yield from (relation_topic(*pair) for pair in self.pairs)


@dataclass(frozen=True)
class Related(Question):
    """The powers of at least one pair stand in a relation of this kind, or of one that is based on it."""

    pairs: tuple[tuple[str, str], ...]
    kind: str

    def holds(self, now: Situation) -> bool:
        return any(self.kind in (now.relation(*pair), now.relation_kind(*pair)) for pair in self.pairs)

    def topics(self) -> Iterator[Topic]:
        yield from (relation_topic(*pair) for pair in self.pairs)


@dataclass(frozen=True)
class Counted(Question):
    """A counter stands between two numbers, or at one of them."""

    counter: str
    least: int
    most: int | None

    def holds(self, now: Situation) -> bool:
        value = now.count(self.counter)
        return self.least <= value and (self.most is None or value <= self.most)

    def topics(self) -> Iterator[Topic]:
        yield "counter", self.counter


@dataclass(frozen=True)
class Chosen(Question):
    """The players have an optional rule on."""

    option: str

    def holds(self, now: Situation) -> bool:
        return now.is_chosen(self.option)

    def topics(self) -> Iterator[Topic]:
        yield "option", self.option


@dataclass(frozen=True)
class Combination(Question):
    parts: tuple["Condition", ...]

    def topics(self) -> Iterator[Topic]:
        for part in self.parts:
            yield from part.topics()


@dataclass(frozen=True)
class AllOf(Combination):
    def holds(self, now: Situation) -> bool:
        return all(part.holds(now) for part in self.parts)


@dataclass(frozen=True)
class AnyOf(Combination):
    def holds(self, now: Situation) -> bool:
        return any(part.holds(now) for part in self.parts)


@dataclass(frozen=True)
class NoneOf(Combination):
    def holds(self, now: Situation) -> bool:
        return not any(part.holds(now) for part in self.parts)


Condition: TypeAlias = (
    InEffect
    | InRounds
    | InSeason
    | AtLeast
    | Present
    | HoldsFactory
    | Knows
    | AtWar
    | Allied
    | Related
    | Counted
    | Chosen
    | AllOf
    | AnyOf
    | NoneOf
)
ALWAYS = AllOf(())


def holding(powers: tuple[str, ...], spaces: tuple[str, ...], count: int = 1) -> AtLeast:
    """The powers, between them, hold this many of the spaces."""
    return AtLeast((Holdings(powers, dict.fromkeys(spaces, 1)),), count)


def required(condition: Condition) -> Iterator[Condition]:
    """The parts that must each hold."""
    if isinstance(condition, AllOf):
        for part in condition.parts:
            yield from required(part)
    else:
        yield condition
