"""Sizes and places on paper, as the PDFs themselves state them."""

import functools
import io
import json
import re

import pypdf
import pytest

from scengen.api.boards import game_layout
from scengen.api.build import compile_game
from scengen.api.check import checked_game
from scengen.printing.sheets import sheets_pdf
from tests.games import PLAIN, STRAIT, variant
from tests.manual import write_tutorial_files

MM = 72 / 25.4


@functools.cache
def printed(scenario, paper):
    files = compile_game(checked_game(scenario)[0], ["print"], paper=paper).files["print"]
    return {
        name.rpartition("-")[2].removesuffix(".pdf"): pypdf.PdfReader(io.BytesIO(data))
        for name, data in files.items()
    }


def pictures(page):
    """The left, bottom, width and height of each, in millimetres."""
    found = re.findall(rb"([\d.]+) 0 0 ([\d.]+) ([\d.]+) ([\d.]+) cm /I", page.get_contents().get_data())
    return [tuple(float(each) / MM for each in (x, y, width, height)) for width, height, x, y in found]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize(
    ("scenario", "part", "piece"),
    [(STRAIT, "counters", (16, 16)), (STRAIT.with_name("fen"), "cards", (63, 88))],
)
def test_backs_fall_on_their_fronts(scenario, part, piece, paper, size):
    front, back = printed(scenario, paper)[part].pages[:2]
    assert (front.mediabox.width / MM, front.mediabox.height / MM) == pytest.approx(size, abs=0.05)
    assert len(pictures(front)) > 1
    for (x, y, *sides), (turned, level, *_) in zip(pictures(front), pictures(back), strict=True):
        assert (*sides, size[0] - turned - sides[0], level) == pytest.approx((*piece, x, y), abs=0.02)
        assert min(x, y, size[0] - x - sides[0], size[1] - y - sides[1]) >= 7


def test_the_tiles_make_up_a_board_with_hexes_of_22_mm(tmp_path):
    pdfs = printed(write_tutorial_files(tmp_path, "docs/hex-tutorial.md"), "a4")
    first_column = [
        pictures(page)[0][3] for page in pdfs["board"].pages if "column 1 of" in page.extract_text()
    ]
    pixels = game_layout(checked_game(tmp_path / "aldwick")[0]).height  # a hex has 84
    assert sum(first_column) - 10 * (len(first_column) - 1) == pytest.approx(pixels / 84 * 22, abs=0.3)
    aid = pdfs["sheets"].pages[0].extract_text()
    assert all(each in aid for each in ("3:2", "DR", "armour".capitalize()))
    assert "Hussars" in pdfs["sheets"].pages[1].extract_text()


def test_print_comes_only_when_asked_for_and_is_the_same_each_time():
    game = checked_game(STRAIT.with_name("fen"))[0]
    assert "print" not in compile_game(game).files
    assert compile_game(game, ["print"]).files == compile_game(game, ["print"]).files


@pytest.mark.parametrize(
    ("rows", "word", "times"),
    [
        ([["Die"], ["{nb}"]], "{nb}", 1),
        ([["Die"], ["★"]], "(capital)", 3),  # one for each power
        ([["Die"] * 40, ["Wombat"] * 40], "Wombat", 40),
        ([["Die"], ["Wombat\n" * 100]], "Wombat", 100),
        ([[], []], "Weather", 1),
    ],
    ids=["braces", "star", "wide", "tall", "empty"],
)
def test_any_chart_is_printed_as_it_was_written(rows, word, times):
    chart = variant(f"add: {{charts: {{Weather: {json.dumps(rows)}}}}}")
    pdf = pypdf.PdfReader(io.BytesIO(sheets_pdf(checked_game(PLAIN, [chart])[0].ruleset, "a4")))
    assert "".join(page.extract_text() for page in pdf.pages).count(word) == times
