"""The entries inside a unit's."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from scengen.model.base import Change, Count, Many, Model, Name, Positive, Word, invalid
from scengen.model.references import AdvanceName, PlaceName, Units
from scengen.ruleset import abilities as can

Roles = Word[Literal["attack", "defence", "both"]]
FewDice = Annotated[int, Field(ge=1, le=20)]


class National(Model):
    """What differs for one power's units of a kind."""

    attack: Count | None = None
    defence: Count | None = None
    move: Count | None = None
    picture: str | None = None
    image: Name | None = None

    def figures(self, usual: can.Figures) -> can.Figures:
        own = {key: getattr(self, key) for key in ("attack", "defence", "move")}
        return can.Figures(
            **{key: getattr(usual, key) if each is None else each for key, each in own.items()}
        )


class Support(Model):
    """A change to the strength of other units in the same battle."""

    friends: Units = Field(default=(), alias="to")
    enemies: Units = Field(default=(), alias="against")
    role: Roles = Field(default="both", alias="on")
    """Whether the unit that gives it is attacking or defending."""
    bonus: Change | None = None
    """By default, 1 to friends and -1 against enemies."""
    number: Positive = 1
    """How many units each one reaches."""
    needs: AdvanceName | None = None
    """Only a power with this advance gives it."""
    doubled_by: AdvanceName | None = None
    """With this advance, it reaches twice as many."""

    @model_validator(mode="after")
    def _has_one_aim(self) -> Self:
        if bool(self.friends) == bool(self.enemies):
            raise invalid(
                "a support needs either `to` or `against`", "for both, write a list of two supports"
            )
        return self

    def meaning(self) -> can.Sways:
        bonus = (-1 if self.enemies else 1) if self.bonus is None else self.bonus
        units = tuple(dict.fromkeys(self.friends or self.enemies))
        terms = self.role, bonus, self.number, self.needs, self.doubled_by
        return can.Sways(units, bool(self.enemies), *terms, at=self.span)


class OpeningFire(Model):
    """Fire at chosen kinds of unit before the first round. The unit then fights as usual."""

    strength: Positive
    targets: Units = Field(alias="at", min_length=1)
    shots: FewDice = 1
    role: Roles = Field(default="defence", alias="on")
    every_round: bool = False
    """It fires before each later round too."""

    def meaning(self) -> can.OpeningFire:
        targets = tuple(dict.fromkeys(self.targets))
        return can.OpeningFire(self.strength, self.shots, targets, self.role, self.every_round)


class Dice(Model):
    """A number for both, or one for each."""

    attack: FewDice = 1
    defence: FewDice = 1

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"attack": value, "defence": value}


class Factory(Model):
    """A unit at which new ones appear. `true` will do, or the number alone."""

    makes: Positive | None = None
    """How many units a turn. By default, as many as its territory is worth."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {} if str(value).lower() == "true" else {"makes": value}


class Damage(Model):
    """What raids can do to a unit. The number alone is `most`."""

    most: Positive
    works_up_to: Count | None = None

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"most": value}


class Construction(Model):
    """A unit that is placed without a factory, and of which a territory takes only so many."""

    kind: Name
    """Units of one kind are counted together."""
    per_turn: Positive = 1
    most: Positive = 1

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"kind": value}


class Site(Model):
    """What a new unit asks of its space."""

    least_value: Count = 0
    barred: Many[PlaceName] = Field(default=(), alias="not_in")
    homeland_only: bool = False

    def meaning(self) -> can.Sited | None:
        terms = self.least_value, self.barred, self.homeland_only
        return can.Sited(*terms) if any(terms) else None


class AirBattle(Model):
    attack: Count = 0
    defence: Count = 0
    escorts: bool = False
    intercepts: bool = False


class Raid(Model):
    bonus: Change = 0
    """What is added to its die of damage."""
    targets: Units = Field(default=(), alias="at")


class Reduced(Model):
    """Each is by default as on its front."""

    attack: Count | None = None
    defence: Count | None = None
    move: Count | None = None

    def figures(self, usual: can.Figures) -> can.Figures:
        return National(attack=self.attack, defence=self.defence, move=self.move).figures(usual)


Symbol = Literal[
    "infantry", "armour", "mechanised", "motorised", "cavalry", "artillery", "airborne", "mountain", "marine",
    "engineer", "anti-tank", "anti-air", "militia", "headquarters", "supply", "air",
]  # fmt: skip
Echelon = Literal["company", "battalion", "regiment", "brigade", "division", "corps", "army", "army-group"]
