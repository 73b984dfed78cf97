"""A piece as it stands on the board: its silhouette, its condition and a badge."""

from functools import lru_cache
from typing import Literal

from scengen.art.colours import ALARM, INK, PAPER, mix
from scengen.art.raster import document, fitted_text, rasterise, text_width
from scengen.art.silhouettes import silhouette

Condition = Literal["intact", "damaged", "disabled"]

_FLAME = (
    f'<path d="M18 42C6 41 2 30 7 21c1 3 2 4 4 5C9 16 14 8 21 4c-1 8 9 11 8 19 2-1 3-3 3-5 7 10 2 24-14 24z" '
    f'fill="#e8491d" stroke="{INK}" stroke-width="2.5" stroke-linejoin="round"/>'
    '<path d="M19 39c-8-1-8-8-5-11l2 2c0-5 1-8 4-11 0 6 7 8 7 13 0 4-3 7-8 7z" fill="#ffd84a"/>'
)
_NO_ENTRY = (
    f'<circle cx="20" cy="20" r="17" fill="{ALARM}" stroke="{PAPER}" stroke-width="3"/>'
    f'<rect x="9" y="16" width="22" height="8" rx="1" fill="{PAPER}"/>'
)
_MARKS = {"intact": "", "damaged": _FLAME, "disabled": _NO_ENTRY}
_LONGEST_BADGE = 6


def unit_svg(
    picture: str, colour: str, *, size: int = 48, condition: Condition = "intact", badge: str = ""
) -> str:
    """A piece in its owner's colour on a clear ground. An unknown picture gives a lettered disc.

    `badge` is a few characters for the top right corner, such as the zone that a naval base faces.
    """
    return document(piece(picture, colour, condition, badge, halo=True), size)


@lru_cache(maxsize=2048)
def unit_png(
    picture: str, colour: str, *, size: int = 48, condition: Condition = "intact", badge: str = ""
) -> bytes:
    """`unit_svg` as a PNG."""
    return rasterise(unit_svg(picture, colour, size=size, condition=condition, badge=badge))


def piece(picture: str, colour: str, condition: Condition, badge: str, *, halo: bool) -> str:
    """The SVG elements of a piece, on the grid of 96 by 96."""
    if condition == "disabled":
        colour = mix(colour, "#77736c", 0.55)
    return silhouette(picture, colour, halo=halo) + _MARKS[condition] + _badge(badge)


def _badge(text: str) -> str:
    # Engines print a stack's count at the bottom right, so the badge keeps to the top.
    text = text.strip()[:_LONGEST_BADGE]
    if not text:
        return ""
    width = min(max(text_width(text, 32) + 10, 32), 64)
    return (
        f'<rect x="{94 - width:.1f}" y="2" width="{width:.1f}" height="32" rx="8" '
        f'fill="{PAPER}" stroke="{INK}" stroke-width="3"/>'
    ) + fitted_text(text, 94 - width / 2, 29, size=32, room=width - 8, colour=INK)
