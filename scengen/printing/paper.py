"""Pages, in millimetres, and grids of things to cut out."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from fpdf import FPDF

from scengen.art import FONT_FILES, LABEL_FONT
from scengen.art.raster import FALLBACK_FONT

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 7.0
"""Most printers reach no nearer to the edge than 6 mm."""
_RULE, _MARK = 50, 3.0


class Pages(FPDF):
    def __init__(self, title: str, paper: str) -> None:
        super().__init__(unit="mm", format=PAPERS[paper])
        self.set_title(title)
        self.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same sources give the same bytes
        self.add_font("text", fname=FONT_FILES[FALLBACK_FONT])
        self.add_font("text", "B", FONT_FILES[LABEL_FONT])
        self.set_fallback_fonts(["text"], exact_match=False)
        self.alias_nb_pages("")  # or "{nb}" in anybody's text would become the number of pages
        self.set_auto_page_break(False)
        self.set_line_width(0.15)

    def begin(self, caption: str) -> None:
        """A page with a rule to measure, since a printer may scale it."""
        self.add_page()
        self.set_font("text", size=7)
        y, right = self.h - MARGIN + 1.5, self.w - MARGIN
        self.text(MARGIN + 5, y, caption[:90])
        self.line(right - _RULE, y, right, y)
        for x in (right - _RULE, right):
            self.line(x, y - 1.2, x, y)
        self.text(right - _RULE + 3, y - 0.6, f"Print at 100%: this line is {_RULE} mm.")

    def picture(self, png: bytes, x: float, y: float, width: float, height: float) -> None:
        self.image(io.BytesIO(png), x, y, width, height)

    def finished(self) -> bytes:
        return bytes(self.output())


@dataclass(frozen=True)
class Piece:
    front: bytes
    back: bytes | None = None
    colour: str = "#ffffff"
    """It fills the bleed."""


def lay_out(
    pages: Pages, caption: str, pieces: Sequence[Piece], size: tuple[float, float], bleed: float
) -> None:
    """Each sheet is followed by its backs, for a printer that turns it on its long edge."""
    width, height = size
    across = int((pages.w - 2 * (MARGIN + _MARK)) // (width + 2 * bleed))
    down = int((pages.h - 2 * MARGIN) // (height + 2 * bleed))
    # The grid is centred, so that it falls on itself when the sheet is turned.
    lefts, tops = list(_starts(pages.w, across, width, bleed)), list(_starts(pages.h, down, height, bleed))
    has_backs = any(each.back for each in pieces)
    for first in range(0, len(pieces), across * down):
        sheet = pieces[first : first + across * down]
        for is_back in (False, True)[: 1 + has_backs]:
            pages.begin(f"{caption}, {'backs' if is_back else 'fronts'}" if has_backs else caption)
            for index, piece in enumerate(sheet):
                row, column = divmod(index, across)
                x, y = lefts[-1 - column if is_back else column], tops[row]
                pages.set_fill_color(piece.colour)
                pages.rect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed, "F")
                if png := piece.back if is_back else piece.front:
                    pages.picture(png, x, y, width, height)
            pages.set_fill_color("#000000")
            _cut_marks(pages, lefts, tops[: -(-len(sheet) // across)], size, bleed)


def _starts(room: float, count: int, size: float, bleed: float) -> Iterator[float]:
    first = (room - count * (size + 2 * bleed)) / 2 + bleed
    return (first + index * (size + 2 * bleed) for index in range(count))


def _cut_marks(
    pages: Pages, lefts: list[float], tops: list[float], size: tuple[float, float], bleed: float
) -> None:
    xs = [edge for left in lefts for edge in (left, left + size[0])]
    ys = [edge for top in tops for edge in (top, top + size[1])]
    reach = max(0.0, bleed - 1)  # into the bleed, since the margin may be too narrow to print in
    for x in xs:
        pages.line(x, ys[0] - bleed - _MARK, x, ys[0] - bleed + reach)
        pages.line(x, ys[-1] + bleed - reach, x, min(ys[-1] + bleed + _MARK, pages.h - MARGIN - 1))
    for y in ys:
        pages.line(xs[0] - bleed - _MARK, y, xs[0] - bleed + reach, y)
        pages.line(xs[-1] + bleed - reach, y, xs[-1] + bleed + _MARK, y)
