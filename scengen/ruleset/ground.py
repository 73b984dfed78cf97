"""What the ground does to units: terrain, kinds of border, and railways."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations

from scengen.ruleset.node import Node


@dataclass(frozen=True)
class Terrain(Node):
    clause: str
    name: str
    spaces: tuple[str, ...]
    attack: Mapping[str, int]
    """By unit, what is added to its strength."""
    defence: Mapping[str, int]
    move_costs: Mapping[str, int]
    """By unit, the moves that entering takes, where that is more than one. Any move that is left will do."""
    stops_blitz: bool
    barred: tuple[str, ...]
    sign: str = field(compare=False)
    shift: int = 0
    """Columns of an odds table."""


@dataclass(frozen=True)
class BorderKind(Node):
    """Aircraft take no notice of it."""

    clause: str
    name: str
    links: tuple[tuple[str, str], ...]
    barred: tuple[str, ...]
    stops_attacks: bool
    attack: int
    """What is added to the strength of units that attack across it."""
    sign: str = field(compare=False)
    move_cost: int = 0
    """What is added to the cost of a move across it."""
    shift: int = 0
    """Columns of an odds table, if every attacker is across it."""


@dataclass(frozen=True)
class Railways(Node):
    """In the non-combat move, a ride between two stations is one move, if a side has held all that it passes."""

    lines: Mapping[str, tuple[str, ...]]

    def rides(self) -> Iterator[tuple[str, ...]]:
        """The stations of the shortest ride between each two that do not follow each other."""
        every = (
            line[first : last + 1]
            for line in self.lines.values()
            for first, last in combinations(range(len(line)), 2)
        )
        seen: set[frozenset[str]] = set()
        for ride in sorted(every, key=len):
            if (ends := frozenset((ride[0], ride[-1]))) not in seen and len(ends) == 2:
                seen.add(ends)
                yield from [ride] if len(ride) > 2 else []


@dataclass(frozen=True)
class Stacking(Node):
    """A power may move or place at most so many of these units, together, into one space."""

    most: int
    units: tuple[str, ...]


@dataclass(frozen=True)
class KamikazeZones(Node):
    """Before the enemy's battles, a power may spend attacks on enemy ships in these zones."""

    power: str
    zones: tuple[str, ...]
    attacks: int
    strength: int
    targets: tuple[str, ...]
