"""How terrain, hexsides, roads and cities are drawn on a grid. Each sign lies round the origin."""

import math
import random
from collections.abc import Iterator

from scengen.board.palette import CREAM, CRIMSON, INK
from scengen.board.stars import star_points

CLEAR, SEA, SHALLOWS, RIVER = "#ece6c4", "#a9cbdb", "#c9e0e6", "#5c9fcb"
TINTS = {
    **{
        "mountains": "#b79a72",
        "hills": "#d6be85",
        "forest": "#9dba7c",
        "desert": "#f3dc9c",
        "marsh": "#b4cdb0",
    },
    **{"snow": "#fbfdff", "town": "#cdbfae", "waves": "#8db7cd", "dots": "#d3cba0"},
}
VARIETIES = 3
HEXSIDES = {
    "river": ("#3f7fae", 9, RIVER, 6),
    "ridge": (CREAM, 11, "#7a4a26", 8),
    "wall": (INK, 10, "#b9b2a4", 6),
}
_PIECES = {
    "forest": (
        14,
        '<circle cx="1.500" cy="2" r="7.500" fill="#3f6138" fill-opacity=".5"/><circle r="7" fill="#5f8f4e"/>'
        '<circle cx="-2" cy="-2" r="3.500" fill="#7fab66"/>',
    ),
    "mountains": (
        5,
        '<path d="M-16 11-1-14 15 11z" fill="#dccaa6"/><path d="M-1-14 15 11H3L-2-1z" fill="#7c6143"/>',
    ),
    "hills": (
        5,
        '<path d="M-14 5Q0-15 14 5" fill="#e2cd9b"/><path d="M0-5Q8-5 14 5H6Q6-1 0-5" fill="#a98b55"/>',
    ),
    "marsh": (
        7,
        '<path d="M0 2v-8M-3 2l-3-6M3 2l3-6" stroke="#4d7350" stroke-width="1.400"/>'
        '<path d="M-9 4H9M-5 7h10" stroke="#4f86ab" stroke-width="1.400"/>',
    ),
    "desert": (6, '<path d="M-10 2q8-8 18 0" fill="none" stroke="#cfab5c" stroke-width="1.600"/>'),
    "snow": (6, '<path d="M0-5v10M-4-2.500l8 5M-4 2.500l8-5" stroke="#a9c4d8" stroke-width="1.300"/>'),
    "town": (12, '<path d="M-5-3h10v7H-5z" fill="#8a4a3a" stroke="#4a2c22"/>'),
    "waves": (5, '<path d="M-9 0q3-5 6 0t6 0 6 0" fill="none" stroke="#fff" stroke-width="1.500"/>'),
    "dots": (14, '<circle r="2.200" fill="#8b7f55"/>'),
}
ANCHOR = (
    '<circle r="9" fill="#1c4056" stroke="#fff" stroke-width="1.400"/><path d="M0-6V6M-3-3h6M-5.500 '
    '1.500Q0 10 5.500 1.500"'
    ' fill="none" stroke="#fff" stroke-width="1.500"/>'
)


def scatter(sign: str, variety: int) -> str:
    count, piece = _PIECES[sign]
    return "".join(
        f'<g transform="translate({x:.0f} {y:.0f})">{piece}</g>' for y, x in sorted(_spread(count, variety))
    )


def _spread(count: int, variety: int) -> Iterator[tuple[float, float]]:
    chance = random.Random(variety)
    for index in range(count):
        reach, angle = (25 + count * 0.7) * math.sqrt((index + 0.5) / count), 2.4 * index + 2 * variety
        yield reach * math.sin(angle) + chance.random() * 4, reach * math.cos(angle) + chance.random() * 4 - 2


def city(is_capital: bool, value: int) -> str:
    if is_capital:
        points = star_points(5, 25, 13.5)
        return f'<polygon points="{points}" fill="{CRIMSON}" stroke="{CREAM}" stroke-width="2"/>'
    return f'<circle r="{13 if value else 7}" fill="{INK}" stroke="{CREAM}" stroke-width="2.500"/>'


def hexside(sign: str, path: str) -> str:
    casing, wide, colour, narrow = HEXSIDES[sign]
    return _stroke(path, casing, wide) + _stroke(path, colour, narrow)


def road(is_railway: bool, path: str) -> str:
    if is_railway:
        return _stroke(path, INK, 2.4) + _stroke(
            path, INK, 9, 'stroke-dasharray="1.600 9" stroke-linecap="butt"'
        )
    return _stroke(path, "#6b4a2c", 7) + _stroke(path, "#e9b977", 4)


def frontier(path: str) -> str:
    return _stroke(path, "#a5382c", 7, 'stroke-opacity=".35" stroke-linecap="round"') + _stroke(
        path, "#7a2018", 2.6, 'stroke-dasharray="9 7" stroke-linecap="butt"'
    )


def _stroke(path: str, colour: str, width: float, more: str = 'stroke-linecap="round"') -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" {more}/>'
