"""Reading a game or a map, with every check of its sources."""

from collections.abc import Iterable
from pathlib import Path

from scengen.checks.map_checks import check_map
from scengen.checks.scenario import check_game, check_partly_read_game
from scengen.checks.scenario.convoys import check_routes
from scengen.diagnostics import Finding, InputError, Severity, raise_on_errors
from scengen.game import Game, read_game, read_map
from scengen.graph import MapGraph


def read_checked(
    scenario: str | Path, variants: Iterable[str | Path], findings: list[Finding]
) -> Game | None:
    """As much of a game as can be read. All that is wrong with it is added to `findings`."""
    game = read_game(scenario, variants, findings)
    if game is not None and _has_errors(findings):
        findings += check_partly_read_game(game)
    elif game is not None:
        findings += [*check_map(game.map, game.map_folder), *check_game(game)]
    findings[:] = in_reading_order(findings)
    return game


def checked_game(scenario: str | Path, variants: Iterable[str | Path] = ()) -> tuple[Game, list[Finding]]:
    """A game that is fit to export, and its warnings and notes. Raises `InputError`."""
    findings: list[Finding] = []
    game = read_checked(scenario, variants, findings)
    if game is None:
        raise InputError(findings)
    return game, raise_on_errors(findings)


def check_scenario(scenario: str | Path, variants: Iterable[str | Path] = ()) -> list[Finding]:
    findings: list[Finding] = []
    read_checked(scenario, variants, findings)
    return findings


def check_map_source(path: str | Path) -> list[Finding]:
    findings: list[Finding] = []
    found = read_map(path, findings)
    if found is not None and not _has_errors(findings):
        findings += [*check_map(*found), *check_routes(MapGraph(found[0]))]
    return in_reading_order(findings)


def in_reading_order(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(dict.fromkeys(findings), key=lambda finding: (finding.at.file, finding.at.line or 0))


def _has_errors(findings: list[Finding]) -> bool:
    return any(finding.severity is Severity.ERROR for finding in findings)
