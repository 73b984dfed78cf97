"""The faces and backs of event cards."""

from dataclasses import dataclass

from scengen.art.colours import INK, PAPER, mix, plain
from scengen.art.raster import FALLBACK_FONT, ITALIC_FONT, LABEL_FONT, TITLE_FONT, rasterise
from scengen.art.scenes import SCENE_HEIGHT, SCENE_WIDTH, scene_svg, sunburst
from scengen.art.silhouettes import silhouette
from scengen.art.typesetting import Passage, set_passages

CARD_SIZE = WIDTH, HEIGHT = 250, 350

_MARGIN = (WIDTH - SCENE_WIDTH) // 2
_SCENE_TOP = 48
_PANEL_TOP = _SCENE_TOP + SCENE_HEIGHT
_PANEL_HEIGHT = HEIGHT - _PANEL_TOP - 24
_GOLD = "#dcbd72"


@dataclass(frozen=True)
class CardFace:
    deck: str
    deck_colour: str
    title: str
    text: str
    """What the card does."""
    flavour: str
    pictures: tuple[str, ...]
    """Up to three pieces, the foremost first."""
    colour: str
    """Of the pieces."""


def card_scene_svg(face: CardFace) -> str:
    """A card's illustration alone."""
    return scene_svg(face.pictures, face.colour, face.deck_colour, face.title)


def card_frame_colour(deck_colour: str) -> str:
    """Dark enough for pale letters, whatever the deck's colour."""
    return mix(deck_colour, INK, 0.45)


def card_svg(face: CardFace) -> str:
    """Text that is long is set smaller."""
    title = [Passage(face.title, LABEL_FONT, 25, PAPER)]
    body = [Passage(face.text, FALLBACK_FONT, 16, INK), Passage(face.flavour, ITALIC_FONT, 15, "#5f5545")]
    footer = [Passage(face.deck.upper(), LABEL_FONT, 12, _GOLD)]
    return _card(
        face.deck_colour,
        set_passages(title, WIDTH / 2, 5, SCENE_WIDTH, _SCENE_TOP - 8)
        + f'<path d="M{_MARGIN} {_PANEL_TOP}h{SCENE_WIDTH}v{_PANEL_HEIGHT}H{_MARGIN}z" fill="{PAPER}"/>'
        + f'<g transform="translate({_MARGIN} {_SCENE_TOP})">{card_scene_svg(face)}</g>'
        + f'<path d="M{_MARGIN} {_SCENE_TOP}h{SCENE_WIDTH}v{SCENE_HEIGHT + _PANEL_HEIGHT}H{_MARGIN}z'
        + f'M{_MARGIN} {_PANEL_TOP}h{SCENE_WIDTH}" fill="none" stroke="{_GOLD}" stroke-width="2"/>'
        + set_passages(body, WIDTH / 2, _PANEL_TOP + 6, SCENE_WIDTH - 16, _PANEL_HEIGHT - 12)
        + set_passages(footer, WIDTH / 2, HEIGHT - 22, SCENE_WIDTH, 18),
    )


def card_png(face: CardFace) -> bytes:
    """`card_svg` as a PNG of `CARD_SIZE`."""
    return rasterise(card_svg(face))


def card_back_png(deck: str, deck_colour: str) -> bytes:
    """The back of a deck's cards, as a PNG of `CARD_SIZE`."""
    return rasterise(card_back_svg(deck, deck_colour))


def card_back_svg(deck: str, deck_colour: str) -> str:
    width, height, middle = WIDTH - 2 * _MARGIN, HEIGHT - 2 * _MARGIN, 140
    dark = card_frame_colour(deck_colour)
    emblem = silhouette("treaty", dark, halo=False)
    return _card(
        deck_colour,
        f'<svg x="{_MARGIN}" y="{_MARGIN}" width="{width}" height="{height}">'
        f"{sunburst(width / 2, middle - _MARGIN, 24, plain(deck_colour), 0.45)}</svg>"
        f'<g fill="{dark}" stroke="{_GOLD}" stroke-width="2">'
        f'<rect x="{_MARGIN}" y="{_MARGIN}" width="{width}" height="{height}" fill="none"/>'
        f'<circle cx="{WIDTH / 2}" cy="{middle}" r="72"/><circle cx="{WIDTH / 2}" cy="{middle}" r="66"/>'
        f'<rect x="{_MARGIN}" y="240" width="{width}" height="68"/></g>'
        f'<g transform="translate({WIDTH / 2 - 48} {middle - 48})">{emblem}</g>'
        + set_passages([Passage(deck, TITLE_FONT, 26, PAPER)], WIDTH / 2, 244, width - 16, 60),
    )


def _card(deck_colour: str, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="12" '
        f'fill="{card_frame_colour(deck_colour)}" stroke="{INK}" stroke-width="2"/>{content}</svg>'
    )
