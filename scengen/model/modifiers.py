"""What a script can make hold for a time. Each modifier is known by its verb."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from scengen.model.base import Change, Many, Model, Word, invalid
from scengen.model.references import PowerName, UnitName
from scengen.model.selectors import Places, Powers
from scengen.model.units import Domain
from scengen.model.verbs import by_verb, verb


def _fixed(places: Places) -> Places:
    if places.changes_in_play:
        raise invalid("these places must not change in play", "name them, or use `original_land_of`")
    return places


FixedPlaces = Annotated[Places, AfterValidator(_fixed)]


class Manual(Model):
    """Players are told to do this themselves."""

    text: str = Field(alias="manual", min_length=1)


class Income(Model):
    """A power collects more, or less, each turn."""

    amount: Change = Field(alias="income")
    power: PowerName = Field(alias="for")


class Idle(Model):
    """Territories yield nothing to whoever holds them."""

    places: FixedPlaces = Field(alias="idle")


class Strength(Model):
    """Units fight better or worse. Low rolls hit, so "-1 on the roll" is strength +1."""

    amount: Change = Field(alias="strength")
    units: Many[UnitName] = Field(min_length=1)
    powers: Powers = Field(default_factory=Powers, alias="for")
    places: FixedPlaces = Field(default_factory=Places, alias="in")
    """Where the battle is."""
    role: Word[Literal["attack", "defence", "both"]] = Field(default="both", alias="on")


class Cost(Model):
    """Units cost more, or less, but at least 1."""

    amount: Change = Field(alias="cost")
    units: Many[UnitName] = Field(min_length=1)
    powers: Powers = Field(default_factory=Powers, alias="for")


class Forbid(Model):
    """Units may not `blitz` through the places, `attack` there, or `fight` there in attack or defence."""

    act: Word[Literal["blitz", "attack", "fight"]] = Field(alias="forbid")
    units: Many[UnitName] = ()
    """By default, all."""
    domain: Word[Domain] | None = None
    """Only units of this element."""
    powers: Powers = Field(default_factory=Powers, alias="for")
    places: FixedPlaces = Field(default_factory=Places, alias="in")
    against: PowerName | None = None
    """With `attack`: only attacks on this power's land and units."""


Modifier: TypeAlias = Annotated[
    Annotated[Income, verb("income")]
    | Annotated[Idle, verb("idle")]
    | Annotated[Strength, verb("strength")]
    | Annotated[Cost, verb("cost")]
    | Annotated[Forbid, verb("forbid")]
    | Annotated[Manual, verb("manual")],
    by_verb("income", "idle", "strength", "cost", "forbid", "manual"),
]
