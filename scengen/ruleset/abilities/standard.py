"""The abilities that the standard units have."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from scengen.ruleset.abilities.described import Described
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import counted, force, listing, or_less

if TYPE_CHECKING:
    from scengen.ruleset.ruleset import Ruleset


@dataclass(frozen=True)
class TakesHits(Described):
    clause, title = "ordinary.hits", "Several hits"
    count: int

    def words(self, game: Ruleset, unit: str) -> str:
        when = "only at a base" if unit in game.mended_at_bases else "at the end of the turn"
        return f"It takes {self.count} hits to destroy, and is mended {when}."


@dataclass(frozen=True)
class Blitzes(Described):
    clause, title, domain = "ordinary.blitz", "Blitzing", Domain.LAND

    def words(self, game: Ruleset, unit: str) -> str:
        return "It may take an empty enemy territory and move on."


@dataclass(frozen=True)
class NeverAttacks(Described):
    clause, title = "ordinary.never-attacks", "Units that only defend"

    def words(self, game: Ruleset, unit: str) -> str:
        return "It does not move in the combat move."


@dataclass(frozen=True)
class Supports(Described):
    clause, title = "ordinary.support", "Support"
    units: tuple[str, ...]

    def words(self, game: Ruleset, unit: str) -> str:
        names = (f"other {name}" if name == unit else name for name in self.units)
        return f"In attack, each gives +1 to one {listing(names, 'or')}."


@dataclass(frozen=True)
class AntiAir(Described):
    clause, title, domain = "ordinary.anti-air", "Anti-aircraft fire", Domain.LAND
    procedure = (
        "Guns fire before the first round of a battle or a raid, and an aircraft that they hit does not fire."
    )
    strength: int
    shots: int | None = None
    """The most aircraft that one gun fires at."""
    targets: tuple[str, ...] = ()
    """Empty for all aircraft."""

    @property
    def is_limited(self) -> bool:
        return bool(self.shots or self.targets)

    def words(self, game: Ruleset, unit: str) -> str:
        aircraft = listing(self.targets, "or") if self.targets else "aircraft"
        limit = f", but at most {counted(self.shots, 'time')}" if self.shots else ""
        fate = "" if unit in game.fates_given else ", and is captured with its territory"
        return (
            f"It fires once at each attacking {aircraft}{limit}, and hits on {or_less(self.strength)}. "
            f"It moves only in the non-combat move{fate}."
        )


@dataclass(frozen=True)
class Raids(Described):
    clause, title, domain = "ordinary.raids", "Raids", Domain.AIR

    def words(self, game: Ruleset, unit: str) -> str:
        return "It may raid a building instead of fighting, for one die of damage."


@dataclass(frozen=True)
class Expended(Described):
    clause, title, domain = "ordinary.expended", "Weapons that are used up", Domain.AIR

    def words(self, game: Ruleset, unit: str) -> str:
        return "It only raids, and is used up."


@dataclass(frozen=True)
class LandsOnCarriers(Described):
    clause, title, domain = "ordinary.carriers", "Carriers", Domain.AIR

    def words(self, game: Ruleset, unit: str) -> str:
        return "It may land on a carrier." if game.units_with(Deck) else ""


@dataclass(frozen=True)
class Transports(Described):
    clause, title, domain = "ordinary.transports", "Transports", Domain.SEA
    procedure = (
        "A transport loads land units from a coast, sails, and unloads them into one territory. That is their "
        "whole move. Before a landing on an enemy coast, any battle in the sea zone must be won."
    )
    room: int

    def words(self, game: Ruleset, unit: str) -> str:
        by_size: dict[int, list[str]] = {}
        for name in game.units_in(Domain.LAND):
            if game.units[name].size <= self.room:
                by_size.setdefault(game.units[name].size, []).append(name)
        if len(by_size) == 1:
            ((size, names),) = by_size.items()
            return f"It carries {listing((force(game, {name: self.room // size}) for name in names), 'or')}."
        sizes = "; ".join(f"{listing(names, 'or')} {size}" for size, names in sorted(by_size.items()))
        return f"It has room for {self.room} points of cargo" + (f": {sizes}." if sizes else ".")


@dataclass(frozen=True)
class Deck(Described):
    clause, title, domain = "ordinary.carriers", "Carriers", Domain.SEA
    room: int

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It carries {self.room} aircraft."


@dataclass(frozen=True)
class Submerges(Described):
    clause, title, domain = "ordinary.submarines", "Submarines", Domain.SEA
    procedure = (
        "A submarine’s hits fall on ships only. An attacker’s first strike comes in each round, and a ship that it "
        "sinks does not fire back."
    )

    def words(self, game: Ruleset, unit: str) -> str:
        hunters = game.units_with(DetectsSubmarines)
        unless = f", unless an enemy {listing(hunters, 'or')} is there" if hunters else ""
        return f"It strikes first when it attacks, and may submerge{unless}."


@dataclass(frozen=True)
class DetectsSubmarines(Described):
    clause, title, domain = "ordinary.submarines", "Submarines", Domain.SEA

    def words(self, game: Ruleset, unit: str) -> str:
        hunts = game.units_with(Submerges)
        return "Enemy submarines lose their first strike, and cannot submerge." if hunts else ""


@dataclass(frozen=True)
class Bombards(Described):
    clause, title, domain = "ordinary.bombardment", "Bombardment", Domain.SEA
    procedure = "Only a ship that has not fought in this turn may bombard, from the sea zone of the landing."

    def words(self, game: Ruleset, unit: str) -> str:
        return "It fires once in support of a landing, at its attack. A unit that it hits does not fire back."
