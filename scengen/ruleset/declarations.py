"""The things that rules are about: units, powers, the phases of a turn, and the starting position."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from scengen.ruleset.abilities import (
    Ability,
    AntiAir,
    Described,
    Figures,
    National,
    Produces,
    Taken,
    Transports,
)
from scengen.ruleset.geography import Domain
from scengen.ruleset.node import Node

A = TypeVar("A", bound=Described)


class Phase(StrEnum):
    INCOME = "Income"
    RESEARCH = "Research"
    PURCHASE = "Purchase"
    COMBAT_MOVE = "Combat move"
    BATTLES = "Battles"
    NON_COMBAT_MOVE = "Non-combat move"
    PLACEMENT = "Placement"


@dataclass(frozen=True)
class ImageFile(Node):
    name: str
    folders: tuple[Path, ...]
    """Where to look for it."""


@dataclass(frozen=True)
class UnitLook(Node):
    """How a unit is shown and named. None of it changes play."""

    plural: str
    picture: str | ImageFile | None
    """None if the game names none, so that the unit's name, or an imported map's art, decides."""
    text: str
    composition: Mapping[str, int]
    like: str | None = None
    """The unit that it is based on, whose picture serves if it has none."""
    national: Mapping[str, str | ImageFile] = field(default_factory=dict)
    """The pictures of the powers that have their own."""


@dataclass(frozen=True)
class Unit(Node):
    domain: Domain
    cost: int | None
    """Its usual price. What each power pays is in `Ruleset.prices`."""
    attack: int
    defence: int
    move: int
    size: int
    """The room that it takes on a transport."""
    abilities: tuple[Ability, ...]
    look: UnitLook = field(compare=False)

    def ability(self, kind: type[A]) -> A | None:
        return next((each for each in self.abilities if isinstance(each, kind)), None)

    def has(self, kind: type[Described]) -> bool:
        return self.ability(kind) is not None

    def every(self, kind: type[A]) -> list[A]:
        return [each for each in self.abilities if isinstance(each, kind)]

    def figures(self, power: str | None) -> Figures:
        national = self.ability(National)
        own = national.figures.get(power or "") if national else None
        return own or Figures(self.attack, self.defence, self.move)

    @property
    def fate(self) -> str | None:
        """What becomes of it with its territory, if it is no combatant."""
        taken = self.ability(Taken)
        return taken.fate if taken else "captured" if self.has(AntiAir) or self.has(Produces) else None

    @property
    def is_warship(self) -> bool:
        return self.domain is Domain.SEA and not self.has(Transports)


@dataclass(frozen=True)
class Power(Node):
    side: str
    capital: str | None
    money: int
    technologies: tuple[str, ...]
    adjective: str
    colour: str
    """As `#rrggbb`."""
    roundel: tuple[str, ...]


@dataclass(frozen=True)
class Start(Node):
    """One space at the start of the game, without its units."""

    owner: str | None = None
    value: int = 0
    factory: str | None = None
    air_base: str | None = None
    naval_bases: tuple[str, ...] = ()
    """The sea zone that each base faces."""


@dataclass(frozen=True)
class Stack(Node):
    """Units of one kind and one owner in one space, at the start of the game."""

    space: str
    unit: str
    count: int
    power: str | None
    """Who commands them: for a minor nation's units its controller, for a neutral's `None`."""
    minor: str | None = None
    formation: str | None = None
    """The key of the named counter that it is."""


@dataclass(frozen=True)
class About(Node):
    """What a game says of itself."""

    title: str
    """Without those of its variants."""
    version: str
    description: str
    credits: tuple[str, ...]
    variants: tuple[tuple[str, str], ...]
    """The title and description of each."""


@dataclass(frozen=True)
class Opaque(Node):
    """Rules in one target's own format, which only that target understands. An imported game has them."""

    target: str
    content: object = field(repr=False)
    parts: Mapping[str, tuple[str, str]]
    """The title and text of each kind of rule in it, by the id of its clause."""
    notes: tuple[str, ...] = ()
    """The paragraphs of its author's own notes."""
