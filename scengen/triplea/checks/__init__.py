"""Checks of a TripleA map, ours or anybody's. Nothing here needs Java, or changes a file."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from scengen.diagnostics import Finding, InputError
from scengen.triplea.checks import (
    assets,
    changes,
    companions,
    conventions,
    elements,
    geography,
    images,
    look,
    options,
    points,
    references,
    settings,
    setup,
    texts,
    triggers,
    turns,
)
from scengen.triplea.checks.future import Future
from scengen.triplea.checks.grouping import grouped
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading import GameFile, GameXml, MapFolder, open_map, read_game_xml


def check_triplea_map(path: Path) -> list[Finding]:
    """Every fault of a map's folder or zip, or of one game with the map round it."""
    with open_map(path) as folder, ThreadPoolExecutor(1) as reader, ThreadPoolExecutor(1) as helper:
        files, findings = MapFiles(folder), [*folder.findings]
        is_one_game = path.suffix.lower() == ".xml"
        chosen = folder.games if is_one_game else [*folder.games, *folder.other_games]
        # lxml and shapely can work side by side.
        others = reader.submit(_names_in, folder, folder.other_games if is_one_game else ())
        games = list(_read(files, chosen, findings))
        memo: geography.Memo = {}
        maps = [geography.checked_map_of(game) for game in games]
        files.properties("map.properties")  # both threads need it
        drawings = [helper.submit(geography.drawn, *each, memo) for each in zip(games, maps, strict=True)]
        is_whole = len(games) == len(chosen) and not isinstance(others.exception(), InputError)
        titles = [game.title for game in games] + (others.result()[0] if is_whole else [])
        for names in [*(_declared(game.xml) for game in games), *(others.result()[1] if is_whole else ())]:
            files.territories |= names[0]
            files.taken_names |= names[1]
        findings += [finding for game in games for finding in _check_rules(game)]
        for game, checked, drawing in zip(games, maps, drawings, strict=True):
            shapes = drawing.result()
            findings += conventions.judged(
                checked, [*geography.check(game, checked, shapes), *points.check(game, shapes)]
            )
        if folder.content is not None and games:
            findings += [*look.check_map(files), *assets.check_map(files)]
            # A name in a shared file is unused only if no game of the map uses it, so all must be readable.
            findings += [*points.check_unused(files), *texts.check_map(files, titles)] if is_whole else []
        findings += () if is_one_game else folder.omissions
        # A game that cannot be read may need a file or a line under the name that it has now.
        return grouped(
            each if is_whole else replace(each, repairs=()) for each in [*findings, *files.findings]
        )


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
            yield Subject(read_game_xml(files.folder.tree, game.path), files, game.listed_name)
        except InputError as error:
            findings += error.findings


def _names_in(
    folder: MapFolder, games: Iterable[GameFile]
) -> tuple[list[str], list[tuple[set[str], set[str]]]]:
    """The titles of some games, and what each declares."""
    titles, declared = [], []
    for game in games:
        xml = read_game_xml(folder.tree, game.path)
        titles.append(game.listed_name or xml.name)
        declared.append(_declared(xml))
    return titles, declared


def _declared(xml: GameXml) -> tuple[set[str], set[str]]:
    """Its territories; and its units and players."""
    territories, units, players = (
        {each.get("name", "") for each in xml.find_all(path)}
        for path in ("map/territory", "unitList/unit", "playerList/player")
    )
    return territories, units | players


def _check_rules(game: Subject) -> Iterator[Finding]:
    yield from (*game.xml.findings, *game.findings)
    for module in (elements, references, options, companions, changes, setup, settings, look, assets):
        yield from module.check(game)
    future = Future(game)
    for later in (triggers, turns, texts, images):
        yield from later.check(game, future)
