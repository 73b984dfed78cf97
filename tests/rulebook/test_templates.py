"""Both settings of the rulebook show every kind of block, and keep anybody's text as text."""

from typing import get_args

import pytest
from lxml import html

from scengen import art
from scengen.rulebook import blocks
from scengen.rulebook.page import page_html
from scengen.rulebook.pictures import BoardPicture, Pictures
from scengen.rulebook.plain import plain_html
from scengen.ruleset.clauses import Clause, Fidelity, Level
from scengen.ruleset.scripts import Words

TEXT = "<q>R&D</q>\"'é"
RULE = blocks.Rule(
    TEXT, Clause("id", TEXT, TEXT, TEXT, TEXT), (("Engine", Fidelity("id", Level.MANUAL, TEXT)),)
)
BOX = blocks.Box(TEXT, 0, 0)
WORDS = Words(TEXT, TEXT, TEXT, TEXT, TEXT, TEXT, None, TEXT, ((TEXT, f"“{TEXT}”"),))
SAMPLES = [
    blocks.Heading(TEXT, TEXT),
    blocks.Paragraph(TEXT, TEXT),
    blocks.Steps((blocks.Paragraph(TEXT),)),
    blocks.Grid((TEXT, TEXT), ((blocks.PowerCell(TEXT), TEXT),)),
    RULE,
    blocks.EventRule(RULE, (blocks.EventEntry(TEXT, WORDS, (blocks.Link(TEXT, TEXT),)),), TEXT, {TEXT: TEXT}),
    blocks.UnitCards((blocks.UnitCard(TEXT, "tank", TEXT, ((TEXT, TEXT),), TEXT, TEXT),)),
    blocks.EventCards(((art.CardFace(TEXT, "#336699", TEXT, TEXT, TEXT, ("tank",), "#336699"), RULE),)),
    blocks.Diagram((BOX,), ((BOX, BOX),)),
    blocks.Board(),
]
PICTURES = Pictures(BoardPicture(10, 10, 4, "data:,", ()), {TEXT: "<svg/>"}, {}, {})


def test_there_is_a_sample_of_every_kind_of_block():
    assert {type(block) for block in SAMPLES} == set(get_args(blocks.Block))


@pytest.mark.parametrize("block", SAMPLES, ids=lambda block: type(block).__name__)
def test_text_stays_text(block):
    chapters = [blocks.Chapter("Chapter", (block,))]
    page = html.fromstring(page_html(blocks.Cover(TEXT, TEXT, [TEXT], {TEXT: [TEXT]}), chapters, PICTURES))
    notes = plain_html("Title", chapters)
    assert notes.isascii()
    assert not page.xpath("//q") and "<q>" not in notes
    assert (TEXT in page.find(".//main").text_content()) == (not isinstance(block, blocks.Board))
    is_picture = isinstance(block, blocks.Board | blocks.Diagram)
    assert (TEXT in html.fromstring(notes).text_content()) == (not is_picture)


def test_a_control_character_becomes_a_space_since_the_notes_go_into_xml():
    assert "<h1>a b</h1>" in plain_html("a\x01b", [])
    grid = blocks.Grid(("Space",), ((blocks.Capital("<a\x01b"),),))
    assert "&lt;a b &#9733;" in plain_html("Title", [blocks.Chapter("Set-up", (grid,))])
