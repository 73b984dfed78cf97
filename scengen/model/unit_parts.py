"""The entries inside a unit's."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from scengen.model.base import Change, Count, Model, Name, Positive, Word, invalid
from scengen.model.references import Units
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
        return can.Sways(units, bool(self.enemies), self.role, bonus, self.number, at=self.span)


class OpeningFire(Model):
    """Fire at chosen kinds of unit before the first round. The unit then fights as usual."""

    strength: Positive
    targets: Units = Field(alias="at", min_length=1)
    shots: FewDice = 1
    role: Roles = Field(default="defence", alias="on")

    def meaning(self) -> can.OpeningFire:
        return can.OpeningFire(self.strength, self.shots, tuple(dict.fromkeys(self.targets)), self.role)


class Dice(Model):
    """A number for both, or one for each."""

    attack: FewDice = 1
    defence: FewDice = 1

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"attack": value, "defence": value}
