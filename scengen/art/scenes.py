"""The illustration on a card: up to three pieces before a sunburst, on land or at sea."""

import math
import zlib
from collections.abc import Sequence

from scengen.art.catalogue import is_afloat
from scengen.art.colours import INK, PAPER, mix
from scengen.art.silhouettes import silhouette

SCENE_WIDTH, SCENE_HEIGHT = 226, 132

_HORIZON = 96
_RAYS = 18
# Left, top and scale of each piece; the first stands in front.
_ARRANGEMENTS = {
    1: ((55, 10, 1.2),),
    2: ((18, 22, 1.1), (118, 22, 0.92)),
    3: ((61, 24, 1.08), (2, 30, 0.78), (149, 30, 0.78)),
}


def scene_svg(pictures: Sequence[str], colour: str, sky: str, seed: str) -> str:
    """Pieces in `colour` under a sky tinted with `sky`. Each `seed` has a landscape of its own."""
    shown = pictures[:3]
    variety = zlib.crc32(seed.encode("utf-8", "replace"))
    ground = _sea() if any(map(is_afloat, shown)) else _hills(variety)
    pieces = [
        f'<g transform="translate({x} {y}) scale({scale})">{silhouette(picture, colour)}</g>'
        for picture, (x, y, scale) in zip(shown, _ARRANGEMENTS.get(len(shown), ()), strict=True)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SCENE_WIDTH}" height="{SCENE_HEIGHT}" '
        f'viewBox="0 0 {SCENE_WIDTH} {SCENE_HEIGHT}">'
        f'<rect width="{SCENE_WIDTH}" height="{SCENE_HEIGHT}" fill="{mix(sky, "#f3d9a0", 0.66)}"/>'
        f"{_sun(30 + variety % 167)}{ground}{''.join(reversed(pieces))}</svg>"
    )


def sunburst(x: float, y: float, rays: int, colour: str, opacity: float) -> str:
    """Wedges from a point to beyond the edge of any card."""
    rim = [
        f"{x + 500 * math.cos(math.pi * step / rays):.0f} {y + 500 * math.sin(math.pi * step / rays):.0f}"
        for step in range(2 * rays)
    ]
    wedges = "".join(f"M{x:g} {y:g}L{rim[step]} {rim[step + 1]}z" for step in range(0, 2 * rays, 2))
    return f'<path d="{wedges}" fill="{colour}" opacity="{opacity}"/>'


def _sun(x: int) -> str:
    return sunburst(x, _HORIZON - 8, _RAYS, PAPER, 0.3) + (
        f'<circle cx="{x}" cy="{_HORIZON - 8}" r="30" fill="#fbf0cd"/>'
    )


def _hills(variety: int) -> str:
    def ridge(level: int, relief: int, shift: int, colour: str) -> str:
        tops = " ".join(
            f"{38 * n} {level - (variety >> (shift + 3 * n)) % 8 * relief // 8}" for n in range(7)
        )
        return f'<path d="M0 {SCENE_HEIGHT}L{tops}V{SCENE_HEIGHT}z" fill="{colour}"/>'

    return (
        ridge(_HORIZON, 26, 0, "#a9a281")
        + ridge(_HORIZON + 10, 12, 5, "#7f8460")
        + ridge(122, 7, 9, "#555d43")
    )


def _sea() -> str:
    swell = "q9 7 18 0" * 14
    return f'<path d="M0 {_HORIZON - 10}H{SCENE_WIDTH}V{SCENE_HEIGHT}H0z" fill="#7ba3b3"/>' + "".join(
        f'<path d="M{-6 * row} {_HORIZON + 11 * row}{swell}V{SCENE_HEIGHT}H0z" '
        f'fill="{mix("#55859c", INK, 0.16 * row)}"/>'
        for row in range(3)
    )
