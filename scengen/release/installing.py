"""Putting a map among a player's TripleA maps."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span
from scengen.storage.manifest import MANIFEST
from scengen.storage.text import read_source
from scengen.storage.triplea_folder import map_key, namesakes
from scengen.storage.updates import write_folder
from scengen.triplea.reading.map_description import MapDescription, read_map_description

MAP_ALREADY_THERE = Fault(
    "map-already-installed",
    Severity.ERROR,
    """TripleA already has a map or a game of this name, and installing would hide or replace it.

    TripleA tells maps apart by the `map_name` in their `map.yml`, whatever its case, spaces and hyphens, and
    unpacks a zip over the folder of its name. It finds a game by its title among all maps. Remove the other map
    yourself, or rename your scenario or variant.""",
)


def install_map(name: str, files: Mapping[str, bytes], maps_folder: Path) -> Path:
    """Write a map's folder whole. Raises `InputError`, changing nothing, if another map is in the way."""
    target = maps_folder / name
    for other, problem in _clashes(target, files):
        finding = MAP_ALREADY_THERE.found(
            f"{problem}, so nothing was installed",
            at=Span(SourceFile.at(other)),
            help="remove that map yourself, or give your game another name and title",
            subjects=[other.name],
        )
        raise InputError([finding])
    write_folder(target, files)
    return target


def _clashes(target: Path, files: Mapping[str, bytes]) -> Iterator[tuple[Path, str]]:
    for other in namesakes(target.name, target.parent):
        is_ours = (other / MANIFEST).is_file() or (other.is_dir() and not any(other.iterdir()))
        if other != target or not is_ours:
            yield other, f"TripleA would take {other.name} for the same map as {target.name}"
    if "map.yml" not in files:
        return
    new = read_map_description(SourceFile("map.yml", files["map.yml"].decode(errors="replace")))
    for other, old in _described(target.parent):
        if other == target:
            continue
        if map_key(old.map_name) == map_key(new.map_name):
            yield other, f'the map in {other.name} is also called "{old.map_name}"'
        for title in sorted({game.name for game in old.games} & {game.name for game in new.games}):
            yield other, f'the map in {other.name} also has a game called "{title}"'


def _described(maps_folder: Path) -> Iterator[tuple[Path, MapDescription]]:
    """The maps that `InstalledMapsListing` sees. It passes over one whose description it cannot read."""
    for folder in sorted(maps_folder.glob("[!.]*/")):
        for file in [*folder.glob("map.yml"), *folder.glob("*/map.yml")][:1]:
            with contextlib.suppress(InputError):
                yield folder, read_map_description(read_source(file))
