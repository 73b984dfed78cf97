"""Words that a game which was imported from TripleA cannot take, since its own sequence stands."""

from collections.abc import Iterator

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding
from scengen.game.scenario import Scenario
from scengen.model.base import Model
from scengen.ruleset import Ruleset


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    entries: list[tuple[Model, str]] = [
        (scenario, "phases"),
        *((each, "moves_with") for each in scenario.powers.values()),
    ]
    for entry, key in entries if game.is_imported else ():
        if getattr(entry, key):
            message = f"an imported game keeps its own sequence of play, so `{key}` cannot change it"
            yield IMPOSSIBLE_RULE.found(message, at=entry.span_of(key), help="delete it")
