"""The signs for terrain, kinds of border, railways, victory points and resources, as SVG drawn round the origin."""

from scengen.board.painting.stamps import Type
from scengen.board.painting.strokes import Pen
from scengen.board.palette import CREAM, CRIMSON, FOAM, INK
from scengen.board.stars import star_points

TERRAIN_SIZE = 44
_LINE = f'fill="none" stroke="{INK}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"'
_TREE = (
    f'<path d="M0 6v6" {_LINE}/><path d="M0-12 8 6H-8z" fill="#3f6b3a" stroke="{INK}" stroke-width="1.2"/>'
)
TERRAIN = {
    "mountains": f'<path d="M-19 12-4-14 4-1 9-7 20 12z" fill="{CREAM}" opacity=".55"/>'
    f'<path d="M-4-14 0 12h10L4-1zM9-7l4 19h7z" fill="{INK}" opacity=".45"/>'
    f'<path d="M-19 12-4-14 4-1 9-7 20 12" {_LINE}/>',
    "hills": f'<path d="M-18 6q9-17 19 0M-2 1q10-14 20 5M-5-1l-1 5M-2 3v3M11 0l-1 5" {_LINE}/>',
    "forest": f'<g transform="translate(-8 -3)">{_TREE}</g><g transform="translate(7 3)">{_TREE}</g>',
    "desert": f'<path d="M-18 2q9-9 18-2M-4 9q11-10 22-1" {_LINE}/>'
    f'<path d="M-12 10h.1M6-6h.1M14-3h.1M-6-9h.1" {_LINE} style="stroke-width:2.6"/>',
    "marsh": f'<path d="M0 3V-10M-4 3-8-7M4 3 8-7" {_LINE}/>'
    '<path d="M-15 5h30M-8 10h16" stroke="#2f5f86" stroke-width="2" stroke-linecap="round"/>',
    "snow": '<path d="M0-11v22M-9.500-5.500l19 11M-9.500 5.500l19-11" stroke="#fff" '
    'stroke-width="3" stroke-linecap="round"/>',
    "town": f'<path d="M-14 9V-2l6-6 6 6V9zM1 9V-7l6-6 6 6V9z" fill="{CREAM}" stroke="{INK}" stroke-width="1.6"/>',
    "waves": f'<path d="M-18-3q4.500-7 9 0t9 0 9 0 9 0M-13 7q4.500-7 9 0t9 0 9 0" fill="none" stroke="{FOAM}" '
    'stroke-width="2.2" stroke-linecap="round"/>',
    "dots": f'<path d="M-8 5h.1M8 5h.1M0-8h.1" {_LINE} style="stroke-width:5"/>',
}
BORDER_PENS = {
    "river": Pen("#4f9bd1", 8, 1, "#1f4668", 11.5, 1),
    "ridge": Pen("#7a4a26", 9, 1, CREAM, 13, 0.7),
    "wall": Pen("#b9b2a4", 7, 1, INK, 12, 1),
}
RAILS, SLEEPERS = Pen(INK, 6.5, 0.9), Pen(CREAM, 3, 1)
_CHIP = Type(INK, spacing=0)
_CHIP_COLOURS = ("#f0cf6b", "#a9cfe0", "#bcd79a", "#e3b0a0", "#cdb8e0")


def terrain(sign: str) -> str:
    return f'<g opacity=".72">{TERRAIN[sign]}</g>'


def line(pen: Pen) -> str:
    return "".join(
        f'<path d="M-17 0h34" stroke="{colour}" stroke-width="{width}"/>'
        for colour, width in ((pen.casing, pen.casing_width), (pen.colour, pen.width))
    )


def railway() -> str:
    return f'{line(RAILS)}<path d="M-15 0h30" stroke="{SLEEPERS.colour}" stroke-width="3" stroke-dasharray="7 5"/>'


def victory(points: int) -> str:
    corners = star_points(5, 23, 12.5)
    star = f'<polygon points="{corners}" fill="{CRIMSON}" stroke="{CREAM}" stroke-width="2" stroke-linejoin="round"/>'
    figures = Type(CREAM, spacing=0)
    return star + figures.svg(str(points), figures.fitting(str(points), 21, 20), y=1)


def resource(text: str, rank: int) -> tuple[str, float]:
    """A chip in the colour of the resource, and its width."""
    size = _CHIP.fitting(text, 20, 110)
    width, colour = _CHIP.width(text, size) + 16, _CHIP_COLOURS[rank % len(_CHIP_COLOURS)]
    plate = f'<rect x="{-width / 2:.0f}" y="-12" width="{width:.0f}" height="24" rx="7" fill="{colour}" '
    return f'{plate}stroke="{INK}" stroke-width="1.8"/>{_CHIP.svg(text, size)}', width + 4
