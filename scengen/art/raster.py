"""SVG to PNG, with the bundled fonts only, so that every machine draws the same pixels."""

import hashlib
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

import resvg_py
from PIL import ImageFont

from scengen.markup import escaped, printable
from scengen.storage.cache import cached

LABEL_FONT = "Barlow Condensed SemiBold"
ITALIC_FONT = "Alegreya Medium"
TITLE_FONT = "Cinzel"
FALLBACK_FONT = "Source Sans Pro"
"""For Greek, Cyrillic and whatever else the others lack."""

_FOLDER = Path(__file__).parent / "fonts"
FONT_FILES = {
    LABEL_FONT: _FOLDER / "BarlowCondensed-SemiBold.ttf",
    FALLBACK_FONT: _FOLDER / "SourceSansPro-Semibold.ttf",
    ITALIC_FONT: _FOLDER / "Alegreya-MediumItalic.ttf",
    TITLE_FONT: _FOLDER / "Cinzel-Bold.ttf",
}

_MEASURING_SIZE = 200


def rasterise(svg: str) -> bytes:
    """Draw an SVG document as a PNG of its own width and height."""
    return cached("picture", _painter() + svg.encode("utf-8", "backslashreplace"), lambda: rendered(svg))


@cache
def _painter() -> bytes:
    """All but the document that a picture depends on."""
    files = (Path(__file__), *FONT_FILES.values())
    return hashlib.sha256(b"".join([version("resvg_py").encode(), *map(Path.read_bytes, files)])).digest()


def rendered(svg: str) -> bytes:
    """As `rasterise`, without the cache."""
    # resvg silently draws nothing for a family that it lacks, so unknown ones fall back to ours.
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg,
            skip_system_fonts=True,
            font_files=[str(path) for path in FONT_FILES.values()] if "<text" in svg else None,
            font_family=LABEL_FONT,
            serif_family=LABEL_FONT,
            sans_serif_family=LABEL_FONT,
        )
    )


def text_width(text: str, size: float, family: str = LABEL_FONT) -> float:
    """How many pixels wide one line is, as `rasterise` draws it in a bundled font."""
    text = printable(text)
    if not all(_has_letter(family, letter) for letter in text):
        family = FALLBACK_FONT  # resvg moves the whole line to the font that has every letter
    return _measuring_font(family).getlength(text) * size / _MEASURING_SIZE


def missing_letters(text: str) -> str:
    """The characters of `text` that no bundled font can draw, each once."""
    return "".join(
        letter
        for letter in dict.fromkeys(text)
        if not any(_has_letter(family, letter) for family in FONT_FILES)
    )


def fitted_text(text: str, x: float, y: float, *, size: float, room: float, colour: str) -> str:
    """A line centred on `x` with its baseline at `y`, made smaller if it is wider than `room`."""
    size = min(size, size * room / max(text_width(text, size), 1))
    return (
        f'<text x="{x:g}" y="{y:g}" font-family="{LABEL_FONT}" font-size="{size:.1f}" '
        f'text-anchor="middle" fill="{colour}">{escaped(text)}</text>'
    )


def document(content: str, size: int) -> str:
    """A square SVG, `size` pixels a side, of content drawn on our grid of 96 by 96."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
        f'viewBox="0 0 96 96">{content}</svg>'
    )


@cache
def _measuring_font(family: str) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so widths do not depend on the machine.
    return ImageFont.truetype(FONT_FILES[family], _MEASURING_SIZE, layout_engine=ImageFont.Layout.BASIC)


@cache
def _has_letter(family: str, letter: str) -> bool:
    # Pillow cannot list a font's letters, but draws the same box for each one that it lacks.
    return letter.isascii() or letter.isspace() or _glyph(family, letter) != _glyph(family, "\U0010ffff")


def _glyph(family: str, letter: str) -> bytes:
    return bytes(_measuring_font(family).getmask(letter))


def enlarged(svg: str, factor: float) -> str:
    """The same document with more pixels, as paper needs."""
    found = re.match(r'<svg [^>]*?width="([0-9]+)" height="([0-9]+)"', svg)
    assert found is not None
    size = f'width="{round(int(found[1]) * factor)}" height="{round(int(found[2]) * factor)}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><g transform="scale({factor})">{svg}</g></svg>'
