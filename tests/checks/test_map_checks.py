import io
from dataclasses import replace

import pytest
import yaml
from PIL import Image

from scengen.board.shapes import Scenery, Shapes, SpaceShape
from scengen.board.shapes_file import shapes_json
from scengen.checks import measuring
from scengen.checks.map_checks import check_map, map_picture
from scengen.game.loading import load_map


def box(left, top, right, bottom):
    return (((left, top), (right, top), (right, bottom), (left, bottom)),)


class Board:
    """Hill  Vale  Bay
    Moor  Fen   Deep"""

    def __init__(self, folder):
        self.folder = folder
        self.land = {
            "Hill": {"borders": ["Vale", "Moor"]},
            "Vale": {"borders": ["Fen"], "coasts": ["Bay"]},
            "Moor": {"borders": ["Fen"]},
            "Fen": {"coasts": ["Deep"]},
        }
        self.sea = {"Bay": {"borders": ["Deep"]}, "Deep": {}}
        self.keys = {}
        self.scenery = Scenery()
        self.spaces = {}
        for row, names in enumerate([["Hill", "Vale", "Bay"], ["Moor", "Fen", "Deep"]]):
            for column, name in enumerate(names):
                self.draw(name, box(200 * column, 200 * row, 200 * column + 200, 200 * row + 200))

    def draw(self, name, *polygons):
        self.spaces[name] = SpaceShape(polygons, sea=name in self.sea)

    def write(self):
        source = {"format": 1, "territories": self.land, "sea_zones": self.sea, **self.keys}
        (self.folder / "map.yaml").write_text(yaml.safe_dump(source, sort_keys=False), encoding="utf-8")
        if self.spaces:
            shapes = Shapes(600, 400, self.keys.get("wraps", False), self.spaces, self.scenery)
            (self.folder / "shapes.json").write_text(shapes_json(shapes), encoding="utf-8")
        return load_map(self.folder)

    def found(self):
        return [(f.severity.value, f.code, *f.subjects) for f in check_map(*self.write())]


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setenv("SCENGEN_CACHE", str(tmp_path / "cache"))
    return Board(tmp_path)


@pytest.fixture
def undrawn(board):
    board.spaces = {}
    return board


def test_a_map_that_agrees_with_its_drawing_is_clean(board):
    assert board.found() == []


def test_a_territory_cannot_border_itself(undrawn):
    undrawn.land["Moor"]["borders"].append("Moor")
    assert undrawn.found() == [("error", "self-connection", "Moor")]


@pytest.mark.parametrize(("impassable", "severity"), [(False, "warning"), (True, "note")])
def test_land_without_links_is_isolated(undrawn, impassable, severity):
    undrawn.land["Rock"] = {"impassable": impassable}
    assert undrawn.found() == [(severity, "isolated-territory", "Rock")]


def test_land_behind_impassable_land_is_unreachable_until_it_has_a_coast(undrawn):
    undrawn.land |= {"Wall": {"borders": ["Hill", "Glen"], "impassable": True}, "Glen": {}}
    assert undrawn.found() == [("warning", "unreachable-part", "Glen")]
    undrawn.land["Glen"] = {"coasts": ["Bay"]}
    assert undrawn.found() == []


def test_a_sea_is_cut_off_until_a_canal_joins_it(undrawn):
    undrawn.sea["Mere"] = {}
    undrawn.land["Vale"]["coasts"].append("Mere")
    assert [found[1:] for found in undrawn.found()] == [("cut-off-sea", "Mere")]
    undrawn.keys["canals"] = {"Cut": {"joins": ["Mere", "Bay"], "controlled_by": "Vale"}}
    assert undrawn.found() == []


@pytest.mark.parametrize(
    ("joins", "holder", "expected"),
    [
        (["Bay", "Bay"], "Vale", ("error", "canal-joins-nothing", "Cut", "Bay")),
        (["Bay", "Deep"], "Hill", ("warning", "canal-joins-nothing", "Cut", "Hill")),
    ],
)
def test_a_canal_needs_two_zones_beside_its_land(undrawn, joins, holder, expected):
    undrawn.keys["canals"] = {"Cut": {"joins": joins, "controlled_by": holder}}
    assert undrawn.found() == [expected]


def test_a_drawn_border_needs_a_link_or_an_exception(board):
    board.land["Hill"]["borders"].remove("Vale")
    assert board.found() == [("warning", "border-without-connection", "Hill", "Vale")]
    board.keys["exceptions"] = {"borders_without_link": [["Vale", "Hill"]]}
    assert board.found() == []


