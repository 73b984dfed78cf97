"""Checks of a TripleA map, ours or anybody's. Nothing here needs Java, or changes a file."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from scengen.diagnostics import Finding, InputError
from scengen.triplea.checks import geography, images, options, points, references, settings, setup, triggers
from scengen.triplea.checks.subject import MapFiles, Subject
from scengen.triplea.reading import GameFile, MapFolder, open_map, read_game_xml

_MOST_PLACES = 3


def check_triplea_map(path: Path) -> list[Finding]:
    """Every fault of a map's folder or zip, or of one game with the map round it."""
    with open_map(path) as folder, ThreadPoolExecutor(1) as helper:
        files, findings = MapFiles(folder), [*folder.findings]
        others = helper.submit(
            _names_in, folder, folder.other_games
        )  # lxml and shapely can work side by side
        games = list(_read(files, folder.games, findings))
        memo: geography.Memo = {}
        for game in games:
            findings += _check_game(game, memo)
        # A name in a shared file is unused only if no game of the map uses it, so all must be readable.
        if (
            folder.content is not None
            and games
            and len(games) == len(folder.games)
            and not isinstance(others.exception(), InputError)
        ):
            titles, territories = others.result()
            findings += points.check_unused(files, territories.union(*(game.territories for game in games)))
            findings += settings.check_objectives(files, [*(game.xml.name for game in games), *titles])
            findings += images.check_tiles(files)
        return _grouped([*findings, *files.findings])


def triplea_map_picture(path: Path) -> bytes | None:
    """A PNG of the game with most connections, with its suspect borders marked; None if it has no shapes."""
    from scengen.checks.picture import draw_suspects

    with open_map(path) as folder:
        checked_maps = [
            (game, geography.checked_map_of(game)) for game in _read(MapFiles(folder), folder.games, [])
        ]
        for game, checked in sorted(checked_maps, key=lambda each: -len(each[1].linked))[:1]:
            if (shapes := geography.drawn(game, checked, {})) and shapes.drawing.names:
                return draw_suspects(checked, shapes.drawing, shapes.measurements)
    return None


def _read(files: MapFiles, games: Iterable[GameFile], findings: list[Finding]) -> Iterator[Subject]:
    for game in games:
        try:
            yield Subject(read_game_xml(files.folder.tree, game.path), files)
        except InputError as error:
            findings += error.findings


def _names_in(folder: MapFolder, games: Iterable[GameFile]) -> tuple[list[str], set[str]]:
    """Of some games, and of their territories."""
    titles, territories = [], set[str]()
    for game in games:
        xml = read_game_xml(folder.tree, game.path)
        titles.append(xml.name)
        territories.update(each.get("name", "") for each in xml.find_all("map/territory"))
    return titles, territories


def _check_game(game: Subject, memo: geography.Memo) -> Iterator[Finding]:
    checked = geography.checked_map_of(game)
    shapes = geography.drawn(game, checked, memo)
    yield from game.findings
    for module in (references, options, triggers, setup, settings, images):
        yield from module.check(game)
    yield from geography.check(game, checked, shapes)
    yield from points.check(game, shapes)


def _grouped(findings: Iterable[Finding]) -> list[Finding]:
    """One mistake gives one message, however often it is repeated and in however many games."""
    groups: dict[object, list[Finding]] = {}
    for finding in dict.fromkeys(findings):
        groups.setdefault((finding.code, finding.severity, finding.subjects or finding.message), []).append(
            finding
        )
    grouped = []
    for first, *repeats in groups.values():
        more = tuple((each.at, "and here") for each in repeats[:_MOST_PLACES])
        count = f" (in {len(repeats) + 1} places)" if repeats else ""
        grouped.append(replace(first, message=first.message + count, related=first.related + more))
    return grouped
