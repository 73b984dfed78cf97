"""What a game counts beside money."""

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
