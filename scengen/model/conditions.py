"""What a script can ask about the game. Conditions see the state at the start of their moment."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo

from scengen.diagnostics import loose
from scengen.model.base import Count, Many, Model, Positive, invalid
from scengen.model.modifiers import FixedPlaces
from scengen.model.references import AdvanceName, EventName, PowerName, SeasonName, UnitName, scope_of
from scengen.model.selectors import Powers


def _round(*, year_end: bool) -> BeforeValidator:
    def read(value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            return value
        if numbered := re.fullmatch(r"round ([0-9]{1,4})", loose(value)):
            return int(numbered[1])
        scope = scope_of(info)
        if scope is None or scope.calendar is None:
            raise invalid(
                f'"{value}" is not a round', "write it like `round 3`, or give the game a `calendar`"
            )
        number = scope.calendar.round_of(value, year_end=year_end)
        # A small bare number is a round that lacks its word, not a year long before the game.
        if number is None or (value.strip().isdigit() and int(value) < scope.calendar.first_year - 100):
            era = ", with BC or AD," if scope.calendar.starts_bc else ""
            remedy = f"write it like `{scope.calendar.date_of(1)}`{era} or `round 3`"
            raise invalid(f'"{value}" is not a date', remedy)
        return max(number, 0 if year_end else 1)

    return BeforeValidator(read)


class Controls(Model):
    """The powers, between them, hold the places."""

    who: Powers
    places: FixedPlaces = Field(alias="in")
    at_least: Positive | None = None
    """How many of the places. By default, all."""


class Occupies(Model):
    """A unit of one of the powers stands in one of the places."""

    who: Powers
    places: FixedPlaces = Field(alias="in")
    units: Many[UnitName] = ()
    """By default, any unit."""


class HasTechnology(Model):
    who: PowerName
    advance: AdvanceName


class Production(Model):
    """The territories that the powers hold are together worth this much."""

    who: Powers
    at_least: Count


class AtWar(Model):
    """One of some powers is at war with one of some others."""

    who: Powers
    enemies: Powers = Field(default_factory=Powers, alias="with")


class Outproduces(Model):
    """The territories of some powers are worth at least so many times those of some others."""

    who: Powers
    others: Powers = Field(alias="than")
    times: Annotated[int, Field(ge=1, le=10)] = 1


class Condition(Model):
    """Every key that is given must hold, so an empty condition always does."""

    happened: Many[EventName] = ()
    """These events have happened, and have not been cancelled."""
    first_round: Annotated[int, _round(year_end=False)] | None = Field(default=None, alias="from")
    """Written as `Summer 1942`, `1942` or `round 3`."""
    last_round: Annotated[int, _round(year_end=True)] | None = Field(default=None, alias="until")
    """The last date on which it holds."""
    seasons: Many[SeasonName] = Field(default=(), alias="season")
    """It is one of these seasons."""
    controls: Many[Controls] = ()
    occupies: Many[Occupies] = ()
    has_technology: Many[HasTechnology] = ()
    production: Many[Production] = ()
    at_war: Many[AtWar] = ()
    outproduces: Many[Outproduces] = ()
    any_of: Many["Condition"] = Field(default=(), alias="any")
    """At least one of these holds."""
    none_of: Many["Condition"] = Field(default=(), alias="not")
    """None of these holds."""

    def walk(self) -> Iterator["Condition"]:
        """This condition and every one inside it."""
        yield self
        for inner in (*self.any_of, *self.none_of):
            yield from inner.walk()
