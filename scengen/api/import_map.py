"""Turning a TripleA map into sources."""

from pathlib import Path

from scengen.storage.output import write_folder
from scengen.triplea.lift.lifting import choose_game, lift_game
from scengen.triplea.lift.sources import scenario_folders, source_tree
from scengen.triplea.reading import open_map


def import_map(path, out, *, game=None):
    with open_map(Path(path)) as folder:
        games = {
            each: lift_game(folder, each) for each in ([choose_game(folder, game)] if game else folder.games)
        }
        write_folder(Path(out), source_tree(folder, games))
        return {g.path: Path(out) / home for g, home in scenario_folders(list(games)).items()}
