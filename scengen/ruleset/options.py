"""What the players settle before a game starts."""

from dataclasses import dataclass

from scengen.ruleset.node import Node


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
