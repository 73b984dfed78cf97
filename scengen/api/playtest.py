"""Having TripleA's AIs play a game, and reporting what happened."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from scengen.api.boards import game_art, game_layout
from scengen.api.build import Progress
from scengen.api.check import checked_game
from scengen.diagnostics import NotFoundError, suggest
from scengen.game import Game
from scengen.playtesting.cluster import play_on_cluster
from scengen.playtesting.playing import Names, Series
from scengen.playtesting.records import Record, Setting, append_record, read_records
from scengen.playtesting.report import report_html
from scengen.playtesting.summary import Summary, summarise
from scengen.storage.updates import update_folder
from scengen.triplea.engine.installation import find_installation
from scengen.triplea.folder import map_files
from scengen.triplea.lower import folder_name, lower_game

AIS = ("easy", "fast", "hard", "passive")
_DIGEST_LENGTH = 20
_ENGINES = {"v1_9": "1.9", "current": "2"}


@dataclass(frozen=True)
class Playtest:
    summary: Summary
    against: Summary | None
    results: Path
    """One line of JSON for each game."""
    report: Path


@dataclass(frozen=True)
class _Plan:
    games: int
    rounds: int
    ai: str
    jobs: int
    minutes: float
    results: Path
    merge: Sequence[Path]
    progress: Progress | None
    scheduler: str | None


def playtest(
    scenario: str | Path,
    variants: Iterable[str | Path] = (),
    *,
    against: str | Path | None = None,
    game: str | None = None,
    games: int = 20,
    rounds: int = 12,
    ai: str = "fast",
    jobs: int | None = None,
    minutes: float = 60,
    merge: Iterable[str | Path] = (),
    out: str | Path = "build",
    progress: Progress | None = None,
    scheduler: str | None = None,
) -> Playtest:
    """Play until there are `games` records of these rules, engine, AI and limit; and as many with `against` added.

    Records from earlier runs, and from the files in `merge`, count. With the address of a Dask `scheduler`, its
    workers play. Raises `InputError` for faulty sources or records, and `NotFoundError` if there is no TripleA, no
    Java or no such cluster.
    """
    if ai not in AIS:
        raise NotFoundError(f'there is no AI "{ai}": {suggest(ai, AIS)}')
    chosen = list(variants)
    checked, _ = checked_game(scenario, chosen, game)
    rival = checked_game(scenario, [*chosen, against], game)[0] if against else None
    folder = Path(out) / f"{checked.name}-playtest"
    results = folder / "games.jsonl"
    plan = _Plan(
        games,
        rounds,
        ai,
        jobs or os.cpu_count() or 1,
        minutes,
        results,
        [*map(Path, merge)],
        progress,
        scheduler,
    )
    summary, other = _series(checked, plan), _series(rival, plan) if rival else None
    colours = {side: checked.ruleset.colour(powers[0]) for side, powers in checked.ruleset.sides.items()}
    page = report_html(
        checked.title,
        summary,
        other,
        layout=game_layout(checked),
        territories=checked.map.territories,
        colours=colours,
    )
    (report,) = update_folder(folder, {"report.html": page.encode("utf-8")})
    return Playtest(summary, other, results, report)


def _series(game: Game, plan: _Plan) -> Summary:
    installation, layout = find_installation(), game_layout(game)
    lowered = lower_game(game.ruleset, layout)
    inside = map_files(lowered, layout, game_art(game, layout), "")
    files = {
        f"{folder_name(game.ruleset)}/{path}": data for path, data in inside.items() if "Tiles/" not in path
    }
    xml = next(data for path, data in files.items() if path.endswith(".xml"))
    digest = hashlib.sha256(xml).hexdigest()[:_DIGEST_LENGTH]
    setting = Setting(
        game=game.name, rules=digest, engine=_ENGINES[installation.api], ai=plan.ai, rounds=plan.rounds
    )
    earlier = read_records([*([plan.results] if plan.results.exists() else []), *plan.merge])
    inherited = _first_release_setting(read_records(plan.merge), setting)
    records = [record for record in earlier if record.setting in (setting, inherited)]
    report = plan.progress or (lambda _stage, _done: None)
    if len(records) < plan.games:
        report(f"{game.name}: {len(records)} of {plan.games} games", len(records) / plan.games)
        series = Series(Names.of(lowered), files, setting, installation, plan.minutes * 60)
        missing = plan.games - len(records)
        for record in (
            play_on_cluster(series, missing, plan.scheduler)
            if plan.scheduler
            else series.play(missing, plan.jobs)
        ):
            append_record(plan.results, record)
            records.append(record)
            report(f"{game.name}: {len(records)} of {plan.games} games", len(records) / plan.games)
    return summarise(game.ruleset, records[-1].setting if records else setting, records)


def _first_release_setting(merged: Sequence[Record], setting: Setting) -> Setting | None:
    """That release wrote other XML for the same rules, so whoever merges its records vouches for the latest of them."""
    old = (each.setting for each in reversed(merged) if len(each.setting.rules) < _DIGEST_LENGTH)
    return next((each for each in old if each == setting.model_copy(update={"rules": each.rules})), None)
