"""An imported game's shapes and pictures: in the map that is its base, or beside its map's YAML."""

from collections.abc import Iterator
from contextlib import contextmanager

from scengen.board.loading import NOT_ON_THE_BOARD
from scengen.diagnostics import Finding, span_of
from scengen.game import Game
from scengen.model.imported import KEPT_ART
from scengen.storage.tree import folder_tree, open_tree
from scengen.triplea.lift.board import points_in
from scengen.triplea.lift.redrawing import redrawn
from scengen.triplea.reading import MapFolder, open_map


@contextmanager
def open_art(game: Game) -> Iterator[MapFolder]:
    with _open_own_art(game) as folder:
        yield redrawn(folder, game.map.territories)


@contextmanager
def _open_own_art(game: Game) -> Iterator[MapFolder]:
    """The map's shapes, pictures and texts. Its `content` is `None` if the game came without any."""
    art = game.map_folder / KEPT_ART
    if game.sources.foreign is not None:
        with open_map(game.sources.foreign) as folder:
            yield folder
    elif art.is_dir():
        with open_tree(art) as tree:
            yield MapFolder(tree, art.name, "", None, [], [], [])
    else:
        yield MapFolder(folder_tree(art, []), art.name, None, None, [], [], [])


def undrawn_spaces(game: Game) -> list[Finding]:
    """A map that has no shapes at all gets a schematic board."""
    with open_art(game) as folder:
        drawn = points_in(folder, "polygons.txt")
    remedy = "say which space it is `cut_from`, or take it out"
    return [
        NOT_ON_THE_BOARD.found(
            f"{name} has no shape on the board", at=span_of(name), help=remedy, subjects=[name]
        )
        for name in game.map.spaces
        if drawn and name not in drawn
    ]
