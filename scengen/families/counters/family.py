"""What the families of a game of counters have in common."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, Span
from scengen.families.family import Family
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import ORDINARY_SECTION, Clause


class GridFamily(Family):
    """On any other board it is an error, and does nothing."""

    def parts(self, game: Ruleset) -> dict[str, Any]:
        """Its fields of the `CounterGame`."""
        raise NotImplementedError

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        """The id, title and text of each clause."""
        raise NotImplementedError

    def faults(self, game: Ruleset) -> Iterator[Finding]:
        return iter(())

    def expand(self, game: Ruleset) -> Ruleset:
        return with_parts(game, **self.parts(game)) if is_on_a_grid(game) else game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        for clause, title, text in self.texts(game) if is_on_a_grid(game) else ():
            yield Clause(clause, ORDINARY_SECTION, title, text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        yield from self.faults(game) if is_on_a_grid(game) else [needs_a_grid("this rule", self.span)]


def is_on_a_grid(game: Ruleset) -> bool:
    return game.map.grid is not None and game.counters.is_refereed


def with_parts(game: Ruleset, **parts: Any) -> Ruleset:
    return replace(game, counter_game=replace(game.counters, **parts))


def needs_a_grid(what: str, at: Span) -> Finding:
    remedy = "delete it, or give the map `hexes` and leave out `referee: false`"
    return IMPOSSIBLE_RULE.found(f"{what} is for a refereed game on a grid of hexes", at=at, help=remedy)
