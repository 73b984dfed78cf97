"""The spaces of a board and the links between them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from scengen.ruleset.grid import HexGrid
from scengen.ruleset.node import Node


class Domain(StrEnum):
    LAND = "land"
    SEA = "sea"
    AIR = "air"


@dataclass(frozen=True)
class Canal(Node):
    """Ships pass between two sea zones only if their side held all of some land when the turn began."""

    joins: tuple[str, str]
    controlled_by: tuple[str, ...]


@dataclass(frozen=True)
class Geography(Node):
    territories: tuple[str, ...]
    sea_zones: tuple[str, ...]
    links: tuple[tuple[str, str], ...]
    """Every border and coastline as it was written, without canals."""
    impassable: frozenset[str]
    canals: Mapping[str, Canal]
    regions: Mapping[str, tuple[str, ...]]
    convoy_routes: Mapping[str, tuple[str, ...]]
    """From one port, through sea zones, to the other."""
    wraps: bool
    grid: HexGrid | None = None

    @cached_property
    def spaces(self) -> tuple[str, ...]:
        return (*self.territories, *self.sea_zones)

    def is_sea(self, space: str) -> bool:
        return space in self._seas

    def is_passable(self, space: str) -> bool:
        return space not in self.impassable

    @cached_property
    def _seas(self) -> frozenset[str]:
        return frozenset(self.sea_zones)
