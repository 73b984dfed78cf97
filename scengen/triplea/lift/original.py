"""The kept game behind a `Game`: in the map that is its base, or beside its imported YAML."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import filterfalse

from scengen.diagnostics import InputError
from scengen.game import Game
from scengen.loader.sources import MISSING_SOURCE
from scengen.model.imported import KEPT_GAME, KEPT_WORDING
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Opaque
from scengen.storage.tree import folder_tree
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.original import Original, Said
from scengen.triplea.kept.wording import is_readable, marked
from scengen.triplea.lift.art import open_art
from scengen.triplea.lift.inventory import kept_clauses
from scengen.triplea.lift.lifting import lift_game
from scengen.triplea.lift.notes import paragraphs, read_notes
from scengen.triplea.lift.said import keep_unchanged, said_by
from scengen.triplea.reading import Element, GameFile, GameXml, open_map, read_game_xml
from scengen.triplea.reading.game_xml import MALFORMED_GAME


def with_original(game: Game) -> Game:
    """An imported game with all that its YAML does not say. Raises `InputError`."""
    if (imported := game.scenario.imported) is None:
        return game
    original = Original(
        imported.map_name, partial(_read_worded, game), partial(read_notes, game), partial(open_art, game)
    )
    kept = read_kept(game)
    notes = paragraphs(read_notes(game) or (kept.document.property("notes") or "").encode())
    return replace(game, opaque=Opaque("triplea", original, kept_clauses(kept), notes, at=imported.span))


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
