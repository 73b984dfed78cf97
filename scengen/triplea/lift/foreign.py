"""A TripleA map as the sources of a game, read in place."""

from functools import partial
from pathlib import Path
from typing import Any

from scengen.diagnostics import Span
from scengen.loader import locating
from scengen.loader.nodes import Node, Table, Text, located
from scengen.loader.sources import ForeignReader, Sources
from scengen.triplea.lift.lifting import choose_game, file_stem, lift_game
from scengen.triplea.reading import open_map


def read_foreign(path: Path, game: str | None) -> Sources | None:
    """The loader's hook. Raises `InputError` for a damaged map, and `NotFoundError` for a game that it lacks."""
    if not locating.is_triplea_map(path):
        return None
    with open_map(path) as folder:
        chosen = choose_game(folder, game)
        lifted = lift_game(folder, chosen)
    tree = _as_nodes({**lifted.scenario, "map": lifted.board_map}, Span(lifted.kept.source))
    assert isinstance(tree, Table)
    home = path if path.is_dir() else path.parent
    return Sources(file_stem(chosen), tree, home, path, foreign=path, foreign_game=chosen.path)


def foreign_reader(game: str | None) -> ForeignReader:
    """A hook that takes `game` where no variant names one."""
    return partial(_read_with_default, game)


def _read_with_default(default: str | None, path: Path, game: str | None) -> Sources | None:
    return read_foreign(path, game or default)


def _as_nodes(value: Any, span: Span) -> Node:
    """What has no place of its own in the XML stands where its key does."""
    if not isinstance(value, dict):
        return located(value, span)
    keys = [Text(key, getattr(key, "span", span)) for key in value]
    return Table(((key, _as_nodes(value[key], key.span)) for key in keys), span)
