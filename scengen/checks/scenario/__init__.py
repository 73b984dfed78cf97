"""Checks of a scenario's meaning. Those of its map are in `map_checks`."""

from scengen.checks.scenario import air_bases, convoys, lettering, production, scripts, setup, units, victory
from scengen.diagnostics import Finding
from scengen.game import Game


def check_game(game: Game) -> list[Finding]:
    checks = (units, setup, air_bases, convoys, production, victory, scripts, lettering)
    return [finding for module in checks for finding in module.check(game)]


def check_partly_read_game(game: Game) -> list[Finding]:
    """The checks that stay true when entries with errors have been left out."""
    return list(setup.misplaced_units(game))
