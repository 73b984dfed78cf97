"""What a script can ask about the game. Conditions see the state at the start of their moment."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, ValidationInfo, model_validator

from scengen.diagnostics import loose, span_of, suggest
from scengen.model.base import Many, Model, invalid
from scengen.model.questions import (
    Allied,
    AtWar,
    Chosen,
    Controls,
    Counted,
    HasFactory,
    HasTechnology,
    Occupies,
    Outproduces,
    Outscores,
    Production,
    Related,
    Scores,
    Test,
)
from scengen.model.references import (
    UNKNOWN_NAME,
    EventName,
    SeasonName,
    scope_of,
)
from scengen.ruleset import Ruleset
from scengen.ruleset import conditions as core
from scengen.ruleset.wording import listing


def _round(*, year_end: bool) -> BeforeValidator:
    def read(value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            return value
        earliest = 0 if year_end else 1
        if numbered := re.fullmatch(r"round ([0-9]{1,4})", loose(value)):
            return max(int(numbered[1]), earliest)
        scope = scope_of(info)
        if scope is None or scope.calendar is None:
            raise invalid(
                f'"{value}" is not a round', "write it like `round 3`, or give the game a `calendar`"
            )
        number = scope.calendar.round_of(value, year_end=year_end)
        # A small bare number is a round that lacks its word, not a year long before the game.
        if number is None or (value.strip().isdigit() and int(value) < scope.calendar.first_year - 100):
            era = ", with BC or AD," if scope.calendar.starts_bc else ""
            remedy = f"write it like `{scope.calendar.meaning().date_of(1)}`{era} or `round 3`"
            raise invalid(f'"{value}" is not a date', remedy)
        return max(number, earliest)

    return BeforeValidator(read)


RoundNumber = Annotated[int, _round(year_end=False)]


class Condition(Model):
    """Every key that is given must hold, so an empty condition always does. The name of one of the scenario's
    `conditions` stands for that condition."""

    happened: Many[EventName] = ()
    """These events have happened, and have not been cancelled."""
    first_round: RoundNumber | None = Field(default=None, alias="from")
    """Written as `Summer 1942`, `1942` or `round 3`."""
    last_round: Annotated[int, _round(year_end=True)] | None = Field(default=None, alias="until")
    """The last date on which it holds."""
    seasons: Many[SeasonName] = Field(default=(), alias="season")
    """It is one of these seasons."""
    controls: Many[Controls] = ()
    occupies: Many[Occupies] = ()
    has_factory: Many[HasFactory] = ()
    has_technology: Many[HasTechnology] = ()
    production: Many[Production] = ()
    at_war: Many[AtWar] = ()
    allied: Many[Allied] = ()
    related: Many[Related] = ()
    outproduces: Many[Outproduces] = ()
    victory_points: Many[Scores] = ()
    """In a game that gives none, each point of a territory's value counts as one."""
    outscores: Many[Outscores] = ()
    counter: Many[Counted] = ()
    option: Many[Chosen] = ()
    all_of: Many["Condition"] = Field(default=(), alias="all")
    any_of: Many["Condition"] = Field(default=(), alias="any")
    """At least one of these holds."""
    none_of: Many["Condition"] = Field(default=(), alias="not")
    """None of these holds."""

    @model_validator(mode="wrap")
    @classmethod
    def _by_name(cls, value: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        if isinstance(value, str) and value and (scope := scope_of(info)) and scope.conditions:
            if (written := scope.conditions.like(value)) is None:
                remedy = suggest(value, scope.conditions, "declare it under `conditions`")
                raise invalid(f'there is no condition "{value}"', remedy, UNKNOWN_NAME.code)
            return cls.model_validate(written, context=info.context)
        return handler(value)

    def meaning(self, game: Ruleset) -> core.Condition:
        parts: list[core.Condition] = [core.InEffect(event, at=span_of(event)) for event in self.happened]
        if self.first_round is not None or self.last_round is not None:
            parts.append(core.InRounds(self.first_round, self.last_round, at=self.span))
        if self.seasons:
            parts.append(core.InSeason(self.seasons, at=self.span_of("season")))
        parts += [test.meaning(game) for test in self._tests()]
        parts += [each.meaning(game) for each in self.all_of]
        if self.any_of:
            parts.append(
                core.AnyOf(tuple(each.meaning(game) for each in self.any_of), at=self.span_of("any"))
            )
        if self.none_of:
            parts.append(
                core.NoneOf(tuple(each.meaning(game) for each in self.none_of), at=self.span_of("not"))
            )
        return core.AllOf(tuple(parts), at=self.span)

    def words(self, game: Ruleset) -> str:
        """Empty for a condition that always holds."""
        parts = list(self.phrases(game))
        if len(parts) > 2 and any(", " in part or " and " in part for part in parts):
            return f"{'; '.join(parts[:-1])}; and {parts[-1]}"
        if len(parts) == 2 and " and " in parts[0]:
            return ", and ".join(parts)
        return listing(parts) if parts else ""

    def _tests(self) -> list[Test]:
        lists = (value for _, value in self if isinstance(value, tuple))
        return [each for entries in lists for each in entries if isinstance(each, Test)]

    def phrases(self, game: Ruleset) -> Iterator[str]:
        """One for each thing that must hold."""
        if self.seasons:
            yield f"it is {listing(self.seasons, 'or')}"
        yield from _dates(game, self.first_round, self.last_round)
        yield from (f"“{game.event_titles[name]}” is in effect" for name in self.happened)
        yield from (test.words(game) for test in self._tests())
        yield from (phrase for each in self.all_of for phrase in each.phrases(game))
        if self.any_of:
            options = [_nested(list(option.phrases(game))) for option in self.any_of]
            yield options[0] if len(options) == 1 else f"either {listing(options, 'or')}"
        yield from (inner._denied(game) for inner in self.none_of)

    def _denied(self, game: Ruleset) -> str:
        """One of its parts fails."""
        first, last = self.first_round, self.last_round
        failures = [
            *([f"it is not {listing(self.seasons, 'or')}"] if self.seasons else []),
            *([f"it is before {game.date_of(first)}"] if first is not None else []),
            *([f"it is after {game.date_of(last)}"] if last is not None else []),
            *(f"“{game.event_titles[name]}” is not in effect" for name in self.happened),
            *(test.denial(game) for test in self._tests()),
            *(each._denied(game) for each in self.all_of),
            *([_nested([option._denied(game) for option in self.any_of])] if self.any_of else []),
            *(_nested(list(inner.phrases(game))) for inner in self.none_of),
        ]
        return (
            f"either {listing(failures, 'or')}"
            if len(failures) > 1
            else "".join(failures) or "the game is over"
        )


def _dates(game: Ruleset, first: int | None, last: int | None) -> Iterator[str]:
    if last is not None and (first or 1) == last:
        yield f"it is {game.date_of(last)}"
    elif first is not None and last is not None:
        yield f"it is between {game.date_of(first)} and {game.date_of(last)}"
    elif first is not None:
        yield f"it is {game.date_of(first)} or later"
    elif last is not None:
        yield f"it is {game.date_of(last)} or earlier"


def _nested(phrases: list[str]) -> str:
    return f"({listing(phrases)})" if len(phrases) > 1 else phrases[0] if phrases else "the game is on"
