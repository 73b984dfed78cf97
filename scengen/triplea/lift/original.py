"""The kept game, notes and art behind a `Game`: in the map that is its base, or beside its imported YAML."""

from collections.abc import Iterator
from contextlib import contextmanager

from scengen.diagnostics import InputError
from scengen.game import Game
from scengen.loader.sources import MISSING_SOURCE
from scengen.model.kept import KEPT_ART, KEPT_GAME, KEPT_NOTES
from scengen.storage.tree import folder_tree, open_tree
from scengen.triplea.document import Document
from scengen.triplea.lift.kept_game import KeptGame
from scengen.triplea.lift.lifting import lift_game
from scengen.triplea.reading import GameFile, MapFolder, open_map, read_game_xml


@contextmanager
def open_art(game: Game) -> Iterator[MapFolder]:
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


def read_kept(game: Game) -> KeptGame:
    """What the YAML does not say, fresh and with its gaps. Raises `InputError`."""
    if game.sources.foreign is not None:
        with open_map(game.sources.foreign) as folder:
            kept = lift_game(folder, GameFile(game.sources.foreign_game)).kept
        kept.document = Document(
            kept.document.root
        )  # lifting has taken attachments out from under the old one
        return kept
    if not (game.sources.folder / KEPT_GAME).is_file():
        message = f"this scenario is marked as imported, but has no {KEPT_GAME} beside it"
        remedy = "put that file back, or import the map again; for a game of your own, delete `imported`"
        raise InputError([MISSING_SOURCE.found(message, at=game.scenario.span_of("imported"), help=remedy)])
    return KeptGame(read_game_xml(folder_tree(game.sources.folder, [KEPT_GAME]), KEPT_GAME))


def read_notes(game: Game) -> bytes | None:
    """The game's own notes, as HTML."""
    if game.sources.foreign is not None:
        with open_map(game.sources.foreign) as folder:
            return notes_of(folder, game.sources.foreign_game)
    is_there = (game.sources.folder / KEPT_NOTES).is_file()
    return folder_tree(game.sources.folder, [KEPT_NOTES]).read(KEPT_NOTES) if is_there else None


def notes_of(folder: MapFolder, game_file: str) -> bytes | None:
    name = f"{game_file[: -len('.xml')]}.notes.html"
    return folder.tree.read(name) if name in folder.tree else None


def art_files(folder: MapFolder) -> dict[str, bytes]:
    """All that a map's games share, by the names that the engine asks for."""
    return {
        name: folder.tree.read(f"{folder.content}{name}")
        for name in folder.content_names()
        if not name.startswith(("games/", ".")) and name != "map.yml" and "\\" not in name
    }
