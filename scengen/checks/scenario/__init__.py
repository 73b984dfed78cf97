"""Checks of a scenario's meaning. Those of its map are in `map_checks`, and those of a rule family in that."""

from scengen.checks.scenario import (
    aircraft,
    counters,
    imported,
    lettering,
    pictures,
    production,
    scripts,
    setup,
    units,
    victory,
)
from scengen.checks.scenario.routes import check_routes
from scengen.diagnostics import Finding
from scengen.game import Game
from scengen.game.families import families_of
from scengen.game.misfits import misfits


def check_game(game: Game) -> list[Finding]:
    """Each check asks the ruleset, and looks at the scenario only for what was written, and where."""
    rules, scenario = game.ruleset, game.scenario
    checks = [units, pictures, setup, aircraft, production, victory, scripts, lettering, imported]
    if rules.counter_game:
        checks = [
            units,
            pictures,
            setup,
            counters,
            scripts,
            lettering,
            *[victory] * rules.counters.is_refereed,
        ]
    return [
        *misfits(rules, scenario),
        *(finding for module in checks for finding in module.check(rules, scenario)),
        *check_routes(rules.graph),
        *(finding for family in families_of(scenario) for finding in family.check(rules)),
    ]


def check_partly_read_game(game: Game) -> list[Finding]:
    """The checks that stay true when entries with errors have been left out."""
    return list(setup.misplaced_units(game.ruleset))
