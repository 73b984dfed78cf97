"""What it takes to build a unit, and to keep it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from scengen.ruleset.abilities.described import Described
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import a, amounts, force, listing

if TYPE_CHECKING:
    from scengen.ruleset.ruleset import Ruleset


@dataclass(frozen=True)
class Scarce(Described):
    clause, title = "unit.most", "How many a power may have"
    most: int

    def words(self, game: Ruleset, unit: str) -> str:
        return f"A power that has {self.most} cannot buy another."


@dataclass(frozen=True)
class BuiltIn(Described):
    clause, title = "unit.built-in", "Where units are raised"
    places: tuple[str, ...]
    """Spaces and regions."""

    def words(self, game: Ruleset, unit: str) -> str:
        return f"A new one may be placed only in {listing(self.places, 'or')}."


@dataclass(frozen=True)
class NeedsNoFactory(Described):
    clause, title, domain = "unit.no-factory", "Units that need no factory", Domain.LAND

    def words(self, game: Ruleset, unit: str) -> str:
        return "Each territory held since the turn began takes one new one a turn, with or without a factory."


@dataclass(frozen=True)
class Needs(Described):
    clause, title = "unit.needs", "Units that need others"
    units: tuple[str, ...]

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It is built only in a territory where its power has {listing(map(a, self.units), 'or')}."


@dataclass(frozen=True)
class UsesUp(Described):
    clause, title = "unit.uses-up", "Units that are made from others"
    units: Mapping[str, int]

    def words(self, game: Ruleset, unit: str) -> str:
        return f"Placing one uses up {force(game, self.units)} of its power in that space."


@dataclass(frozen=True)
class AlsoCosts(Described):
    clause, title = "unit.also-costs", "Prices in other resources"
    amounts: Mapping[str, int]

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It also costs {amounts(game, self.amounts)}."


@dataclass(frozen=True)
class Yields(Described):
    clause, title = "unit.yields", "Upkeep, and income from units"
    procedure = (
        "This is part of a power’s income. No store goes below 0, and no unit is lost for want of upkeep."
    )
    amounts: Mapping[str, int]
    """Upkeep is negative."""

    def words(self, game: Ruleset, unit: str) -> str:
        gains = {name: amount for name, amount in self.amounts.items() if amount > 0}
        costs = {name: -amount for name, amount in self.amounts.items() if amount < 0}
        parts = (
            f"{verb} {amounts(game, each)}" for verb, each in (("yields", gains), ("costs", costs)) if each
        )
        return f"Each turn it {listing(parts)}."
