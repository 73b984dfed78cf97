"""A game in words: one text, set as a page to read and print, and as plain HTML for the engines."""

from collections.abc import Mapping, Sequence

from scengen.board import BoardArt, Layout
from scengen.game import Game
from scengen.model.clauses import Fidelity
from scengen.rulebook.blocks import Cover
from scengen.rulebook.contents import chapters
from scengen.rulebook.decks import card_faces, deck_colour
from scengen.rulebook.page import page_html
from scengen.rulebook.pictures import UnitPictures, game_pictures
from scengen.rulebook.plain import plain_html

__all__ = ["card_faces", "deck_colour", "engine_notes", "rulebook_html"]


def engine_notes(game: Game, fidelity: Sequence[Fidelity], engine: str) -> str:
    """The rulebook for `triplea` or `vassal`, in ASCII and in the old HTML that Swing renders."""
    return plain_html(game.title, chapters(game, {engine: fidelity}))


def rulebook_html(
    game: Game,
    fidelity_by_engine: Mapping[str, Sequence[Fidelity]],
    layout: Layout,
    board_art: BoardArt,
    *,
    unit_pictures: UnitPictures | None = None,
) -> str:
    """One HTML page that needs no other file.

    A game that comes from a TripleA map has its own `unit_pictures`.
    """
    variants = [variant.title for variant in game.variants]
    cover = Cover(game.scenario.title, game.scenario.version, variants, game.sides)
    pictures = game_pictures(game, layout, board_art, unit_pictures or {})
    return page_html(cover, chapters(game, fidelity_by_engine), pictures)
