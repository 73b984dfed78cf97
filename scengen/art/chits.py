"""The counters and block labels of a hex game."""

import io
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from scengen.art.choosing import unit_picture
from scengen.art.colours import INK, PAPER, mix, vivid
from scengen.art.raster import FALLBACK_FONT, FONT_FILES, document, fitted_text, rasterise, text_width
from scengen.art.silhouettes import silhouette
from scengen.art.symbols import symbol_svg
from scengen.ruleset import Ruleset
from scengen.ruleset.counter_game import Formation, StepDice

_NEUTRAL = "#b9b4a4"
_NAME_SIZE, _NAME_ROOM, _NAME_LINE = 16, 82, 62


@dataclass(frozen=True)
class Chit:
    symbol: str | None
    picture: str
    colour: str
    echelon: str
    name: str
    factors: str
    steps: int
    level: int
    """The steps that it has left."""
    is_block: bool
    has_pips: bool

    @property
    def card_colour(self) -> str:
        return mix(vivid(self.colour), "#ffffff", 0.25)

    @property
    def label_colour(self) -> str:
        return mix(self.colour, PAPER, 0.72)


def chit_of(
    game: Ruleset, unit: str, power: str | None, level: int, formation: Formation | None = None
) -> Chit:
    rules, troop = game.counters, game.counters.troops[unit]
    figures = troop.reduced if troop.reduced and level < troop.steps else game.units[unit].figures(power)
    alike = figures.attack == figures.defence and all(
        each.attack == each.defence for each in game.units.values()
    )
    numbers = (figures.attack, figures.move) if alike else (figures.attack, figures.defence, figures.move)
    return Chit(
        troop.symbol,
        "" if troop.symbol else unit_picture(game, unit, power),
        game.colour(power) if power else _NEUTRAL,
        formation.echelon if formation else troop.echelon,
        formation.name if formation else "",
        "-".join(map(str, numbers)) + f" ({troop.command})" * bool(troop.command),
        troop.steps,
        level,
        rules.is_hidden,
        rules.is_hidden or troop.steps > 2 or (troop.steps > 1 and isinstance(rules.combat, StepDice)),
    )


def chit_svg(chit: Chit, size: int = 96) -> str:
    if not chit.has_pips:
        return document(_card(chit) + _face(chit), size)
    face = f'<g transform="translate(7.700 12) scale(.84)">{_face(chit)}</g>'
    return document(_card(chit) + face + _pips(chit.level), size)


def label_svg(chit: Chit, size: int) -> str:
    """A block's label for a real table: each edge shows a step, and the block is turned to lose one."""
    edges = "".join(
        f'<g transform="rotate({90 * turn} 48 48) translate(0 -5)">{_pips(chit.steps - turn)}</g>'
        for turn in range(chit.steps)
    )
    ground = f'<rect width="96" height="96" fill="{chit.label_colour}"/>'
    return document(f'{ground}<g transform="translate(13.400 14) scale(.72)">{_face(chit)}</g>{edges}', size)


def chit_png(chit: Chit, size: int) -> bytes:
    """Hundreds of counters may differ only in name, and lettering one is far quicker than drawing it."""
    picture = _nameless(replace(chit, name=""), size).copy()
    scale, top = (0.84, 12) if chit.has_pips else (1, 0)
    width = max(text_width(chit.name, _NAME_SIZE, FALLBACK_FONT), 1)
    font = _font(max(1, round(_NAME_SIZE * min(1.15, _NAME_ROOM / width) * scale * size / 96)))
    ImageDraw.Draw(picture).text(
        (size / 2, (top + _NAME_LINE * scale) * size / 96), chit.name, INK, font, "ms"
    )
    stream = io.BytesIO()
    picture.save(stream, "PNG", compress_level=3)
    return stream.getvalue()


def block_back_png(colour: str, size: int) -> bytes:
    grain = (
        '<path d="M14 26q34-8 68 2M14 50q34 7 68-3M14 72q34-7 68 2" fill="none" stroke="#000" opacity=".1" '
    )
    return rasterise(document(f'{_blank(vivid(colour))}{grain}stroke-width="3"/>', size))


@lru_cache(maxsize=512)
def _nameless(chit: Chit, size: int) -> Image.Image:
    return Image.open(io.BytesIO(rasterise(chit_svg(chit, size)))).convert("RGBA")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILES[FALLBACK_FONT], size, layout_engine=ImageFont.Layout.BASIC)


def _blank(colour: str) -> str:
    return (
        f'<rect x="1.500" y="1.500" width="93" height="93" rx="7" fill="{colour}" stroke="{INK}" stroke-width="3"/>'
        f'<path d="M4.500 88V9q0-4.500 4.500-4.500H88" fill="none" stroke="{mix(colour, "#ffffff", 0.45)}" '
        f'stroke-width="3"/><path d="M91.500 8v79q0 4.500-4.500 4.500H8" fill="none" stroke="{mix(colour, INK, 0.3)}" '
        'stroke-width="3"/>'
    )


def _card(chit: Chit) -> str:
    if chit.is_block:
        label = f'<rect x="7" y="7" width="82" height="82" rx="3" fill="{chit.label_colour}"/>'
        return _blank(vivid(chit.colour)) + label
    is_reverse = chit.level < chit.steps and not chit.has_pips
    return _blank(chit.card_colour) + f'<path d="M3 65h90v26H3z" fill="{PAPER}"/>' * is_reverse


def _face(chit: Chit) -> str:
    if chit.symbol:
        emblem = (
            f'<g transform="translate(48 33) scale(.92)">{symbol_svg(chit.symbol, chit.echelon, PAPER)}</g>'
        )
    else:
        emblem = f'<g transform="translate(24 3) scale(.5)">{silhouette(chit.picture, chit.colour)}</g>'
    name = (
        fitted_text(chit.name, 48, _NAME_LINE, size=_NAME_SIZE, room=_NAME_ROOM, colour=INK)
        if chit.name
        else ""
    )
    return emblem + name + fitted_text(chit.factors, 48, 88, size=29, room=82, colour=INK)


def _pips(count: int) -> str:
    centres = (48 + 13 * (index - (count - 1) / 2) for index in range(count))
    return "".join(f'<circle cx="{x}" cy="13" r="4.600" fill="#a01818"/>' for x in centres)
