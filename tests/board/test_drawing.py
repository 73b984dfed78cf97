import io
import json
import math
import re
import zipfile

import pytest
import yaml
from PIL import Image

import scengen
from scengen.game.loading import load_map
from scengen.ruleset.graph import MapGraph
from tests.board.examples import HEXES, OUTLINES, PICTURE, SVG, WAYS, game_on, painted, write

MARKS = {
    "Westmark": {"Eastmark", "Southmark", "North Sea", "South Sea"},
    "North Sea": {"Westmark", "Eastmark", "South Sea"},
    "Southmark": {"Westmark", "Eastmark", "South Sea"},
}


def neighbours(folder, *spaces):
    graph = MapGraph(load_map(folder / "map.yaml")[0].geography)
    return {space: set(graph.neighbours(space)) for space in spaces}


def refusal(folder, files):
    with pytest.raises(scengen.InputError) as raised:
        scengen.draw(write(folder, files), write=True)
    assert not (folder / "shapes.json").exists()
    return raised.value.findings[0]


@pytest.mark.parametrize("way", ["picture", "svg", "geojson"])
def test_borders_come_from_the_shapes(way, tmp_path):
    assert scengen.draw(write(tmp_path, WAYS[way]()), write=True).findings == ()
    assert neighbours(tmp_path, *MARKS) == MARKS
    assert not scengen.draw(tmp_path).changes


def test_a_change_is_only_offered_and_keeps_comments(tmp_path):
    written = "# Mine\nformat: 1\nterritories:\n  Westmark: {borders: [Atlantis]}  # home\n  Atlantis:\n"
    result = scengen.draw(write(tmp_path, WAYS["svg"]() | {"map.yaml": written}))
    assert (result.changes.lost_spaces, (tmp_path / "map.yaml").read_text()) == (("Atlantis",), written)
    scengen.draw(tmp_path, write=True)
    assert re.findall("#.*", (tmp_path / "map.yaml").read_text()) == ["# Mine", "# home"]


def test_a_leak_is_pointed_out(tmp_path):
    leak = refusal(tmp_path, {"drawing.yaml": PICTURE, "board.png": painted(gap=True)})
    assert (leak.code, leak.subjects, leak.at.line) == ("border-leaks", ("Eastmark", "Westmark"), 6)
    assert math.dist(json.loads(leak.message.partition("near ")[2]), (600, 447)) < 6


