"""What can hold for a time. Each says what it changes, whose and where; its script says for how long."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from scengen.ruleset.node import Node
from scengen.ruleset.wording import MONEY


@dataclass(frozen=True)
class Scope(Node):
    """Some units of some powers in some spaces."""

    units: tuple[str, ...]
    powers: tuple[str, ...]
    spaces: tuple[str, ...]
    area: str = field(compare=False)
    """What the spaces are called together, if anything."""


@dataclass(frozen=True)
class Income(Node):
    """A power collects more or less each turn. A loss beyond its income comes out of its treasury."""

    power: str
    amount: int
    resource: str = MONEY


@dataclass(frozen=True)
class Idle(Node):
    """These spaces yield nothing."""

    spaces: tuple[str, ...]


@dataclass(frozen=True)
class Strength(Node):
    scope: Scope
    amount: int
    role: Literal["attack", "defence", "both"]


@dataclass(frozen=True)
class Cost(Node):
    """A price never falls below 1."""

    units: tuple[str, ...]
    powers: tuple[str, ...]
    amount: int


@dataclass(frozen=True)
class Forbid(Node):
    scope: Scope
    act: Literal["blitz", "attack", "fight", "enter", "buy"]
    against: str | None
    """With `attack`: only attacks on this power's land and units."""


@dataclass(frozen=True)
class Close(Node):
    """No land unit or ship crosses these borders."""

    links: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class ByHand(Node):
    """Players are told to do something themselves."""

    text: str


Modifier: TypeAlias = Income | Idle | Strength | Cost | Forbid | Close | ByHand
