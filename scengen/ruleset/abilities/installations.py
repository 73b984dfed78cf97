"""Units that are factories, bases and other buildings, and the war in the air over them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from scengen.ruleset.abilities.described import Described
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import a, counted, kinds, listing, signed

if TYPE_CHECKING:
    from scengen.ruleset.ruleset import Ruleset


@dataclass(frozen=True)
class Produces(Described):
    clause, title, domain = "unit.factory", "Factories", Domain.LAND
    procedure = (
        "New units appear at a factory that their power has held since the turn began, and ships beside one. A factory "
        "never fights, is taken with its territory, and makes one unit less for each point of damage."
    )
    most: int | None
    """None is as many as its territory's output."""

    def words(self, game: Ruleset, unit: str) -> str:
        output = counted(self.most, "unit") if self.most else "as many units as its territory is worth"
        return f"It makes {output} a turn."


@dataclass(frozen=True)
class Damageable(Described):
    clause, title = "unit.damage", "Damage from raids"
    most: int
    works_up_to: int | None

    def words(self, game: Ruleset, unit: str) -> str:
        stops = "" if self.works_up_to is None else f", and does not work with more than {self.works_up_to}"
        return f"It takes up to {counted(self.most, 'point')} of damage{stops}."


@dataclass(frozen=True)
class GuardsItself(Described):
    clause, title = "unit.own-guns", "Buildings with their own guns"

    def words(self, game: Ruleset, unit: str) -> str:
        return "It fires once at each aircraft that raids it, and hits on 1."


@dataclass(frozen=True)
class Construction(Described):
    clause, title = "unit.construction", "Buildings"
    kind: str
    per_turn: int
    most: int

    def words(self, game: Ruleset, unit: str) -> str:
        others = [name for name, each in game.abilities(Construction).items() if each.kind == self.kind]
        together = f", counting {kinds(game, others)} together" if len(others) > 1 else ""
        return (
            f"It needs no factory. A territory takes {self.per_turn} a turn and {self.most} in all{together}."
        )


@dataclass(frozen=True)
class Sited(Described):
    clause, title = "unit.site", "Where buildings may stand"
    least_value: int
    barred: tuple[str, ...]
    """Spaces and regions."""
    is_for_homeland: bool

    def words(self, game: Ruleset, unit: str) -> str:
        needs = [
            *([f"is worth at least {self.least_value}"] if self.least_value else []),
            *(["its power held at the start"] if self.is_for_homeland else []),
            *([f"is not {listing(game.expand(self.barred), 'or')}"] if self.barred else []),
        ]
        return f"A new one needs a space that {', and that '.join(needs)}."


@dataclass(frozen=True)
class CapturedAs(Described):
    clause, title = "unit.captured-as", "Units that change when captured"
    unit: str

    def words(self, game: Ruleset, unit: str) -> str:
        return f"When it is captured, it becomes {a(self.unit)}."


@dataclass(frozen=True)
class Scrambles(Described):
    clause, title, domain = "unit.scrambles", "Scrambling", Domain.AIR
    reach: int

    def words(self, game: Ruleset, unit: str) -> str:
        return f"From a working air base, it may join the defence up to {counted(self.reach, 'space')} away."


@dataclass(frozen=True)
class Runway(Described):
    clause, title = "unit.runway", "Units that are air bases"
    most: int

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It is an air base, from which up to {self.most} aircraft may scramble."


@dataclass(frozen=True)
class Dogfights(Described):
    clause, title, domain = "unit.air-battle", "Air battles", Domain.AIR
    procedure = "In a game that has them, an air battle comes before each raid."
    attack: int
    defence: int
    escorts: bool
    intercepts: bool

    def words(self, game: Ruleset, unit: str) -> str:
        roles = [word for word, does in (("escort", self.escorts), ("intercept", self.intercepts)) if does]
        may = f" It may {listing(roles)} raiders." if roles else ""
        return f"In an air battle it attacks at {self.attack} and defends at {self.defence}.{may}"


@dataclass(frozen=True)
class RaidTerms(Described):
    clause, title = "unit.raid-terms", "Raids of particular aircraft"
    bonus: int
    targets: tuple[str, ...]

    def words(self, game: Ruleset, unit: str) -> str:
        aim = f" It may raid only {kinds(game, self.targets)}." if self.targets else ""
        return f"Its raid does one die{f' {signed(self.bonus)}' if self.bonus else ''} of damage.{aim}"


@dataclass(frozen=True)
class Blockades(Described):
    clause, title = "unit.blockade", "Units that blockade"
    strength: int

    def words(self, game: Ruleset, unit: str) -> str:
        return f"It counts {self.strength} towards a blockade."
