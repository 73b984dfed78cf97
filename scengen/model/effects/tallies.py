"""Effects on resources and counters."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from scengen.model.base import Change, Keyed, Model, invalid
from scengen.model.references import CounterName, ResourceName
from scengen.model.selectors import OnePower
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as core
from scengen.ruleset.wording import amounts, listing

HIGHEST_COUNT = 100
"""TripleA moves a counter one step at a time."""
Counting = Annotated[int, Field(ge=0, le=HIGHEST_COUNT)]


class Gain(Model):
    """A power gains resources, or with a minus sign loses them. No store goes below 0."""

    amounts: Keyed[ResourceName, Change] = Field(alias="gain", min_length=1)
    power: OnePower = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Gain:
        return core.Gain(dict(self.amounts), self.power.meaning(), at=self.span)

    def words(self, game: Ruleset) -> str:
        gains = {name: amount for name, amount in self.amounts.items() if amount >= 0}
        losses = {name: -amount for name, amount in self.amounts.items() if amount < 0}
        parts = (
            f"{verb} {amounts(game, each)}" for verb, each in (("gains", gains), ("loses", losses)) if each
        )
        return f"{self.power.words()} {listing(parts)}"


class MoveCounter(Model):
    """A counter moves, but not past its ends. With neither `by` nor `to`, it rises by 1."""

    counter: CounterName = Field(alias="count")
    by: Annotated[int, Field(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)] = 1
    to: Counting | None = None

    @model_validator(mode="after")
    def _moves_one_way(self) -> Self:
        if self.to is not None and "by" in self.model_fields_set:
            raise invalid("a counter moves either `by` or `to` a number", "delete one of them")
        return self

    def meaning(self, game: Ruleset) -> core.Count:
        return core.Count(
            self.counter, self.by if self.to is None else self.to, self.to is None, at=self.span
        )

    def words(self, game: Ruleset) -> str:
        if self.to is not None and game.tracks[self.counter].most == 1:
            return f"“{self.counter}” is {'marked' if self.to else 'no longer marked'}"
        if self.to is not None:
            return f"{self.counter} is set to {self.to}"
        return f"{self.counter} {'falls' if self.by < 0 else 'rises'} by {abs(self.by)}"
