"""Land that no power holds, and the armed neutrals that take sides."""

from collections.abc import Iterator
from dataclasses import replace

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, span_of
from scengen.families.family import in_element
from scengen.families.neutrals.clauses import clauses
from scengen.families.neutrals.scripts import events, standing
from scengen.families.neutrals.terms import Terms
from scengen.model.base import LARGEST_NUMBER
from scengen.model.scripts import Event, StandingRule
from scengen.ruleset import Ruleset, mechanisms
from scengen.ruleset.clauses import Clause
from scengen.ruleset.declarations import Stack
from scengen.ruleset.geography import Domain


class Neutrals(Terms):
    """Land without an owner. Aircraft never fly over it. Without this family, taking it is free."""

    def set_up(self, game: Ruleset) -> Ruleset:
        if self.garrison is None:
            return game
        garrisons = [
            Stack(territory, self.garrison, lacking, None, at=self.span_of("garrison"))
            for territory in game.neutral_land
            if (lacking := game.value(territory) - _natives(game, territory)) > 0
        ]
        return replace(game, stacks=(*game.stacks, *garrisons))

    def expand(self, game: Ruleset) -> Ruleset:
        ashore = (name for name, unit in game.units.items() if unit.domain is not Domain.SEA)
        neutrals = mechanisms.Neutrals(
            closed=self.closed,
            fee=self.fee,
            armed_land=tuple(dict.fromkeys(t for country in self.countries(game) for t in country.land)),
            barred_units=tuple(name for name in ashore if self.builds and name not in self.builds),
            joins_at_once=self.joins == "at-once",
            overflight_attacks=self.overflight == "attack",
            at=self.span,
        )
        return game.having(neutrals)

    def scripts(self, game: Ruleset) -> Iterator[tuple[str, Event | StandingRule]]:
        yield from standing(game, self)
        yield from events(game, self)

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        return clauses(game, self)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        recruits = (self.garrison, self.bribery.unit if self.bribery else None)
        yield from in_element(
            game, (n for n in recruits if n and game.units[n].domain is Domain.SEA), Domain.LAND
        )
        for country in self.countries(game) if self.conquest else ():
            if country.value > LARGEST_NUMBER:
                message = (
                    f"{country.name} is worth {country.value}, and no price may be above {LARGEST_NUMBER}"
                )
                remedy = "lower its income, or delete `conquest`"
                yield IMPOSSIBLE_RULE.found(message, at=span_of(country.name), help=remedy)


def _natives(game: Ruleset, territory: str) -> int:
    return sum(stack.count for stack in game.stacks_in(territory) if stack.power is None)
