"""The rulebook in the HTML 3.2 that Swing renders: no style sheet, no pictures, nothing but ASCII."""

from collections.abc import Sequence

from scengen.markup import for_swing, render
from scengen.rulebook.blocks import Chapter
from scengen.rulebook.engines import mark


def plain_html(title: str, chapters: Sequence[Chapter]) -> str:
    html = render("rulebook/templates/plain.html", title=title, chapters=chapters, mark=mark)
    return for_swing(f"{html}\n").decode()
