"""Reading a game or a map, with every check of its sources."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from scengen.checks.map_checks import check_map
from scengen.checks.scenario import check_game, check_partly_read_game
from scengen.checks.scenario.routes import check_routes
from scengen.diagnostics import Finding, InputError, Severity, raise_on_errors
from scengen.diagnostics.report import in_order
from scengen.game import Game, read_game, read_map
from scengen.loader.overlay import VARIANT_CLASH
from scengen.loader.sources import ForeignReader, Sources
from scengen.ruleset.graph import MapGraph
from scengen.ruleset.passed import ForTripleA, ForVassal
from scengen.ruleset.wording import listing

_MOST_VARIANTS_TRIED = 12


def read_checked(
    scenario: str | Path, variants: Iterable[str | Path], findings: list[Finding], title: str | None = None
) -> Game | None:
    """As much of a game as can be read. All that is wrong with it is added to `findings`."""
    chosen = list(variants)
    game = _read_checked(scenario, chosen, findings, title)
    if _has_errors(findings) and 1 < len(chosen) <= _MOST_VARIANTS_TRIED:
        findings[:] = _with_causes(findings, scenario, chosen, title)
    return game


def _with_causes(
    findings: list[Finding], scenario: str | Path, variants: list[str | Path], title: str | None
) -> Iterator[Finding]:
    """An error that two variants bring about between them names both."""
    remaining: dict[str, set[tuple[str, str]]] = {}
    for variant in variants:
        found: list[Finding] = []
        _read_checked(scenario, [each for each in variants if each != variant], found, title)
        remaining[Path(variant).stem] = {(each.code, each.message) for each in found}
    for finding in findings:
        causes = [name for name, found in remaining.items() if (finding.code, finding.message) not in found]
        is_unsaid = _has_errors([finding]) and len(causes) > 1 and finding.code != VARIANT_CLASH.code
        both = f"{finding.help}; this comes of using {listing(causes)} together"
        yield replace(finding, help=both) if is_unsaid else finding


def _read_checked(
    scenario: str | Path, variants: Iterable[str | Path], findings: list[Finding], title: str | None
) -> Game | None:
    game = read_game(scenario, variants, findings, foreign_reader(title))
    if game is not None and _has_errors(findings):
        findings += check_partly_read_game(game)
    elif game is not None and game.is_imported:
        from scengen.triplea.lift.art import undrawn_spaces
        from scengen.triplea.lift.original import with_original
        from scengen.triplea.lower import unwritable

        game = with_original(game)
        findings += _inherited_as_warnings(
            game, [*check_map(game.map, game.map_folder), *check_game(game), *undrawn_spaces(game)]
        )
        if not _has_errors(findings):
            findings += unwritable(game.ruleset)
    elif game is not None:
        findings += [*check_map(game.map, game.map_folder, game.renamed_spaces), *check_game(game)]
    if (
        game
        and not _has_errors(findings)
        and any(isinstance(each, ForTripleA | ForVassal) for each in game.ruleset.mechanisms)
    ):
        from scengen.api.passing import check_passed  # slow to import

        findings += check_passed(game)
    findings[:] = in_order(findings)
    return game


def checked_game(
    scenario: str | Path, variants: Iterable[str | Path] = (), title: str | None = None
) -> tuple[Game, list[Finding]]:
    """A game that is fit to export, and its warnings and notes. Raises `InputError`."""
    findings: list[Finding] = []
    game = read_checked(scenario, variants, findings, title)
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
        findings += [*check_map(*found), *check_routes(MapGraph(found[0].geography))]
    return list(in_order(findings))


def foreign_reader(title: str | None) -> ForeignReader:
    def read(path: Path, named: str | None) -> Sources | None:
        from scengen.triplea.lift.foreign import read_foreign  # slow to import, and most games never need it

        return read_foreign(path, named or title)

    return read


def _inherited_as_warnings(game: Game, findings: list[Finding]) -> list[Finding]:
    """TripleA has played the imported game as it is, so only what a variant breaks stops a build."""
    changed = {variant.tree.span.file for variant in game.variants}
    return [
        replace(each, severity=Severity.WARNING)
        if _has_errors([each]) and each.at.file not in changed
        else each
        for each in findings
    ]


def _has_errors(findings: list[Finding]) -> bool:
    return any(finding.severity is Severity.ERROR for finding in findings)
