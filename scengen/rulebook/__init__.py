"""A game in words: one text, set as a page to read and print, and as plain HTML for the engines."""

from collections.abc import Mapping, Sequence

from scengen.art.faces import card_faces
from scengen.board import BoardArt, Layout
from scengen.rulebook.blocks import Chapter, Cover
from scengen.rulebook.contents import chapters, charts, setup_chapter, units_chapter
from scengen.rulebook.page import page_html
from scengen.rulebook.pictures import UnitPictures, game_pictures
from scengen.rulebook.plain import plain_html
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import Fidelity

__all__ = ["card_faces", "engine_charts", "engine_notes", "rulebook_html"]


def engine_notes(game: Ruleset, fidelity: Sequence[Fidelity], engine: str) -> str:
    """The rulebook for `triplea` or `vassal`, in ASCII and in the old HTML that Swing renders."""
    return plain_html(game.title, chapters(game, {engine: fidelity}))


def engine_charts(game: Ruleset) -> dict[str, str]:
    """Pages to keep open beside the board, by their titles, in the same HTML. Charts of one title share a page."""
    pages: dict[str, list[Chapter]] = {}
    for chapter in (*charts(game), units_chapter(game), setup_chapter(game)):
        pages.setdefault(chapter.title, []).append(chapter)
    return {title: plain_html(game.title, page) for title, page in pages.items()}


def rulebook_html(
    game: Ruleset,
    fidelity_by_engine: Mapping[str, Sequence[Fidelity]],
    layout: Layout,
    board_art: BoardArt,
    *,
    unit_pictures: UnitPictures | None = None,
) -> str:
    """One HTML page that needs no other file.

    A game that comes from a TripleA map has its own `unit_pictures`.
    """
    variants = [title for title, _ in game.about.variants]
    cover = Cover(game.about.title, game.about.version, variants, game.sides)
    pictures = game_pictures(game, layout, board_art, unit_pictures or {})
    return page_html(cover, chapters(game, fidelity_by_engine), pictures)
