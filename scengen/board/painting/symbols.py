"""The board's signs, as SVG drawn round the origin."""

from scengen.board.painting.stamps import Type
from scengen.board.palette import CREAM, CRIMSON, GOLD, INK, SEA_INK
from scengen.board.stars import star_points

CONVOY_WIDTH = 140
STAR_RADIUS = 31

_FIGURES = Type(INK, spacing=0)


def value(amount: int | None) -> str:
    text = "" if amount is None else str(amount)
    return (
        f'<circle cx="1" cy="2" r="18.5" opacity=".3"/>'
        f'<circle r="17.5" fill="{CREAM}" stroke="{INK}" stroke-width="2"/>'
        + _FIGURES.svg(text, _FIGURES.fitting(text, 27, 27))
    )


def capital(amount: int | None) -> str:
    points = star_points(8, STAR_RADIUS, 21)
    star = (
        f'<polygon points="{points}" fill="{GOLD}" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/>'
    )
    return star + (
        value(amount) if amount else f'<circle r="8" fill="{CRIMSON}" stroke="{INK}" stroke-width="2"/>'
    )


def convoy(amount: int, colour: str, *, wide: bool) -> str:
    if not wide:
        return f'<circle r="23" fill="{colour}" stroke="{INK}" stroke-width="2"/>{value(amount)}'
    half = CONVOY_WIDTH // 2
    return (
        f'<rect x="{-half}" y="-22" width="{CONVOY_WIDTH}" height="44" rx="22" fill="{colour}" stroke="{INK}" '
        f'stroke-width="2.4"/>{Type(INK, halo=CREAM, halo_opacity=0.45).svg("CONVOY", 23, -18)}'
        f'<g transform="translate({half - 22})">{value(amount)}</g>'
    )


def anchor() -> str:
    return (
        f'<circle r="11" fill="{SEA_INK}" stroke="{CREAM}" stroke-width="1.6"/>'
        f'<g fill="none" stroke="{CREAM}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">'
        '<circle cy="-5.6" r="1.4"/><path d="M0-4v11M-3.2-2h6.4M-6 2q1 4.600 6 5 5-.4 6-5"/></g>'
    )


def passage() -> str:
    """A lozenge with a way between two banks."""
    return (
        f'<path d="M0-21 21 0 0 21-21 0z" fill="{CRIMSON}" stroke="{CREAM}" stroke-width="2.4" '
        'stroke-linejoin="round"/>'
        f'<path d="M-8-8q8 8 0 16M8-8q-8 8 0 16" fill="none" stroke="{CREAM}" stroke-width="2.6" '
        'stroke-linecap="round"/>'
    )


def link_end() -> str:
    return f'<circle r="7" fill="{CRIMSON}" stroke="{CREAM}" stroke-width="2.4"/>'


def signpost(text: str, *, east: bool) -> tuple[str, float]:
    """A tab that points off the board, and its width."""
    lettering = Type(INK)
    size = lettering.fitting(text, 25, 240)
    half, way = (lettering.width(text, size) + 36) / 2, 1 if east else -1
    tip, shoulder = way * half, way * (half - 16)
    outline = f"M{-tip:.0f}-17H{shoulder:.0f}L{tip:.0f} 0 {shoulder:.0f} 17H{-tip:.0f}z"
    tab = f'<path d="{outline}" fill="{CREAM}" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/>'
    return tab + lettering.svg(text, size, -5 * way), 2 * half + 4
