"""The names and values of spaces, and the captions of seas and wildernesses."""

from collections.abc import Iterator

from scengen import art
from scengen.board.facts import Facts
from scengen.board.lettering import caption_style
from scengen.board.painting import symbols
from scengen.board.painting.stamps import Stamp, Type
from scengen.board.palette import CREAM, FOAM, INK, SEA_INK, WILDERNESS_INK
from scengen.board.shapes import Caption, Label, Point, Shapes

_LAND = Type("#1d1610", halo=CREAM)
_IMPASSABLE = Type(WILDERNESS_INK, halo=CREAM, halo_opacity=0.35)
_SEA = Type(FOAM, halo=SEA_INK, halo_opacity=0.45)
_SEA_IN_A_PICTURE = Type(INK, halo=FOAM)


def names(shapes: Shapes, facts: Facts) -> Iterator[Stamp]:
    scenery = shapes.scenery
    yield from map(_caption, scenery.captions)
    for name, space in shapes.spaces.items():
        assert space.label
        if not scenery.picture_has_names:
            sea = _SEA_IN_A_PICTURE if scenery.picture else _SEA
            yield _name(space.label, sea if space.sea else _IMPASSABLE if name in facts.impassable else _LAND)
        badge, amount = space.label.badge, facts.values.get(name)
        if name in facts.capitals:
            yield Stamp.at(_star_middle(space.label), 68, 68, symbols.capital(amount))
        elif amount and space.sea and (colour := facts.colour_of(name)):
            wide = badge.width >= symbols.CONVOY_WIDTH
            yield Stamp.at(badge.middle, badge.width + 8, 52, symbols.convoy(amount, colour, wide=wide))
        elif amount:
            yield Stamp.at(badge.middle, 44, 44, symbols.value(amount))


def _star_middle(label: Label) -> Point:
    """A star is wider than the room kept for a value, so it stands further from a name beside it."""
    x, y = label.badge.middle
    is_beside = label.badge.left >= label.box.right
    return (max(x, label.box.right + symbols.STAR_RADIUS), y) if is_beside else (x, y + 2)


def _name(label: Label, style: Type) -> Stamp:
    first = -label.size * (len(label.lines) - 1) / 2
    svg = "".join(
        style.svg(line.upper(), label.size, y=first + row * label.size)
        for row, line in enumerate(label.lines)
    )
    return Stamp.at(label.box.middle, label.box.width + 12, label.box.height + label.size / 2, svg)


def _caption(caption: Caption) -> Stamp:
    text, spacing = caption_style(caption)
    style = Type(WILDERNESS_INK if caption.on_land else FOAM, art.ITALIC_FONT, spacing, opacity=0.7)
    return style.stamp(text, caption.size, caption.at, caption.angle)
