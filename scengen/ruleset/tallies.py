"""What a game counts beside money, and what its players settle before it starts."""

from collections.abc import Mapping
from dataclasses import dataclass

from scengen.ruleset.node import Node


@dataclass(frozen=True)
class Resource(Node):
    """Powers collect it with their income. It stays theirs when their capital falls."""

    clause: str
    name: str
    stocks: Mapping[str, int]
    """What each power starts with."""
    sources: Mapping[str, int]
    """What each territory yields."""


@dataclass(frozen=True)
class Track(Node):
    """A number from 0 to `most` that belongs to no power."""

    clause: str
    name: str
    start: int
    most: int


@dataclass(frozen=True)
class OptionalRule(Node):
    clause: str
    name: str
    is_on: bool
    """Unless the players say otherwise."""


@dataclass(frozen=True)
class LowLuck(Node):
    """Players may agree that a volley scores its total strength divided by the die, and rolls only for the rest."""

    clause: str
    name: str
    is_on: bool


@dataclass(frozen=True)
class Bids(Node):
    """Players may agree to give a power money for extra starting units."""

    clause: str
    name: str
