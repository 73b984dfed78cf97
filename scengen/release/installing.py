"""Putting a map among a player's TripleA maps."""

from collections.abc import Mapping
from pathlib import Path

from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span
from scengen.storage.manifest import MANIFEST
from scengen.storage.triplea_folder import namesakes
from scengen.storage.updates import write_folder

MAP_ALREADY_THERE = Fault(
    "map-already-installed",
    Severity.ERROR,
    """TripleA already has a map of this name, and scengen did not install it.

    TripleA tells maps apart by name alone, whatever their case, spaces and hyphens, and unpacks a zip over the
    folder of its name. Remove the other map yourself, or rename your scenario or variant.""",
)


def install_map(name: str, files: Mapping[str, bytes], maps_folder: Path) -> Path:
    """Write a map's folder whole. Raises `InputError`, changing nothing, if another map is in the way."""
    target = maps_folder / name
    for other in namesakes(name, maps_folder):
        is_ours = (other / MANIFEST).is_file() or (other.is_dir() and not any(other.iterdir()))
        if other != target or not is_ours:
            finding = MAP_ALREADY_THERE.found(
                f"TripleA would take {other.name} for the same map as {name}, so nothing was installed",
                at=Span(SourceFile.at(other)),
                help="remove that map yourself, or give your game another name",
                subjects=[other.name],
            )
            raise InputError([finding])
    write_folder(target, files)
    return target
