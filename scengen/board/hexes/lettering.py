"""A line of text on a hex board."""

from scengen.art import LABEL_FONT, text_width
from scengen.board.palette import CREAM, INK
from scengen.markup import escaped


def lettering(
    text: str,
    x: float,
    y: float,
    size: float,
    family: str = LABEL_FONT,
    *,
    anchor: str = "middle",
    colour: str = INK,
    room: float | None = None,
    halo: bool = False,
) -> str:
    """With its baseline at `y`, and made smaller if it is wider than `room`."""
    if room:
        size = min(size, size * room / max(1, text_width(text, size, family)))
    edge = f' stroke="{CREAM}" stroke-width="4" stroke-linejoin="round" paint-order="stroke"' * halo
    style = f'font-family="{family}" font-size="{size:.1f}" text-anchor="{anchor}" fill="{colour}"{edge}'
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escaped(text)}</text>'
