"""A piece as a square cardboard counter, with its figures printed under the picture."""

from functools import lru_cache

from scengen.art.colours import INK, PAPER, mix, vivid
from scengen.art.raster import document, fitted_text, rasterise
from scengen.art.units import Condition, piece


def counter_svg(
    picture: str,
    colour: str,
    stats: str = "",
    *,
    size: int = 48,
    condition: Condition = "intact",
    badge: str = "",
) -> str:
    """A counter in its owner's colour. `stats` is one short line, such as `3-3-2`; it may be empty."""
    card = vivid(colour)
    content = (
        f'<rect x="2" y="2" width="92" height="92" rx="9" fill="{card}" stroke="{INK}" stroke-width="4"/>'
        f'<path d="M5.5 86V11q0-5.5 5.5-5.5H86" fill="none" stroke="{mix(card, "#ffffff", 0.4)}" '
        'stroke-width="3" stroke-linecap="round"/>'
    )
    figure = piece(picture, mix(colour, "#fffaf0", 0.8), condition, badge, halo=False)
    if stats:
        content += (
            f'<g transform="translate(11.5 -0.5) scale(0.76)">{figure}</g>'
            f'<path d="M4 68h88v17q0 7-7 7H11q-7 0-7-7z" fill="{PAPER}"/>'
            f'<path d="M4 68h88" stroke="{INK}" stroke-width="2"/>'
        ) + fitted_text(stats, 48, 89.5, size=26, room=80, colour=INK)
    else:
        content += f'<g transform="translate(4.8 4.8) scale(0.9)">{figure}</g>'
    return document(content, size)


@lru_cache(maxsize=2048)
def counter_png(
    picture: str,
    colour: str,
    stats: str = "",
    *,
    size: int = 48,
    condition: Condition = "intact",
    badge: str = "",
) -> bytes:
    """`counter_svg` as a PNG."""
    return rasterise(counter_svg(picture, colour, stats, size=size, condition=condition, badge=badge))
