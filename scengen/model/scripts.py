"""Scripts: events that happen, standing rules that hold while a condition does, and cards."""

from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from scengen.diagnostics import loose
from scengen.model.base import Colour, Count, Keyed, Many, Model, Name, Repeats, Word, invalid
from scengen.model.conditions import Condition
from scengen.model.dice import DIE_SIDES, Roll
from scengen.model.effects import Effect, Win
from scengen.model.modifiers import Modifier
from scengen.model.references import PowerName


class Moment(StrEnum):
    ROUND_START = "round-start"
    TURN_START = "turn-start"
    AFTER_COMBAT_MOVE = "after-combat-move"
    TURN_END = "turn-end"
    ROUND_END = "round-end"


def _times(value: Any) -> Any:
    return None if isinstance(value, str) and loose(value) == "always" else value


class Script(Model):
    title: str = ""
    text: str = ""
    """A line of flavour. What the script does is put into words by scengen."""
    ours: str = ""
    """A choice made where the rule set is silent."""
    differs: str = ""
    """How it falls short of the rule that it stands for. No engine is then said to enforce that rule."""
    clause: Name | None = None
    """The id under which `scengen rules` lists it. Several scripts may share one."""


class DieModifier(Model):
    """While its condition holds, this is added to an event's die."""

    amount: Annotated[int, Field(ge=-DIE_SIDES, le=DIE_SIDES)] = Field(alias="add")
    condition: Condition = Field(alias="if")


class Event(Script):
    """Something that happens at a moment, or that a power may bring about."""

    when: Word[Moment] = Moment.ROUND_START
    turn: PowerName | None = None
    """Whose turn, for a moment within one. By default, every power's."""
    condition: Condition = Field(default_factory=Condition, alias="if")
    roll: Roll = DIE_SIDES
    """The die faces on which it happens, written as `1-4`; held as the highest of them."""
    modifiers: Many[DieModifier] = ()
    effects: Many[Effect] = Field(default=(), alias="do")
    offered_to: PowerName | None = None
    """It does not happen by itself: this power may choose it, once at the start of each of its turns."""
    cost: Count = 0
    """What choosing it costs, whatever the roll."""
    group: Name | None = None
    """Of the offers of one group, a power may choose only one in a turn."""
    silent: bool = False
    """Players are not told of it."""
    times: Annotated[Repeats | None, BeforeValidator(_times)] = 1
    """How often it can happen: a number, or `always`, which is held as `None`."""

    @property
    def wins(self) -> bool:
        return any(isinstance(effect, Win) for effect in self.effects)

    @model_validator(mode="after")
    def _turn_fits_moment(self) -> Self:
        if self.turn is not None and self.when in (Moment.ROUND_START, Moment.ROUND_END):
            raise invalid(f"{self.when} is in no power's turn", "write `when: turn-start`, or delete `turn`")
        if self.offered_to is None and (self.cost or self.group):
            raise invalid("only an offer has a `cost` or a `group`", "add `offered_to:` with a power")
        if self.offered_to is not None and self.model_fields_set & {"when", "turn"}:
            raise invalid("an offer is made at the start of its power's turn", "delete `when` and `turn`")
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
