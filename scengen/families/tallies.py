"""Resources and counters."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, loose, span_of
from scengen.families.family import Family, clause_ids
from scengen.model.base import Count, Keyed, Model, Positive, invalid
from scengen.model.effects.tallies import Counting
from scengen.model.references import PowerName, TerritoryName
from scengen.ruleset import Ruleset, tallies
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import MONEY, capitalised, listing

RESOURCES_SECTION = "Resources and counters"


class Resource(Model):
    """Something beside money that powers collect and spend. A bare number is what each starts with."""

    start: Count = 0
    """What each power starts with."""
    stocks: Keyed[PowerName, Count] = Field(default_factory=dict)
    """What some powers start with instead."""
    sources: Keyed[TerritoryName, Positive] = Field(default_factory=dict, alias="from")
    """What some territories yield each turn."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"start": value}


class Track(Model):
    """A number that scripts change with `count` and ask about with `counter`."""

    start: Counting = 0
    most: Annotated[Counting, Field(ge=1)] = 10

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.start > self.most:
            raise invalid(f"this counter starts above its highest number, {self.most}", "raise `most`")
        return self


class Tallies(Family):
    resources: Mapping[str, Resource]
    counters: Mapping[str, Track]

    def expand(self, game: Ruleset) -> Ruleset:
        for name, clause in clause_ids("resource", self.resources).items():
            each = self.resources[name]
            stocks = {power: each.stocks.get(power, each.start) for power in game.powers}
            game = game.having(tallies.Resource(clause, name, stocks, dict(each.sources), at=each.span))
        for name, clause in clause_ids("counter", self.counters).items():
            track = self.counters[name]
            game = game.having(tallies.Track(clause, name, track.start, track.most, at=track.span))
        return game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        for each in game.every(tallies.Resource):
            stocks = listing(f"{power} {amount}" for power, amount in each.stocks.items())
            text = f"Powers start with: {stocks}. A power keeps its store when its capital falls."
            if each.sources:
                sources = listing(f"{land} {amount}" for land, amount in each.sources.items())
                text = f"It is collected with income, from: {sources}. {text}"
            yield Clause(each.clause, RESOURCES_SECTION, capitalised(each.name), text)
        for track in game.every(tallies.Track):
            text = f"This counter starts at {track.start}, and stays between 0 and {track.most}. Only events move it."
            yield Clause(track.clause, RESOURCES_SECTION, capitalised(track.name), text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        for name in (name for name in self.resources if loose(name) in (MONEY, loose(game.currency))):
            remedy = "give this resource another name, or delete it"
            yield IMPOSSIBLE_RULE.found(f"every game has {name} already", at=span_of(name), help=remedy)
