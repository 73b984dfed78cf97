"""The things that a piece can do when it gets a command."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace

from scengen.vassal.language.expressions import (
    ALWAYS,
    NEVER,
    Expression,
    ListVariable,
    Lookup,
    Own,
    Value,
    Variable,
    sentence,
)
from scengen.vassal.language.selections import Pieces

_MOST_PASSES = 400


@dataclass(frozen=True)
class Set:
    target: Variable | Own
    value: Value


@dataclass(frozen=True)
class Store:
    """Change one entry of a table."""

    table: Lookup
    key: Value
    value: Value


@dataclass(frozen=True)
class Ask:
    """Ask the player for a number; `target` holds the suggestion and gets the answer."""

    target: Variable
    question: str


@dataclass(frozen=True)
class Report:
    html: Expression


@dataclass(frozen=True)
class Branch:
    condition: Expression
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Loop:
    """The engine gives up after 500 passes."""

    condition: Expression
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Call:
    """Run a routine. The name may be worked out in play."""

    routine: str | Variable


@dataclass(frozen=True)
class Tell:
    """Send a command to other pieces."""

    pieces: Pieces
    command: str


@dataclass(frozen=True)
class Create:
    """Make a copy of a palette piece, and give it a command."""

    path: tuple[tuple[str, str], ...]
    command: str


@dataclass(frozen=True)
class MoveTo:
    map_name: Value
    x: Value
    y: Value


@dataclass(frozen=True)
class Vanish:
    """The piece leaves the game, so no later step of its own runs."""


@dataclass(frozen=True)
class Hotkey:
    """Press a key of the module's, such as one that opens a window."""

    name: str


@dataclass(frozen=True)
class Press:
    """Press a key of one of the piece's own traits."""

    name: str


Action = Ask | Report | Branch | Loop | Call | Tell | Create | MoveTo | Vanish | Hotkey
Step = Set | Store | Press | Action
Steps = Step | Iterable["Steps"]


def flattened(steps: Steps) -> tuple[Step, ...]:
    if isinstance(steps, Iterable):
        return tuple(step for part in steps for step in flattened(part))
    return (steps,)


def when(condition: Expression, *steps: Steps) -> Steps:
    body = flattened(steps)
    if condition == NEVER or not body:
        return ()
    return body if condition == ALWAYS else Branch(condition, body)


def as_long_as(condition: Expression, *steps: Steps) -> Steps:
    return Loop(condition, flattened(steps))


def repeat(counter: Variable, times: Expression | int, *steps: Steps) -> Steps:
    return [Set(counter, times), as_long_as(counter > 0, Set(counter, counter - 1), steps)]


def for_each(item: Variable, items: Value, *steps: Steps) -> Steps:
    """Run the steps with `item` set to each id of a listing in turn."""
    left = ListVariable(f"{item.code}Left")
    if isinstance(items, str) and len(entries := items.split("]")[:-1]) > _MOST_PASSES:
        parts = (entries[at : at + _MOST_PASSES] for at in range(0, len(entries), _MOST_PASSES))
        return [for_each(item, "]".join([*part, ""]), steps) for part in parts]
    return [
        Set(left, items),
        as_long_as(left.differs(""), Set(item, left.first()), Set(left, left.rest()), steps),
    ]


def say(template: str, *values: Value) -> Step:
    return Report(sentence(template, *values))


def without(steps: tuple[Step, ...], calls: Container[Call]) -> tuple[Step, ...]:
    kept = (step for step in steps if not (isinstance(step, Call) and step in calls))
    return tuple(
        replace(step, steps=without(step.steps, calls)) if isinstance(step, Branch | Loop) else step
        for step in kept
    )