def test_an_area_with_no_point_is_scenery_and_is_mentioned_once(tmp_path):
    recipe = PICTURE.replace("    Eastmark: [800, 400]\n", "")
    (warning,) = scengen.draw(write(tmp_path, {"drawing.yaml": recipe, "board.png": painted()})).findings
    spot = re.search(r"\[.*\]", warning.message)[0]
    assert not scengen.draw(write(tmp_path, {"drawing.yaml": f"{recipe}  scenery: [{spot}]\n"})).findings
    assert json.loads((tmp_path / "shapes.json").read_text())["scenery"]["unplayable"]


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"drawing.yaml": PICTURE}, "unusable-file", "not beside"),
        ({"drawing.yaml": PICTURE.replace("board.png", "../board.png")}, "unusable-file", "not beside"),
        ({"drawing.yaml": PICTURE, "board.png": "text"}, "unusable-file", "not a picture"),
        (
            {"drawing.yaml": PICTURE.replace("800, 400", "600, 450"), "board.png": painted},
            "point-misplaced",
            "dark",
        ),
        (
            {"drawing.yaml": PICTURE.replace("800, 400", "1500, 4"), "board.png": painted},
            "point-misplaced",
            "outside",
        ),
        ({"drawing.yaml": OUTLINES, "board.svg": SVG[:-9]}, "unreadable-shapes", "not XML"),
        (
            {"drawing.yaml": OUTLINES, "board.svg": SVG.replace("M50 10C20", "M50 C")},
            "unreadable-shapes",
            "malformed",
        ),
        ({"drawing.yaml": OUTLINES, "board.svg": SVG.replace("_Sea", "_See")}, "no-such-shape", "* Sea"),
        (
            {"drawing.yaml": OUTLINES, "board.svg": SVG.replace('y="40"', 'y="400"')},
            "territory-without-land",
            "South",
        ),
        (
            {"drawing.yaml": "format: 1\noutlines: {file: a.json}", "a.json": "[1]"},
            "unreadable-shapes",
            "Feature",
        ),
        ({"drawing.yaml": HEXES.replace("C2", "C9")}, "invalid-hex-grid", "C9"),
        ({"drawing.yaml": HEXES.replace("E4", "A1")}, "invalid-hex-grid", "part land"),
        ({"drawing.yaml": HEXES + "outlines: {file: a.svg}"}, "invalid-value", "one way"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_cause(files, code, words, tmp_path):
    finding = refusal(tmp_path, {name: each() if callable(each) else each for name, each in files.items()})
    assert (finding.code, words in finding.message) == (code, True)


def test_hexes_take_their_water_from_a_list_or_from_the_earth(tmp_path):
    recipe = "format: 1\nhexes: {columns: 3, rows: 3, sea: [a1-A3, B1], names: {Home: C2-C3}}"
    scengen.draw(write(tmp_path, {"drawing.yaml": recipe}), write=True)
    assert neighbours(tmp_path, "B2") == {"B2": {"A2", "A3", "B1", "B3", "Home"}}
    assert set(load_map(tmp_path)[0].sea_zones) == {"A1", "A2", "A3", "B1"}
    scengen.draw(write(tmp_path, {"drawing.yaml": HEXES}), write=True)
    iceland = load_map(tmp_path)[0]
    assert [iceland.is_sea(space) for space in ("A1", "I7", "D4", "C2")] == [True, True, False, False]


def test_provinces_are_found_by_name_and_by_place():
    (finistere,) = scengen.find_provinces("finistere")
    assert (finistere.code, finistere.region) == ("FR-29", "FRA/Bretagne")
    assert scengen.find_provinces(at=(finistere.longitude, finistere.latitude)) == [finistere]
    with pytest.raises(scengen.NotFoundError, match="Bretagne"):
        scengen.find_provinces("Bretange")


def test_own_art_slots_and_colours_reach_the_engines_and_survive_publishing(tmp_path):
    folder = tmp_path / "marks"
    game_on("picture", folder)
    scenario = yaml.safe_load((folder / "scenario.yaml").read_text())
    scenario["powers"]["Red"]["colour"] = "#123456"
    dragon = {"domain": "land", "cost": 9, "image": "Dragon.png"}
    scenario |= {"standard_units": True, "units": {"dragon": dragon, "troll": {"domain": "land", "cost": 9}}}
    write(folder, {"scenario.yaml": yaml.safe_dump(scenario | {"version": "1", "licence": "MIT"})})
    assert [finding.code for finding in scengen.validate(folder).findings] == ["unusable-file"]
    Image.new("RGB", (30, 30), "#00ff00").save(folder / "dragon.png")

    package = next(path for path in scengen.publish(folder, out=tmp_path).paths if "source" in path.name)
    triplea, _, module, _ = scengen.build(package, out=tmp_path / "out").paths
    assert "(356,396) (406,396) (456,396)" in (triplea / "map/place.txt").read_text()
    assert "color.Red=123456" in (triplea / "map/map.properties").read_text()
    assert (triplea / "map/units/Red/troll.png").is_file()
    with zipfile.ZipFile(module) as archive:
        counter = io.BytesIO(archive.read("images/unit-Red_0_dragon.png"))
    for picture in (triplea / "map/units/Red/dragon.png", counter):
        assert Image.open(picture).convert("RGB").getpixel((24, 20)) == (0, 255, 0)
