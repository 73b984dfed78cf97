"""Measuring the board's text."""

import math

from scengen import art
from scengen.board.shapes import Box, Caption

LABEL_SPACING = 0.05  # between letters, as a share of the type size


def label_width(line: str, size: float) -> float:
    """The width of one line of a name, in spaced capitals."""
    capitals = line.upper()
    return art.text_width(capitals, size) + LABEL_SPACING * size * len(capitals)


def caption_style(caption: Caption) -> tuple[str, float]:
    """A caption's text as printed, and the spacing of its letters."""
    return (caption.text.upper(), 0.4) if caption.on_land else (caption.text, 0.16)


def caption_box(caption: Caption) -> Box:
    text, spacing = caption_style(caption)
    length = art.text_width(text, caption.size, art.ITALIC_FONT) + spacing * caption.size * len(text)
    along, across = abs(math.cos(math.radians(caption.angle))), abs(math.sin(math.radians(caption.angle)))
    half_width = (length * along + caption.size * across) / 2
    half_height = (length * across + caption.size * along) / 2
    x, y = caption.at
    return Box(round(x - half_width), round(y - half_height), round(x + half_width), round(y + half_height))
