"""Compiling a game, and writing the result."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from scengen import board, rulebook
from scengen.api.boards import game_art, game_layout, own_unit_pictures
from scengen.api.check import checked_game
from scengen.background import in_background
from scengen.diagnostics import Finding, NotFoundError, raise_on_errors, suggest
from scengen.game import Game
from scengen.ruleset.clauses import Fidelity
from scengen.storage.archive import zip_bytes
from scengen.storage.updates import update_folder
from scengen.triplea import lower as triplea
from scengen.triplea.folder import map_files
from scengen.vassal import lower as vassal
from scengen.vassal.module import module_files

TARGETS = ("triplea", "vassal", "rulebook")

PRINT = "print"
_MOST_PIXELS_DOUBLED = 16_000_000
_STAGES = {
    "triplea": ("making the TripleA map", 0.3),
    "vassal": ("making the VASSAL module", 0.65),
    "rulebook": ("writing the rulebook", 0.85),
}
_Pictures = dict[tuple[str | None, str], bytes]
Progress = Callable[[str, float], None]
"""Told each stage's name, and the share of the work that is done."""


@dataclass(frozen=True)
class Compiled:
    files: dict[str, dict[str, bytes]]
    """By target, then by path: the TripleA map's folder and zip, the `.vmod`, the rulebook."""
    fidelity: dict[str, list[Fidelity]]
    """By engine."""
    findings: list[Finding]
    board_art: board.BoardArt


@dataclass(frozen=True)
class Build:
    """What `build` wrote."""

    name: str
    """The scenario's name, joined by `+` with those of its variants."""
    paths: tuple[Path, ...]
    findings: tuple[Finding, ...]
    """Warnings and notes."""


def build(
    scenario: str | Path,
    variants: Iterable[str | Path] = (),
    *,
    targets: Iterable[str] = TARGETS,
    out: str | Path = "build",
    game: str | None = None,
    progress: Progress | None = None,
    paper: str = "a4",
) -> Build:
    """Check a scenario and write its `targets` into a folder of its own under `out`.

    `scenario` may be a TripleA map; `game` then picks one of its games. The target `print` gives PDFs for `paper`,
    which is `a4` or `letter`.

    Raises `InputError` if the sources have errors, and `NotFoundError` if a name or path does not exist. The
    previous build is then left as it was.
    """
    report = progress or _quietly
    report("checking", 0)
    checked, findings = checked_game(scenario, variants, game)
    compiled = compile_game(checked, targets, report, paper)
    report("writing", 0.95)
    files = {path: content for each in compiled.files.values() for path, content in each.items()}
    paths = update_folder(Path(out) / checked.name, files)
    return Build(checked.name, tuple(paths), tuple(dict.fromkeys((*findings, *compiled.findings))))


def compile_game(
    game: Game, targets: Iterable[str] = TARGETS, progress: Progress | None = None, paper: str = "a4"
) -> Compiled:
    """Every output of a checked game, in memory. Raises `InputError` for what an engine cannot hold."""
    wanted, report = _known_targets(targets), progress or _quietly
    report("applying the rules", 0.1)
    rules, layout = game.ruleset, game_layout(game)
    art = game_art(game, layout)
    if "rulebook" in wanted:
        in_background(lambda: art.start_jpeg)  # the longest job, so it begins first
    for_triplea = triplea.lower_game(rules, layout) if wanted & {"triplea", "rulebook"} else None
    for_vassal = vassal.lower_game(rules, layout) if wanted & {"vassal", "rulebook"} else None
    lowered = {name: each for name, each in (("triplea", for_triplea), ("vassal", for_vassal)) if each}
    fidelity = {engine: each.fidelity for engine, each in lowered.items()}
    findings = raise_on_errors(finding for each in lowered.values() for finding in each.findings)

    report("painting the board", 0.2)
    pictures = own_unit_pictures(game) if wanted & {"vassal", "rulebook"} else {}
    jobs = {}
    if for_triplea and "triplea" in wanted:
        jobs["triplea"] = in_background(partial(_triplea_map, game, for_triplea, layout, art))
    if for_vassal and "vassal" in wanted:
        jobs["vassal"] = in_background(partial(_vassal_module, game, for_vassal, art, pictures))
    if "rulebook" in wanted:
        jobs["rulebook"] = in_background(partial(_rulebook, game, fidelity, layout, art, pictures))
    files = {}
    for target, job in jobs.items():
        report(*_STAGES[target])
        files[target] = job.result()
    if PRINT in wanted:
        report("laying out the pages", 0.9)
        files[PRINT] = _printed(game, layout, art, paper)
    return Compiled(files, fidelity, findings, art)


def _triplea_map(
    game: Game, lowered: triplea.Lowered, layout: board.Layout, art: board.BoardArt
) -> dict[str, bytes]:
    rules = game.ruleset
    notes, folder = rulebook.engine_notes(rules, lowered.fidelity, "triplea"), triplea.folder_name(rules)
    tree = {f"{folder}/{path}": content for path, content in map_files(lowered, layout, art, notes).items()}
    return tree | {f"{folder}.zip": zip_bytes(tree)}


def _vassal_module(
    game: Game, lowered: vassal.Lowered, art: board.BoardArt, pictures: _Pictures
) -> dict[str, bytes]:
    rules = game.ruleset
    notes = rulebook.engine_notes(rules, lowered.fidelity, "vassal")
    charts, cards = rulebook.engine_charts(rules), rulebook.card_faces(rules)
    return {f"{game.name}.vmod": zip_bytes(module_files(lowered, art, notes, charts, cards, pictures))}


def _rulebook(
    game: Game,
    fidelity: dict[str, list[Fidelity]],
    layout: board.Layout,
    art: board.BoardArt,
    pictures: _Pictures,
) -> dict[str, bytes]:
    html = rulebook.rulebook_html(game.ruleset, fidelity, layout, art, unit_pictures=pictures)
    return {f"{game.name}-rulebook.html": html.encode("utf-8")}


def _printed(game: Game, layout: board.Layout, art: board.BoardArt, paper: str) -> dict[str, bytes]:
    from scengen.board.hexes.painting import paint_hexes
    from scengen.printing import PAPERS, print_files  # slow to import

    if paper not in PAPERS:
        raise NotFoundError(f'there is no paper "{paper}": {suggest(paper, PAPERS)}')
    is_sharpened = game.map.hexes and layout.width * layout.height < _MOST_PIXELS_DOUBLED
    return print_files(game.ruleset, layout, paint_hexes(game, layout, 2) if is_sharpened else art, paper)


def _known_targets(targets: Iterable[str]) -> set[str]:
    wanted = set(targets)
    for target in sorted(wanted.difference(TARGETS, [PRINT])):
        raise NotFoundError(f'there is no target "{target}": {suggest(target, [*TARGETS, PRINT])}')
    return wanted


def _quietly(_stage: str, _done: float) -> None:
    """The progress of a build that nobody watches."""
