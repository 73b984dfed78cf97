"""Grids of hexes: their geometry, how they are written, and what is refused."""

import io
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from PIL import Image

import scengen
from scengen.api.check import checked_game
from scengen.api.query import Query
from scengen.art.raster import rendered
from scengen.board import load_layout
from scengen.board.hexes.drawing import board_svg
from scengen.board.hexes.sheet import Sheet
from scengen.game.loading import load_game
from scengen.ruleset.grid import Lattice
from tests.games import STRAIT, variant

FEN = STRAIT.with_name("fen")
LATTICES = st.builds(
    Lattice, st.integers(1, 30), st.integers(1, 30), st.booleans(), st.booleans(),
    st.sampled_from(["0101", "0000", "A1", "1.1"]), st.booleans(),
)  # fmt: skip


@settings(max_examples=25, derandomize=True, deadline=None)
@given(LATTICES)
def test_every_hex_has_its_own_number_and_shares_a_side_with_each_neighbour(lattice):
    cells, sheet = set(lattice.by_number.values()), Sheet(lattice)
    assert len(cells) == lattice.columns * lattice.rows
    for cell in cells:
        assert lattice.block(lattice.number(cell).lower()) == [cell]
        for other in cells.intersection(cell.neighbours()):
            assert (cell.distance(other), len({*sheet.corners(cell)} & {*sheet.corners(other)})) == (1, 2)


def test_queries_count_the_ground_and_trace_supply():
    reach = Query(FEN).reach("armour", "A2").spaces
    assert (reach["B2"], reach["A1"], "F2" in reach) == (3, 1, False)
    behind = variant("add: {order_of_battle: {Red: {Raiders: [armour, H1]}}}")
    assert (Query(FEN).supply("Red").cut_off, Query(FEN, [behind]).supply("Red").cut_off) == ((), ("H1",))


def test_a_city_answers_to_its_number():
    rules = checked_game(FEN, [variant("add: {order_of_battle: {Blue: {Extra: [armour, e3]}}}")])[0].ruleset
    assert rules.counters.formations["Blue: Extra"].space == "Fenny"


def test_land_and_countries_come_from_the_earth():
    earth = variant("""
        remove: [map.hexes.sea]
        add: {map: {hexes: {covers: [-12, 50, 2, 56], countries: {Erin: [IRL, GBR/Northern Ireland]}}}}
    """)
    board = load_game(FEN, [earth]).map
    assert "C3" in board.regions["Erin"]
    assert (board.is_sea("A1"), board.is_sea("H4")) == (True, False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Fenny: E3", "Fenny: E9", 'there is no hex "E9"'),
        ("Fenny: E3", "Fenny: A3", "cannot be at A3"),
        ("    sea:", "    pictures: {key: {f: forest}, text: ff}\n    sea:", "has 1 lines"),
        ("  blocks: {}", "  mines: {}", "is for a board of areas"),
        ("[armour, Redport, 2]", "[armour, Redport, 4]", "cannot have 4 steps"),
        ("Scouts: [infantry, A2, 1]", "Scouts: [infantry, A6, 1]", "cannot start in A6"),
        ("{Foot: A1}", "{Feet: A1}", 'has no counter "Feet"'),
        ("defence: 1}", "shift: 1}", "needs an odds table"),
        (
            "  step_dice: {}",
            "  odds: {columns: [2:1, 1:1], rows: {1: [A, A]}, results: {A: x}}",
            "out of order",
        ),
    ],
)
def test_a_slip_is_reported_at_its_line(old, new, message, tmp_path):
    source = shutil.copytree(FEN, tmp_path / "fen") / "scenario.yaml"
    source.write_text(text := source.read_text().replace(old, new, 1))
    lines = [each.at.line for each in scengen.validate(source.parent).findings if message in each.message]
    assert lines == [text[: text.index(new)].count("\n") + 1]


def test_the_words_of_a_grid_are_refused_on_areas():
    words = variant("add: {rules: {zones_of_control: {}}, units: {tank: {steps: 2}}}")
    with pytest.raises(scengen.InputError) as refusal:
        checked_game(STRAIT.with_name("plain"), [words])
    assert [
        "grid of hexes" in each.message for each in refusal.value.findings if each.severity == "error"
    ] == [True, True]


@pytest.mark.parametrize("tops", ["flat", "pointed"])
def test_a_city_s_name_covers_no_hex_s_number(tops, tmp_path):
    source, city = shutil.copytree(FEN, tmp_path / "fen") / "scenario.yaml", "Upper Egypt Quay"
    source.write_text(source.read_text().replace("tops: pointed", f"tops: {tops}").replace("Fenny", city))
    game = checked_game(source.parent)[0]
    svg = board_svg(game.ruleset, load_layout(game))

    def ink(path):
        board = etree.fromstring(svg)
        board[:] = board.xpath(path)
        return np.asarray(Image.open(io.BytesIO(rendered(etree.tostring(board).decode()))))[..., 3] > 0

    name, numbers = ink(f"*[.='{city}']"), ink("*[*='A1']")
    assert name.any() and numbers.any()
    assert not (name & numbers).any()
