"""How powers stand to each other, and rules about one power's land and units."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from scengen.ruleset.conditions import Relation
from scengen.ruleset.node import Node

BLOCKADE_FACES = 3


@dataclass(frozen=True)
class RelationKind(Node):
    base: Relation
    may: Mapping[str, bool]
    """Where it differs from its base, by the keys of the YAML, such as `fly_over` or `take_over`."""


@dataclass(frozen=True)
class Relations(Node):
    kinds: Mapping[str, RelationKind]
    start: Mapping[frozenset[str], str]
    """The kind in which two powers begin. Others begin as their sides say."""


@dataclass(frozen=True)
class Confined(Node):
    """Until a script releases it, a power's units stay in some spaces, or out of them."""

    clause: str
    power: str
    spaces: tuple[str, ...]
    stays_in: bool
    option: str | None


@dataclass(frozen=True)
class Levies(Node):
    """A power places new units in any territory that it holds, even one just taken."""

    clause: str
    power: str
    most: int | None
    """It places none where it has this many."""


@dataclass(frozen=True)
class ConquersFor(Node):
    clause: str
    power: str
    heirs: Mapping[str, str]
    """By space, who gets it when this power takes it."""


@dataclass(frozen=True)
class Razes(Node):
    """A factory is destroyed when this power takes its territory."""

    clause: str
    power: str


@dataclass(frozen=True)
class HandsOver(Node):
    """At the end of its turn, a power's units in some spaces become another's."""

    clause: str
    power: str
    heir: str
    spaces: tuple[str, ...]
    units: tuple[str, ...]


@dataclass(frozen=True)
class Recruiting(Node):
    """Some units of some powers join whoever takes their territory, if both lists name the taker."""

    units: tuple[str, ...]
    from_powers: Mapping[str, tuple[str, ...]]
    in_land: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class BlockadeZones(Node):
    zones: tuple[str, ...]
    immune: tuple[str, ...]
    rolls: bool
    """Each point is a die, which costs what it shows if that is at most `BLOCKADE_FACES`."""


@dataclass(frozen=True)
class Homelands(Node):
    owners: Mapping[str, str]
    """Territories that start in other hands than those of the power to which they return when freed."""


@dataclass(frozen=True)
class Outputs(Node):
    """For units that are factories."""

    limits: Mapping[str, int]
    """In place of these territories' values."""
    homes: tuple[str, ...]
    """There is no limit here for the first owner."""


RealmRule: TypeAlias = (
    Relations
    | Confined
    | Levies
    | ConquersFor
    | Razes
    | HandsOver
    | Recruiting
    | BlockadeZones
    | Homelands
    | Outputs
)
