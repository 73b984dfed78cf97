"""What every rule family can do. A family overrides only what it needs."""

from collections.abc import Iterable, Iterator

from scengen.analysis.faults import IMPOSSIBLE_UNIT
from scengen.diagnostics import Finding, span_of
from scengen.model.base import Model
from scengen.model.scripts import Event, StandingRule
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.storage.naming import slug


class Family(Model):
    """A family's fields are its parameters. Each method is called for all families before the next is for any."""

    def set_up(self, game: Ruleset) -> Ruleset:
        """The game with this family's changes to the starting position."""
        return game

    def expand(self, game: Ruleset) -> Ruleset:
        """The game with the mechanisms that engines must know by name."""
        return game

    def scripts(self, game: Ruleset) -> Iterable[tuple[str, Event | StandingRule]]:
        """The part of the family that scripts can say. Each names one of the family's clauses as its own."""
        return ()

    def clauses(self, game: Ruleset) -> Iterable[Clause]:
        return ()

    def check(self, game: Ruleset) -> Iterable[Finding]:
        return ()


def clause_ids(kind: str, names: Iterable[str]) -> dict[str, str]:
    """A different id for each name, however alike they are."""
    ids: dict[str, str] = {}
    for name in names:
        wanted = f"{kind}.{slug(name)}"
        ids[name] = f"{wanted}.{len(ids) + 1}" if wanted in ids.values() else wanted
    return ids


def in_element(game: Ruleset, units: Iterable[str], domain: Domain) -> Iterator[Finding]:
    """An error for each unit that a parameter names although it is of another element."""
    for name in units:
        if game.units[name].domain is not domain:
            message = f"this rule is for {domain} units, and {name} is none"
            yield IMPOSSIBLE_UNIT.found(message, at=span_of(name), help="name another unit", subjects=[name])
