"""The title panel, with a key to the colours and signs that the board uses."""

import math
from collections.abc import Iterator

from scengen import art
from scengen.board.facts import Facts
from scengen.board.painting import ground, symbols
from scengen.board.painting.stamps import Stamp, Type
from scengen.board.palette import CRIMSON, DEEP_SEA, IMPASSABLE_LAND, INK, NEUTRAL_LAND, PARCHMENT, ROUTE
from scengen.board.shapes import Box

_WIDTH = 900  # the panel is designed at this width, and scaled
_ROOM = 800
_MOST_POWERS = 16
_TITLE = Type(INK, art.TITLE_FONT, spacing=0.06)
_DATE = Type(CRIMSON, art.ITALIC_FONT, spacing=0.08)
_KEY = Type(INK)


def cartouche(box: Box, facts: Facts, *, has_neutrals: bool, has_loose_links: bool) -> Stamp:
    colours = dict(list(facts.powers.items())[:_MOST_POWERS]) | (
        {"Neutral": NEUTRAL_LAND} if has_neutrals else {}
    )
    signs = list(_signs(facts, has_loose_links))
    rows = [(_TITLE.svg(facts.title, _TITLE.fitting(facts.title, 88, _ROOM)), 88)]
    if facts.date:
        rows.append((_DATE.svg(facts.date, _DATE.fitting(facts.date, 42, _ROOM), y=-6), 52))
    rows += [(_swatches(row), 62) for row in _in_rows(list(colours.items()), 8)]
    rows += [(_key(row), 50) for row in _in_rows(signs, 4)]

    needed = sum(height for _, height in rows)
    scale = min(box.width / _WIDTH, box.height / (needed + 70))
    step = min(1.25, (box.height / scale - 70) / needed)
    y, content = -needed * step / 2, ""
    for svg, height in rows:
        content += f'<g transform="translate(0 {y + height * step / 2:.0f})">{svg}</g>'
        y += height * step

    def panel(inset: int, style: str) -> str:
        width, height = box.width - 2 * inset, box.height - 2 * inset
        return f'<rect x="{-(width // 2)}" y="{-(height // 2)}" width="{width}" height="{height}" {style}/>'

    frame = (
        panel(0, 'opacity=".3" transform="translate(6 8)"')
        + panel(2, f'fill="{PARCHMENT}" stroke="{INK}" stroke-width="4"')
        + panel(14, f'fill="none" stroke="{INK}" stroke-width="1.5"')
    )
    return Stamp.at(
        box.middle, box.width + 20, box.height + 20, f'{frame}<g transform="scale({scale:.3f})">{content}</g>'
    )


def _signs(facts: Facts, has_loose_links: bool) -> Iterator[tuple[str, str]]:
    def patch(colour: str) -> str:
        return f'<rect x="-20" y="-12" width="40" height="24" fill="{colour}" stroke="{INK}" stroke-width="1.5"/>'

    def dashed(colour: str) -> str:
        return f'<path d="M-16 0h32" stroke="{colour}" stroke-width="4" stroke-dasharray="8 4"/>'

    if facts.capitals:
        yield "Capital", f'<g transform="scale(.66)">{symbols.capital(None)}</g>'
    if facts.values:
        yield "Income", f'<g transform="scale(.85)">{symbols.value(min(facts.values.values()))}</g>'
    if facts.has_naval_bases:
        yield "Naval base site", f'<g transform="scale(1.3)">{symbols.anchor()}</g>'
    if facts.passages:
        yield "Strait or canal", f'<g transform="scale(.9)">{symbols.passage()}</g>'
    if facts.routes:
        yield "Convoy route", patch(DEEP_SEA) + dashed(ROUTE)
    if facts.minors and (colour := facts.colour_of(next(iter(facts.minors)))):
        yield (
            "Minor nation",
            patch(colour) + '<rect x="-19" y="-11" width="38" height="22" fill="#fff" opacity=".25"/>',
        )
    yield from ground.key(facts)
    if has_loose_links:
        yield "Also adjacent", dashed(CRIMSON)
    hatching = f'<path d="M-20 4-4-12M-16 12 8-12M-4 12 20-12M8 12 20 0" stroke="{INK}" opacity=".4"/>'
    yield "Impassable", patch(IMPASSABLE_LAND) + hatching


def _in_rows(entries: list[tuple[str, str]], most: int) -> list[list[tuple[str, str]]]:
    each = math.ceil(len(entries) / math.ceil(len(entries) / most))
    return [entries[start : start + each] for start in range(0, len(entries), each)]


def _swatches(powers: list[tuple[str, str]]) -> str:
    step, svg = min(160, _ROOM / len(powers)), ""
    for place, (name, colour) in enumerate(powers):
        x, text = (place - (len(powers) - 1) / 2) * step, name.upper()
        svg += (
            f'<rect x="{x - step / 2 + 8:.0f}" y="-24" width="{step - 16:.0f}" height="20" fill="{colour}" '
        )
        svg += f'stroke="{INK}" stroke-width="1.5"/>{_KEY.svg(text, _KEY.fitting(text, 21, step - 8), x, 13)}'
    return svg


def _key(signs: list[tuple[str, str]]) -> str:
    widths = [_KEY.width(text, 23) + 76 for text, _ in signs]
    x, svg = 34 - sum(widths) / 2, ""
    for (text, sign), width in zip(signs, widths, strict=True):
        svg += f'<g transform="translate({x:.0f})">{sign}{_KEY.svg(text, 23, 27, anchor="start")}</g>'
        x += width
    return svg
