"""Turning a TripleA map into sources."""

from dataclasses import dataclass
from pathlib import Path

from scengen.diagnostics import NotFoundError
from scengen.storage.updates import write_folder
from scengen.triplea.lift.inventory import inventory
from scengen.triplea.lift.lifting import Lifted, choose_game, lift_game
from scengen.triplea.lift.original import without_lifted
from scengen.triplea.lift.sources import scenario_folders, source_tree
from scengen.triplea.reading import open_map


@dataclass(frozen=True)
class ImportedGame:
    title: str
    folder: Path
    """A scenario, for any other command."""
    lifted: dict[str, int]
    """How many territories, sea zones, units and powers are now YAML."""
    kept: dict[str, int]
    """How many items of each other kind stay as XML, and go back to TripleA unchanged."""
    options: int = 0
    """How many `<option>` elements the game has, other than the territories' production."""
    raw_options: int = 0
    """How many of those the YAML does not say."""


def import_map(path: str | Path, out: str | Path, *, game: str | None = None) -> list[ImportedGame]:
    """Write a TripleA map's games, or one of them, as sources in `out`. The map itself is not changed.

    Raises `InputError` for a damaged map or if `out` holds files of the user's, and `NotFoundError` if the map or
    the game does not exist.
    """
    if not Path(path).exists():
        raise NotFoundError(f"there is no TripleA map at {path}: name its folder or its zip")
    if Path(out).resolve().is_relative_to(Path(path).resolve()):
        raise NotFoundError(
            f"{out} is inside the map, which an import leaves alone: choose a folder outside it"
        )
    with open_map(Path(path)) as folder:
        chosen = folder.games if game is None and folder.games else [choose_game(folder, game)]
        games = {each: lift_game(folder, each) for each in chosen}
        write_folder(Path(out), source_tree(folder, games))
    return [_summary(games[each], Path(out) / home) for each, home in scenario_folders(chosen).items()]


def _summary(lifted: Lifted, folder: Path) -> ImportedGame:
    parts = {"territories": lifted.board_map, "sea_zones": lifted.board_map} | dict.fromkeys(
        ("units", "powers"), lifted.scenario
    )
    counts = {key.replace("_", " "): len(table.get(key, ())) for key, table in parts.items()}
    raw = without_lifted(lifted.kept.copy())
    kept = {part.title: len(part.items) for part in inventory(raw)}
    every, left = (
        [each for each in game.document.root.iter("option") if each.get("name") != "production"]
        for game in (lifted.kept, raw)
    )
    unsaid = sum(each.get("value") is not None for each in left)
    return ImportedGame(str(lifted.scenario["title"]), folder, counts, kept, len(every), unsaid)
