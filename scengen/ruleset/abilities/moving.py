"""How a unit helps others to move or mend, and what limits its own movement."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from scengen.ruleset.abilities.described import Described
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import amounts, kinds, listing, signed

if TYPE_CHECKING:
    from scengen.ruleset.ruleset import Ruleset


@dataclass(frozen=True)
class Lifts(Described):
    clause, title = "unit.lifts", "Air and land transport"
    procedure = (
        "The two start in the same space, before either has moved. The ride is the passenger’s whole move."
    )
    units: tuple[str, ...]

    def words(self, game: Ruleset, unit: str) -> str:
        drop = ", also into a battle" if game.units[unit].domain is Domain.AIR else ""
        return f"It may carry one {listing(self.units, 'or')} along{drop}."


@dataclass(frozen=True)
class SlipsThrough(Described):
    clause, title, domain = "unit.slips-through", "Exceptions at straits", Domain.SEA
    canals: tuple[str, ...]

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It passes {listing(self.canals)} whoever holds the land."


@dataclass(frozen=True)
class GivesMove(Described):
    clause, title = "unit.gives-move", "Movement from a base"
    procedure = "A unit gets only the largest such bonus. Ships also get it from the shore."
    bonuses: Mapping[str, int]

    def words(self, game: Ruleset, unit: str) -> str:
        gains = (f"{kinds(game, [name])} move {signed(bonus)}" for name, bonus in self.bonuses.items())
        return f"If they start their turn with it, friendly {listing(gains)}."


@dataclass(frozen=True)
class Repairs(Described):
    clause, title = "unit.repairs", "Repair at a base"
    procedure = "Ships are also mended from the shore."
    units: tuple[str, ...]

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It mends friendly {kinds(game, self.units)} that end their own turn with it."


@dataclass(frozen=True)
class StackLimit(Described):
    clause, title = "unit.stack-limit", "How many in a space"
    most: int

    def words(self, game: Ruleset, unit: str) -> str:
        return f"A power may move or place at most {self.most} into one space."


@dataclass(frozen=True)
class Fuel(Described):
    clause, title = "unit.fuel", "Fuel"
    procedure = "A unit cannot move without its fuel."
    amounts: Mapping[str, int]

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It uses {amounts(game, self.amounts)} for each move that it spends."
