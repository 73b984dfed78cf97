"""The rulebook as one page with its fonts, style and pictures inside it, and no script."""

from collections.abc import Sequence

from scengen import art
from scengen.markup import data_uri, render
from scengen.rulebook.blocks import Chapter, Cover
from scengen.rulebook.engines import LEVEL_MEANINGS, mark
from scengen.rulebook.pictures import Pictures

_FONTS = (art.TITLE_FONT, art.LABEL_FONT, art.ITALIC_FONT)


def page_html(cover: Cover, chapters: Sequence[Chapter], pictures: Pictures) -> str:
    """The page. Each drawing is defined once, as an SVG symbol, and used wherever it is shown."""
    symbols: dict[str, str] = {}
    return render(
        "rulebook/templates/page.html",
        cover=cover,
        chapters=chapters,
        pictures=pictures,
        fonts={family: data_uri("font/ttf", art.FONT_FILES[family].read_bytes()) for family in _FONTS},
        symbols=symbols,
        symbol=lambda drawing: symbols.setdefault(drawing, f"picture-{len(symbols)}"),
        art=art,
        mark=mark,
        meanings=LEVEL_MEANINGS,
    )
