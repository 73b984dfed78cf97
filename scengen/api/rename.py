"""Giving a space, unit or power another name."""

import re
from collections.abc import Iterator
from pathlib import Path

from scengen.diagnostics import InputError, NotFoundError, Span, loose, span_of, suggest
from scengen.editing.renaming import CANNOT_RENAME, Renaming
from scengen.editing.values import CannotEditError
from scengen.game import Game
from scengen.game.loading import load_game
from scengen.loader import locating
from scengen.loader.cells import SUFFIXES
from scengen.loader.nodes import texts
from scengen.loader.sources import Sources, read_sources
from scengen.loader.standard import standard_unit_names
from scengen.loader.variants import is_variant
from scengen.loader.yaml_reader import read_yaml
from scengen.storage.neighbours import find_beside
from scengen.storage.together import replacing, roll_back


def rename(scenario: str | Path, old: str, new: str, *, kind: str | None = None) -> list[Path]:
    """Rename a space, unit or power in every file of a scenario, and give the files that changed.

    `kind` is `space`, `unit` or `power`, and is needed only if `old` is two of those. Raises `InputError` and
    `NotFoundError`, and has then changed nothing.
    """
    path = locating.find("scenario", scenario, locating.scenarios())
    home = path if path.is_dir() else path.parent
    roll_back(home)
    game = load_game(path)
    renaming = _checked(game, old, new.strip(), kind)
    try:
        files = {file: data for file, data in _contents(game, renaming) if data != file.read_bytes()}
    except CannotEditError as error:
        raise _refusal(str(error), game.scenario.span, "or delete the anchor") from None
    with replacing(home, files):
        load_game(path)
    return list(files)


def _checked(game: Game, old: str, new: str, kind: str | None) -> Renaming:
    scenario, at = game.scenario, game.scenario.span
    if locating.is_bundled(game.sources.folder) or game.variants or game.is_imported:
        remedy = "rename in a scenario of your own; a bundled one may be copied to a folder of yours first"
        raise _refusal(f"the names of {scenario.title} are not this folder's to change", at, remedy)
    names = {"space": game.map.spaces, "unit": (*scenario.units,), "power": (*scenario.powers,)}
    found = [
        (sort, name)
        for sort in names
        for name in names[sort]
        if loose(name) == loose(old) and kind in (None, sort)
    ]
    if not found:
        every = [name for sort in names if kind in (None, sort) for name in names[sort]]
        raise NotFoundError(f'there is no {kind or "space, unit or power"} "{old}": {suggest(old, every)}')
    if len(found) > 1:
        raise NotFoundError(
            f'"{old}" is both a {found[0][0]} and a {found[1][0]}: add `--kind {found[0][0]}`'
        )
    (sort, old), rules = found[0], game.ruleset
    if not new or re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", new):
        raise _refusal("a name must be one line of text", at, "write the new name")
    if rules.map.grid and sort == "space" and old not in rules.map.grid.cities:
        raise _refusal(f"{old} is the number of a hex", at, "give it a name under `cities`")
    minors = scenario.rules.minors.nations if scenario.rules.minors else ()
    own_side = scenario.powers[old].side if sort == "power" and len(rules.allies(old)) == 1 else ""
    sides = [side for side in rules.sides if loose(side) != loose(own_side)]
    beside = {"space": game.map.regions, "unit": (), "power": (*minors, *sides)}[sort]
    for taken in (each for each in (*names[sort], *beside) if loose(each) == loose(new) and each != old):
        raise _refusal(f'the name "{taken}" is taken', span_of(taken), "choose another, or rename that first")
    return Renaming(sort, str(old), new)


def _contents(game: Game, renaming: Renaming) -> Iterator[tuple[Path, bytes]]:
    sources, is_space = game.sources, renaming.sort == "space"
    owns_map = not locating.is_bundled(sources.map_folder)
    declared = next(
        each
        for each in (*game.map.spaces, *game.scenario.units, *game.scenario.powers)
        if each == renaming.old
    )
    is_inherited = locating.is_bundled(Path(span_of(declared).file)) or game.scenario.events_of is not None
    is_inherited |= is_space and not owns_map
    is_inherited |= renaming.sort == "unit" and _is_standard(game, renaming.old)
    noting = next((file for file in sources.files if read_yaml(file, []).like("renamed")), sources.files[0])
    for file in sources.files:
        yield file, renaming.in_yaml(file, note_it=is_inherited and file == noting)
    yield from _beside(sources, renaming)
    if is_space and owns_map:
        yield from renaming.in_drawing(
            locating.yaml_named(sources.map_folder, "drawing"), sources.map_folder
        ).items()
    if is_space and owns_map and sources.map_file:
        yield sources.map_file, renaming.in_yaml(sources.map_file, is_a_map=True)
        for other in _sharing_the_map(sources):
            yield from ((file, renaming.in_yaml(file)) for file in other.files)
            yield from _beside(other, renaming)


def _is_standard(game: Game, unit: str) -> bool:
    written = any(read_yaml(file, []).like("units") is not None for file in game.sources.files)
    return (game.scenario.standard_units or not written) and loose(unit) in standard_unit_names()


def _beside(sources: Sources, renaming: Renaming) -> Iterator[tuple[Path, bytes]]:
    """Its own variants, and its spreadsheets."""
    is_a_folder = sources.files[0].stem.lower() == "scenario"
    near = (
        (*locating.yaml_files(sources.folder / "variants"), *locating.yaml_files(sources.folder))
        if is_a_folder
        else ()
    )
    yield from (
        (file, renaming.in_yaml(file))
        for file in near
        if file not in sources.files and is_variant(read_yaml(file, []))
    )
    trees = [
        (read_yaml(file, []), file.parent) for file in (*sources.files, *filter(None, [sources.map_file]))
    ]
    for tree, folder in trees:
        for kind, home in (
            ("setup", tree),
            ("units", tree),
            ("borders", tree),
            ("borders", tree.table("map")),
        ):
            for name in (each for each in texts(home.like(kind)) if each.lower().endswith(SUFFIXES)):
                path = find_beside(name, [folder], name.span)
                yield path, renaming.in_table(kind, path)


def _sharing_the_map(sources: Sources) -> Iterator[Sources]:
    """They would break if they kept the old name."""
    for path in locating.scenarios(sources.folder).values():
        if not locating.is_bundled(path) and path.resolve() != sources.folder.resolve():
            try:
                other = read_sources(path, (), [])
            except (InputError, NotFoundError):
                continue
            if not other.variants and other.map_folder.resolve() == sources.map_folder.resolve():
                yield other


def _refusal(message: str, at: Span, remedy: str) -> InputError:
    return InputError([CANNOT_RENAME.found(message, at=at, help=remedy)])
