"""Putting a game where TripleA finds it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from scengen.api.build import Progress, compile_game
from scengen.api.check import checked_game
from scengen.api.publish import map_folder_of
from scengen.diagnostics import Finding
from scengen.release.installing import install_map
from scengen.release.reading import open_release, zipped_map
from scengen.storage import triplea_folder
from scengen.storage.updates import update_folder


@dataclass(frozen=True)
class Installation:
    """What `install` did."""

    map_folder: Path
    module: Path | None
    """The file to open in VASSAL. A TripleA zip brings none."""
    findings: tuple[Finding, ...] = ()
    """Warnings and notes."""


def install(
    scenario_or_package: str | Path,
    variants: Iterable[str | Path] = (),
    *,
    maps_folder: str | Path | None = None,
    out: str | Path = "build",
    progress: Progress | None = None,
) -> Installation:
    """Install a scenario, a release folder, a source package or a map's zip among TripleA's maps.

    `maps_folder` is by default where TripleA looks. A VASSAL module that has to be built goes under `out`.
    Raises `InputError`, installing nothing, if the game has errors or a map that scengen did not write is in
    the way.
    """
    maps = triplea_folder.maps_folder() if maps_folder is None else Path(maps_folder)
    chosen, source, ready = list(variants), scenario_or_package, Path(scenario_or_package)
    release = open_release(ready)
    if release is not None:
        source, ready = release.sources, release.map_zip or release.sources
    if not chosen and (zipped := zipped_map(ready)) is not None:
        return Installation(install_map(*zipped, maps), release.module if release else None)

    game, findings = checked_game(source, chosen)
    compiled = compile_game(game, ("triplea", "vassal"), progress)
    (module,) = update_folder(Path(out) / game.name, compiled.files["vassal"])
    return Installation(install_map(*map_folder_of(compiled), maps), module, (*findings, *compiled.findings))
