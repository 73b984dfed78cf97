"""Further ways for a unit to fight."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from scengen.ruleset.abilities.described import Described
from scengen.ruleset.geography import Domain
from scengen.ruleset.node import Node
from scengen.ruleset.wording import a, counted, in_role, kinds, listing, or_less, signed

if TYPE_CHECKING:
    from scengen.ruleset.ruleset import Ruleset


Roles = Literal["attack", "defence", "both"]


@dataclass(frozen=True)
class Figures(Node):
    attack: int
    defence: int
    move: int


@dataclass(frozen=True)
class National(Described):
    clause, title = "unit.national", "National figures"
    figures: Mapping[str, Figures]
    """By power."""

    def words(self, game: Ruleset, unit: str) -> str:
        return " ".join(
            f"For {power} it has attack {each.attack}, defence {each.defence} and move {each.move}."
            for power, each in self.figures.items()
        )


@dataclass(frozen=True)
class Marine(Described):
    clause, title, domain = "unit.marine", "Marines", Domain.LAND
    bonus: int

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It attacks at {signed(self.bonus)} when it lands from the sea."


@dataclass(frozen=True)
class Sways(Described):
    """It changes the strength of other units in its battle."""

    clause, title = "unit.support", "Further support"
    procedure = "No unit gets the same support twice."
    units: tuple[str, ...]
    are_enemies: bool
    role: Roles
    """That of the unit which gives it."""
    bonus: int
    number: int
    needs: str | None = None
    """The advance without which a power's units do not give it."""
    doubled_by: str | None = None

    def words(self, game: Ruleset, unit: str) -> str:
        whose = "enemy" if self.are_enemies else "friendly"
        names = listing(self.units, "or") if self.number == 1 else kinds(game, self.units, last="or")
        itself = ", which may be itself" if unit in self.units and not self.are_enemies else ""
        text = (
            f"{in_role(self.role)}, each gives {signed(self.bonus)} to {self.number} {whose} {names}{itself}"
        )
        text += f", once its power has {game.advances[self.needs].in_a_sentence}." if self.needs else "."
        doubled = self.doubled_by and game.advances[self.doubled_by].in_a_sentence
        return f"{text} With {doubled}, it reaches twice as many." if doubled else text


@dataclass(frozen=True)
class OpeningFire(Described):
    clause, title = "unit.opening-fire", "Opening fire"
    procedure = "No unit is fired at twice by one kind of unit. One that is hit is lost, and does not fire."
    strength: int
    shots: int
    targets: tuple[str, ...]
    role: Roles
    every_round: bool = False

    def words(self, game: Ruleset, unit: str) -> str:
        which = "each" if self.every_round else "the first"
        return (
            f"{in_role(self.role)}, each fires {counted(self.shots, 'shot')} at "
            f"{kinds(game, self.targets, last='or')} before {which} round, and hits on {or_less(self.strength)}."
        )


@dataclass(frozen=True)
class StrikesFirst(Described):
    clause, title = "unit.first-strike", "First strike"

    def words(self, game: Ruleset, unit: str) -> str:
        hunters = game.detectors if game.units[unit].domain is not Domain.LAND else ()
        unless = f", unless an enemy {listing(hunters, 'or')} is there" if hunters else ""
        return f"When it attacks, it fires first in each round{unless}. A unit that it destroys does not fire back."


@dataclass(frozen=True)
class RollsDice(Described):
    clause, title = "unit.dice", "Several dice"
    attack: int
    defence: int

    def words(self, game: Ruleset, unit: str) -> str:
        if self.attack == self.defence:
            return f"It rolls {self.attack} dice, and each can hit."
        dice = "1 die" if self.attack == 1 else f"{self.attack} dice"
        return f"It rolls {dice} in attack and {self.defence} in defence."


@dataclass(frozen=True)
class Becomes(Described):
    clause, title = "unit.steps", "Step losses"
    unit: str

    def words(self, game: Ruleset, unit: str) -> str:
        return f"When it is lost in a round of battle, {a(self.unit)} takes its place, and fights on."


@dataclass(frozen=True)
class Suicide(Described):
    clause, title = "unit.suicide", "Suicide attacks"

    def words(self, game: Ruleset, unit: str) -> str:
        landing = ", and so needs no place to land" if game.units[unit].domain is Domain.AIR else ""
        return f"When it attacks, it is lost after the first round{landing}."


@dataclass(frozen=True)
class Taken(Described):
    clause, title, domain = "unit.when-taken", "Units that do not fight", Domain.LAND
    fate: Literal["captured", "destroyed"]

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It is never a loss in battle, and is {self.fate} when its territory is taken."
