"""Decks at the size of poker cards."""

from scengen import art
from scengen.art.cards import card_back_svg, card_svg
from scengen.art.faces import card_faces
from scengen.art.raster import enlarged
from scengen.printing.paper import Pages, Piece, lay_out
from scengen.ruleset import Ruleset

CARD_MM, BLEED_MM = (63.0, 88.0), 3.0
_SHARPNESS = 3  # about 300 dots to the inch


def cards_pdf(game: Ruleset, paper: str) -> bytes:
    pages, cards = Pages(f"{game.title}: the cards", paper), []
    for deck, faces in card_faces(game).items():
        for face in faces.values():
            front, back = (_sharp(svg) for svg in (card_svg(face), card_back_svg(deck, face.deck_colour)))
            cards.append(Piece(front, back, art.card_frame_colour(face.deck_colour)))
    lay_out(pages, "Cards of 63 by 88 mm", cards, CARD_MM, BLEED_MM)
    return pages.finished()


def _sharp(svg: str) -> bytes:
    """Without its outline, which would show a cut that is a little off."""
    return art.rasterise(enlarged(svg.replace('stroke-width="2"/>', 'stroke-width="0"/>', 1), _SHARPNESS))
