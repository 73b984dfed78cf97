"""The player aid, and each power's set-up sheet."""

from collections.abc import Iterator
from typing import cast

from scengen.art.choosing import picture_credits
from scengen.printing.paper import Pages
from scengen.rulebook.blocks import (
    Block,
    Capital,
    Cell,
    Chapter,
    Grid,
    Heading,
    Link,
    Paragraph,
    PowerCell,
    Steps,
    UnitCards,
)
from scengen.rulebook.contents import own_charts, player_aid, setup_chapter, units_chapter
from scengen.ruleset import Ruleset

_EDGE, _LINE = 15, 4.8
_NARROWEST_COLUMN = 5.5


def sheets_pdf(game: Ruleset, paper: str) -> bytes:
    pages = Pages(f"{game.title}: the sheets", paper)
    pages.set_margins(_EDGE, _EDGE)
    pages.set_auto_page_break(True, _EDGE)
    charts = (block for chart in own_charts(game) for block in (Heading(chart.title), *chart.blocks))
    credits = map(Paragraph, (*game.about.credits, *picture_credits(game)))
    aid = (*player_aid(game).blocks, Heading("Units"), *units_chapter(game).blocks, *charts, *credits)
    for chapter in (Chapter("Player aid", aid), *_by_power(setup_chapter(game))):
        pages.add_page()
        _write(pages, f"{game.title}: {chapter.title}", 20, "B")
        for block in chapter.blocks:
            _add(pages, block)
    return pages.finished()


def _by_power(setup: Chapter) -> Iterator[Chapter]:
    starts = [at for at, block in enumerate(setup.blocks) if isinstance(block, Heading)]
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        heading = setup.blocks[start]
        assert isinstance(heading, Heading)
        yield Chapter(f"set-up of {heading.text}", setup.blocks[start + 1 : end])


def _add(pages: Pages, block: Block) -> None:
    match block:
        case Heading():
            _write(pages, block.text, 14, "B")
        case Paragraph():
            _write(pages, f"{block.lead}: " * bool(block.lead) + block.text, 9.5)
        case Steps():
            for number, step in enumerate(block.steps, 1):
                _write(pages, f"{number}. " + f"{step.lead}: " * bool(step.lead) + step.text, 9.5)
        case UnitCards():
            _add(pages, block.as_grid())
        case Grid():
            _add_table(pages, [list(map(_text, row)) for row in (block.headings, *block.rows)])


def _add_table(pages: Pages, rows: list[list[str]]) -> None:
    """The first row is the headings. If the paper cannot hold the table, each row becomes a paragraph."""
    shares = [min(45, 4 + max(map(len, column))) + 4 for column in zip(*rows, strict=True)]
    widths = tuple(pages.epw * share / sum(shares) for share in shares)
    pages.set_font("text", size=8.5)
    if _fits(pages, rows, widths):
        with pages.table(
            rows, col_widths=widths, line_height=_LINE, text_align="LEFT", borders_layout="HORIZONTAL_LINES"
        ):
            pass
    else:
        for row in rows[1:]:
            cells = (
                f"{heading}: " * bool(heading) + cell
                for heading, cell in zip(rows[0], row, strict=True)
                if cell
            )
            _write(pages, "; ".join(cells), 8.5)
    pages.ln(3)


def _fits(pages: Pages, rows: list[list[str]], widths: tuple[float, ...]) -> bool:
    """fpdf2 refuses a column narrower than a letter, and a row that needs more than a page with its headings."""

    def height(cell: str, width: float) -> float:
        return cast(float, pages.multi_cell(width, _LINE, cell, align="LEFT", dry_run=True, output="HEIGHT"))

    if min(widths, default=0) < _NARROWEST_COLUMN:
        return False
    headings, *others = (max(map(height, row, widths)) for row in rows)
    return headings + max(others, default=0) < pages.eph - _LINE


def _text(cell: Cell) -> str:
    match cell:
        case PowerCell():
            return cell.power
        case Link():
            return cell.text
        case Capital():
            return f"{cell.space} (capital)"  # the font has no star
    return str(cell)


def _write(pages: Pages, text: str, size: float, style: str = "") -> None:
    pages.set_font("text", style, size)
    pages.multi_cell(0, size * 0.48, text, align="LEFT", new_x="LMARGIN")
    pages.ln(1.5)
