"""Turning a TripleA map into sources."""

from dataclasses import dataclass
from pathlib import Path

from scengen.diagnostics import Finding, InputError, SourceFile, Span
from scengen.storage.output import FOREIGN_FILE, refuse_foreign_files, write_folder
from scengen.triplea.lift.inventory import inventory
from scengen.triplea.lift.lifting import Lifted, choose_game, lift_game
from scengen.triplea.lift.sources import scenario_folders, source_tree
from scengen.triplea.reading import GameFile, open_map


def import_map(path, out, *, game=None):
    with open_map(Path(path)) as folder:
        games = {each: lift_game(folder, each) for each in ([choose_game(folder, game)] if game else folder.games)}
        write_folder(Path(out), source_tree(folder, games))
        return {g.path: Path(out) / home for g, home in scenario_folders(list(games)).items()}
