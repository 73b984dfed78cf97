"""Factories, air bases and naval bases. Where they stand at the start is in each space's `Start`."""

from collections.abc import Mapping
from dataclasses import dataclass

from scengen.ruleset.node import Node


@dataclass(frozen=True)
class Size(Node):
    """One size of a building."""

    name: str
    """What players call it."""
    picture: str
    cost: int | None
    upgrade_cost: int | None
    """The price of making one out of the size before it."""


@dataclass(frozen=True)
class FactorySize(Size):
    least_value: int
    builds: tuple[str, ...]
    builds_everything: bool
    sites: tuple[str, ...]
    """The territories where one may be bought."""
    has_named_sites: bool
    """Its sites are fewer than all the land that is worth enough."""
    unlimited: bool


@dataclass(frozen=True)
class Factories(Node):
    sizes: Mapping[str, FactorySize]
    """From the smallest to the largest."""
    standing: Mapping[str, str]
    """The size of the factory in each territory that starts with one."""
    home_sites: Mapping[str, tuple[str, ...]]
    """By power, the territories that take any number of its new units."""
    one_home_site_a_turn: bool
    repair_cost: int
    most_damage_per_value: int


@dataclass(frozen=True)
class AirBaseSize(Size):
    capacity: int


@dataclass(frozen=True)
class AirBases(Node):
    sizes: Mapping[str, AirBaseSize]
    standing: Mapping[str, str]
    aircraft: tuple[str, ...]
    """The units that take up room at a base."""
    fighters: tuple[str, ...]
    bombers: tuple[str, ...]
    defence_range: int
    defends_sea: bool
    attacks_need_base: bool
    repair_cost: int


@dataclass(frozen=True)
class NavalBases(Node):
    standing: tuple[tuple[str, str], ...]
    """The territory and sea zone of each."""
    cost: int
    closed_at_damage: int
    most_damage: int
    repair_cost: int