def test_a_link_needs_a_drawn_border_or_an_exception(board):
    board.land["Hill"]["coasts"] = ["Bay"]
    [finding] = check_map(*board.write())
    assert finding.message == '"Bay" and "Hill" are connected, but lie 200 px apart'
    assert finding.at.quoted_line.strip() == "- Bay"
    board.keys["exceptions"] = {"links_without_border": [["Hill", "Bay"]]}
    assert board.found() == []


def test_a_link_across_a_corner_is_a_note(board):
    board.land["Hill"]["borders"].append("Fen")
    assert board.found() == [("note", "connection-without-border", "Fen", "Hill")]


@pytest.mark.parametrize(("length", "expected"), [(6, []), (11, ["note"]), (20, ["warning"])])
def test_a_short_border_is_judged_by_its_length(board, length, expected):
    board.draw("Hill", box(0, 0, 200, 200 + length))
    board.draw("Moor", box(0, 200 + length, 200, 400))
    assert board.found() == [(severity, "border-without-connection", "Fen", "Hill") for severity in expected]


def test_thick_border_lines_hide_no_missing_link(board):
    for name, space in board.spaces.items():
        (left, top), _, (right, bottom), _ = space.polygons[0][0]
        board.draw(name, box(left + 3, top + 3, right - 3, bottom - 3))
    assert board.found() == []
    board.land["Hill"]["borders"].remove("Vale")
    assert board.found() == [("warning", "border-without-connection", "Hill", "Vale")]


def test_borders_run_across_the_seam_of_a_wrapping_map(board):
    board.keys["wraps"] = True
    assert [found[:2] for found in board.found()] == [("note", "seam-without-connections")]
    board.land["Hill"]["coasts"] = ["Bay"]
    assert board.found() == [("warning", "border-without-connection", "Deep", "Moor")]
    board.land["Moor"]["coasts"] = ["Deep"]
    assert board.found() == []


def test_an_exception_that_contradicts_the_graph_is_reported(board):
    board.keys["exceptions"] = {"borders_without_link": [["Hill", "Vale"]]}
    assert board.found() == [("warning", "needless-exception", "Hill", "Vale")]


def test_land_may_cover_sea_but_not_other_land(board):
    board.land["Isle"] = {"coasts": ["Bay"]}
    board.draw("Isle", box(450, 50, 550, 150))
    assert board.found() == []
    board.land["Isle"] = {"borders": ["Hill"]}
    board.draw("Isle", box(50, 50, 150, 150))
    assert board.found() == [("warning", "overlapping-shapes", "Isle", "Hill")]


def test_a_hole_must_be_a_lake_or_unplayable(board):
    hole = box(50, 50, 100, 100)
    board.draw("Hill", (*box(0, 0, 200, 200), *hole))
    assert board.found() == [("warning", "gap-between-shapes", "Hill")]
    board.scenery = Scenery(lakes=(hole,))
    assert board.found() == []


@pytest.mark.parametrize(("width", "expected"), [(1, [("note", "sliver", "Vale")]), (8, [])])
def test_a_long_thin_piece_is_a_sliver(board, width, expected):
    board.draw("Vale", box(200, 0, 400, 200), box(450, 50, 450 + width, 150))
    assert board.found() == expected


def test_a_tiny_space_needs_places_beside_it(board):
    board.land["Isle"] = {"coasts": ["Bay"]}
    board.draw("Isle", box(450, 50, 470, 70))
    assert board.found() == [("warning", "too-little-room", "Isle")]
    board.spaces["Isle"] = replace(board.spaces["Isle"], slots=((436, 36),), overflow=((484, 36),))
    assert board.found() == []


def test_a_space_without_a_shape_gets_one_message(board):
    del board.spaces["Hill"]
    assert board.found() == [("error", "shapes-out-of-date", "Hill")]


def test_measurements_are_kept_until_the_links_change(board, monkeypatch):
    runs, measure = [], measuring.measure
    monkeypatch.setattr(measuring, "measure", lambda *given: runs.append(1) or measure(*given))
    board.land["Hill"]["borders"].remove("Vale")
    assert board.found() == board.found() != []
    assert len(runs) == 1
    board.land["Hill"]["borders"].append("Vale")
    assert board.found() == []


def test_the_picture_marks_the_suspect_border_and_no_other(board):
    board.land["Hill"]["borders"].remove("Vale")
    picture = Image.open(io.BytesIO(map_picture(*board.write())))
    assert picture.getpixel((200, 40)) == (215, 25, 28) != picture.getpixel((200, 340))


def test_a_map_without_shapes_has_no_picture(undrawn):
    assert map_picture(*undrawn.write()) is None
