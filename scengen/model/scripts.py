"""Scripts: events that happen, standing rules that hold while a condition does, and cards."""

import re
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from scengen.diagnostics import loose
from scengen.model.base import Colour, Keyed, Many, Model, Name, Positive, Word, invalid
from scengen.model.conditions import Condition
from scengen.model.effects import Effect
from scengen.model.modifiers import Modifier
from scengen.model.references import PowerName

DIE_SIDES = 6


class Moment(StrEnum):
    ROUND_START = "round-start"
    TURN_START = "turn-start"
    TURN_END = "turn-end"
    ROUND_END = "round-end"


def _highest_success(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if not (faces := re.fullmatch(r"1(?: *[-–] *([1-6]))?", value.strip())):
        raise invalid(
            f'"{value}" is not a range of die faces', "low rolls succeed: write `1`, or `1-2` up to `1-6`"
        )
    return int(faces[1] or 1)


def _times(value: Any) -> Any:
    return None if isinstance(value, str) and loose(value) == "always" else value


class Script(Model):
    title: str = ""
    text: str = ""
    """A line of flavour. What the script does is put into words by scengen."""
    ours: str = ""
    """A choice made where the rule set is silent."""
    clause: Name | None = None
    """The id under which `scengen rules` lists it. Several scripts may share one."""


class Event(Script):
    when: Word[Moment] = Moment.ROUND_START
    turn: PowerName | None = None
    """Whose turn, for `turn-start` and `turn-end`. By default, every power's."""
    condition: Condition = Field(default_factory=Condition, alias="if")
    roll: Annotated[int, BeforeValidator(_highest_success)] = DIE_SIDES
    """The die faces on which it happens, written as `1-4`; held as the highest of them."""
    effects: Many[Effect] = Field(default=(), alias="do")
    times: Annotated[Positive | None, BeforeValidator(_times)] = 1
    """How often it can happen: a number, or `always`, which is held as `None`."""

    @model_validator(mode="after")
    def _turn_fits_moment(self) -> Self:
        if self.turn is not None and self.when in (Moment.ROUND_START, Moment.ROUND_END):
            raise invalid(f"{self.when} is in no power's turn", "write `when: turn-start`, or delete `turn`")
        return self


class StandingRule(Script):
    """Its condition is tested at the start of each power's turn."""

    condition: Condition = Field(default_factory=Condition, alias="while")
    modifiers: Many[Modifier] = Field(alias="apply", min_length=1)


class Card(Script):
    effects: Many[Effect] = Field(alias="do", min_length=1)
    picture: str | None = None
    """One of the bundled pictures. By default, one that suits its first effect."""


class Deck(Model):
    """One card is drawn before the first power moves in each round. None comes twice until all have come."""

    colour: Colour | None = None
    cards: Keyed[Name, Card] = Field(min_length=1)
