"""What a script can do. An effect happens once; a modifier holds for a time. Each is known by its verb."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Discriminator, Field, Tag

from scengen.loader.nodes import key_form
from scengen.model.base import Change, Keyed, Many, Model, Positive, Word
from scengen.model.references import AdvanceName, EventName, PowerName, SideName, SpaceName, UnitName
from scengen.model.selectors import Places, Powers


class Place(Model):
    """New units appear."""

    units: Keyed[UnitName, Positive] = Field(alias="place", min_length=1)
    space: SpaceName = Field(alias="in")
    power: PowerName = Field(alias="for")


class Remove(Model):
    """Units leave the game, as many of them as are there."""

    units: Keyed[UnitName, Positive] = Field(alias="remove", min_length=1)
    space: SpaceName = Field(alias="in")
    power: PowerName = Field(alias="for")


class Give(Model):
    """Territories change hands."""

    places: Places = Field(alias="give")
    power: PowerName = Field(alias="to")


class Money(Model):
    """A treasury gains or loses, but does not go below 0."""

    amount: Change = Field(alias="money")
    power: PowerName = Field(alias="for")


class Technology(Model):
    """A power gains an advance."""

    advance: AdvanceName = Field(alias="technology")
    power: PowerName = Field(alias="for")


class Cancel(Model):
    """An event no longer counts as having happened."""

    event: EventName = Field(alias="cancel")


class Win(Model):
    side: SideName = Field(alias="win")


class Manual(Model):
    """Players are told to do this themselves."""

    text: str = Field(alias="manual", min_length=1)


class Income(Model):
    """A power collects more, or less, each turn."""

    amount: Change = Field(alias="income")
    power: PowerName = Field(alias="for")


class Strength(Model):
    """Units fight better or worse. Low rolls hit, so "-1 on the roll" is strength +1."""

    amount: Change = Field(alias="strength")
    units: Many[UnitName] = Field(min_length=1)
    powers: Powers = Field(default_factory=Powers, alias="for")
    places: Places = Field(default_factory=Places, alias="in")
    """Where the battle is."""
    role: Word[Literal["attack", "defence", "both"]] = Field(default="both", alias="on")


class Cost(Model):
    """Units cost more, or less, but at least 1."""

    amount: Change = Field(alias="cost")
    units: Many[UnitName] = Field(min_length=1)
    powers: Powers = Field(default_factory=Powers, alias="for")


class Forbid(Model):
    """Units may not blitz through the places, or may not attack there."""

    act: Word[Literal["blitz", "attack"]] = Field(alias="forbid")
    units: Many[UnitName] = ()
    """By default, all."""
    powers: Powers = Field(default_factory=Powers, alias="for")
    places: Places = Field(default_factory=Places, alias="in")


def _by_verb(*verbs: str) -> Discriminator:
    def verb_of(value: Any) -> str | None:
        if isinstance(value, Model):
            return f"<{type(value).__name__.lower()}>"
        keys = [key_form(str(key)) for key in value] if isinstance(value, dict) else []
        return next((f"<{key}>" for key in keys if key in verbs), None)

    return Discriminator(
        verb_of,
        custom_error_type="invalid-value",
        custom_error_message="this step has no verb that belongs here",
        custom_error_context={"help": "start it with one of: " + ", ".join(verbs)},
    )


# The tags have brackets so that an error's path never confuses one with a key.
Effect: TypeAlias = Annotated[
    Annotated[Place, Tag("<place>")]
    | Annotated[Remove, Tag("<remove>")]
    | Annotated[Give, Tag("<give>")]
    | Annotated[Money, Tag("<money>")]
    | Annotated[Technology, Tag("<technology>")]
    | Annotated[Cancel, Tag("<cancel>")]
    | Annotated[Win, Tag("<win>")]
    | Annotated[Manual, Tag("<manual>")],
    _by_verb("place", "remove", "give", "money", "technology", "cancel", "win", "manual"),
]
Modifier: TypeAlias = Annotated[
    Annotated[Income, Tag("<income>")]
    | Annotated[Strength, Tag("<strength>")]
    | Annotated[Cost, Tag("<cost>")]
    | Annotated[Forbid, Tag("<forbid>")]
    | Annotated[Manual, Tag("<manual>")],
    _by_verb("income", "strength", "cost", "forbid", "manual"),
]
