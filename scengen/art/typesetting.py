"""Centred paragraphs in a box, since SVG does not wrap text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scengen.art.raster import ITALIC_FONT, text_width
from scengen.markup import escaped

_LEADING = 1.16
_GAP = 0.5
_SHRINK = 0.94
_MOST_LETTERS = 1_500
"""More would be set too small to read."""


@dataclass(frozen=True)
class Passage:
    text: str
    family: str
    size: float
    colour: str


def wrapped(text: str, size: float, family: str, room: float) -> list[str]:
    """Lines no wider than `room`. A word that is too long for one is broken."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, family) <= room:
            lines[-1] += f" {word}"
        elif text_width(word, size, family) <= room:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if lines[-1] and text_width(lines[-1] + letter, size, family) > room:
                    lines.append("")
                lines[-1] += letter
    return lines


def _shortened(passage: Passage) -> Passage:
    return (
        passage
        if len(passage.text) <= _MOST_LETTERS
        else replace(passage, text=f"{passage.text[:_MOST_LETTERS]}…")
    )


def set_passages(passages: Sequence[Passage], centre: float, top: float, width: float, height: float) -> str:
    """SVG text in the middle of a box, at the passages' own sizes or as much smaller as it takes to fit."""
    written = [_shortened(passage) for passage in passages if passage.text.strip()]
    scale = 1.0
    while True:
        blocks = [(p, p.size * scale, wrapped(p.text, p.size * scale, p.family, width)) for p in written]
        needed = sum(size * (_LEADING * len(lines) + _GAP) for _, size, lines in blocks)
        needed -= blocks[-1][1] * _GAP if blocks else 0
        if needed <= height:
            break
        scale *= min(_SHRINK, (height / needed) ** 0.25)
    y, elements = top + (height - needed) / 2, []
    for passage, size, lines in blocks:
        style = ' font-style="italic"' if passage.family == ITALIC_FONT else ""
        for line in lines:
            elements.append(
                f'<text x="{centre:g}" y="{y + size * 0.92:.1f}" font-family="{passage.family}"{style} '
                f'font-size="{size:.2f}" text-anchor="middle" fill="{passage.colour}">{escaped(line)}</text>'
            )
            y += size * _LEADING
        y += size * _GAP
    return "".join(elements)
