"""The kept game, notes and art behind a `Game`: in the map that is its base, or beside its imported YAML."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import filterfalse

from lxml import etree

from scengen.board.loading import NOT_ON_THE_BOARD
from scengen.diagnostics import Finding, InputError, SourceFile, span_of
from scengen.game import Game
from scengen.loader.sources import MISSING_SOURCE
from scengen.model.imported import KEPT_ART, KEPT_GAME, KEPT_NOTES, KEPT_WORDING
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Opaque
from scengen.storage.text import decoded
from scengen.storage.tree import folder_tree, open_tree
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.original import Original, Said
from scengen.triplea.kept.wording import is_readable, marked
from scengen.triplea.lift.board import points_in
from scengen.triplea.lift.inventory import kept_clauses
from scengen.triplea.lift.lifting import lift_game
from scengen.triplea.lift.redrawing import redrawn
from scengen.triplea.lift.said import keep_unchanged, said_by
from scengen.triplea.reading import Element, GameFile, GameXml, MapFolder, open_map, read_game_xml
from scengen.triplea.reading.game_xml import MALFORMED_GAME


def with_original(game: Game) -> Game:
    """An imported game with all that its YAML does not say. Raises `InputError`."""
    if (imported := game.scenario.imported) is None:
        return game
    original = Original(
        imported.map_name, partial(_read_worded, game), partial(read_notes, game), partial(open_art, game)
    )
    kept = read_kept(game)
    notes = _paragraphs(read_notes(game) or (kept.document.property("notes") or "").encode())
    return replace(game, opaque=Opaque("triplea", original, kept_clauses(kept), notes, at=imported.span))


def _paragraphs(page: bytes) -> tuple[str, ...]:
    """Only the text, since a stranger's HTML does not belong in our page."""
    with suppress(InputError):
        page = decoded(SourceFile(KEPT_NOTES, ""), page).text.encode()
    root = etree.fromstring(page, etree.HTMLParser(encoding="utf-8")) if page.strip() else None
    if root is None:
        return ()
    etree.strip_elements(root, "script", "style", etree.Comment, with_tail=False)
    for each in root.iter("br", "p", "li", "tr", "div", "h1", "h2", "h3", "h4"):
        each.text = f"\u2029{each.text or ''}"
    return tuple(filter(None, (" ".join(part.split()) for part in "".join(root.itertext()).split("\u2029"))))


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


def read_kept(game: Game) -> KeptGame:
    """What the YAML does not say, fresh and with its gaps. Raises `InputError`."""
    return without_lifted(_read_whole(game))


def without_lifted(kept: KeptGame) -> KeptGame:
    discard(marked(kept.document.root))
    kept.reindex()
    return kept


@lru_cache(maxsize=4)
def _lifted_in_place(game: Game) -> KeptGame:
    assert game.sources.foreign is not None
    with open_map(game.sources.foreign) as folder:
        return lift_game(folder, GameFile(game.sources.foreign_game)).kept


def _read_whole(game: Game) -> KeptGame:
    if game.sources.foreign is not None:
        return _lifted_in_place(game).copy()
    folder = game.sources.folder
    if not (folder / KEPT_GAME).is_file():
        message = f"this scenario is marked as imported, but has no {KEPT_GAME} beside it"
        remedy = "put that file back, or import the map again; for a game of your own, delete `imported`"
        raise InputError([MISSING_SOURCE.found(message, at=game.scenario.span_of("imported"), help=remedy)])
    kept, *wording = (
        read_game_xml(folder_tree(folder, [name]), name)
        for name in (KEPT_GAME, KEPT_WORDING)
        if (folder / name).is_file()
    )
    return KeptGame(kept, _undamaged(wording[0]) if wording else None)


def _undamaged(wording: GameXml) -> Element:
    for element in filterfalse(is_readable, marked(wording.root)):
        message = f"this line of {KEPT_WORDING} is not as the import wrote it"
        remedy = "put the file back as it was, or delete it: the rules are then written anew from the YAML"
        raise InputError([MALFORMED_GAME.found(message, at=wording.span(element), help=remedy)])
    return wording.root


def _read_worded(game: Game, rules: Ruleset) -> tuple[KeptGame, Said]:
    kept = _read_whole(game)
    return kept, said_by(game, kept, keep_unchanged(game, kept), rules)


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
