"""Other ways to write a rule that TripleA reads alike, and rules that only look like those that the YAML has."""

import shutil

import pytest
from lxml import etree

import scengen
from scengen.triplea.document import Document
from scengen.triplea.lift.lifting import lift_game
from scengen.triplea.reading import open_map
from tests.engines.imports.marches import MARCHES, imported


def option(name, value):
    return f'<option name="{name}" value="{value}"/>'


def added(java_class, name, to, kind="player", /, **options):
    head = f'name="{name}" attachTo="{to}" javaClass="{java_class}Attachment" type="{kind}"'
    body = "".join(option(key.rstrip("_"), value) for key, value in options.items())
    return "</attachmentList>", f"<attachment {head}>{body}</attachment></attachmentList>"


@pytest.fixture
def lifted(tmp_path):
    game = shutil.copytree(MARCHES, tmp_path / "marches") / "map/games/marches.xml"
    original = game.read_text(encoding="utf-8")

    def lift(*edits):
        text = original
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        game.write_text(text, encoding="utf-8")
        with open_map(game) as folder:
            return lift_game(folder, folder.games[0]).scenario

    return lift


@pytest.mark.parametrize(
    ("beside", "name", "values"),
    [
        (option("directOwnershipTerritories", "1:Field"), "players", ("Red", "Colony")),
        (option("frontier", "lateList"), "players", ("Red", "Blue")),
        (option("territories", "County"), "territories", ("Duchy", "Marsh")),
        (option("players", "Red:Blue:Colony"), "players", ("Red", "Princes")),
    ],
)
def test_a_list_may_be_spread_over_several_options(lifted, beside, name, values):
    spread = lifted((beside, beside + "".join(option(name, each) for each in values)))
    joined = beside + option(name, ":".join(values))
    assert spread == lifted((beside, joined))
    assert "support" in spread["units"]["gun"]
    assert "County" in spread["events"]["Free Hand"]["do"][0]["recruit"]


def test_a_canal_may_name_those_that_slip_through_in_several_options(lifted):
    options = {
        "canalName": "Cut",
        "landTerritories": "Port",
        "excludedUnits": "ship",
        "excludedUnits_": "plane",
    }
    halves = [
        added("Canal", "canalAttachmentCut", zone, "territory", **options) for zone in ("Sound", "Deep")
    ]
    assert lifted(*halves)["units"]["ship"]["slips_through"] == ["Cut"]


def test_a_condition_that_counts_each_territory_stays_raw(lifted):
    """It holds for one of them, and multiplies what its trigger does."""
    scenario = lifted(('"2:Redtown:Bluetown"', '"each:Redtown:Bluetown"'))
    assert "Red Wins" not in scenario["events"]


def test_no_surface_ships_is_not_no_units_in_a_game_that_has_only_submarines(lifted):
    scenario = lifted(
        ("enemyExclusionTerritories", "enemySurfaceExclusionTerritories"),
        (option("blockade", 2), option("isSub", "true")),
    )
    assert "Seas" not in scenario["rules"]["objectives"]["goals"]


def test_a_support_is_not_confused_with_one_whose_name_begins_alike(lifted):
    mention = added("Trigger", "triggerAttachmentX", "Red", support="supportAttachmentGunsOfOld")
    assert lifted(mention)["units"]["gun"]["support"] == [{"to": "foot", "on": "attack"}]


def test_a_trigger_may_name_its_switch_in_the_old_spelling(lifted):
    name = "conditionAttachmentFieldLostSwitch:RulesAttachment"
    assert lifted((name, name.replace("ttach", "ttatch"))) == lifted()


def test_a_property_may_hold_its_value_in_an_element():
    xml = (
        '<game><propertyList><property name="x" value="1"><value> 2 </value></property></propertyList></game>'
    )
    document = Document(etree.fromstring(xml))
    assert document.property("x") == "2"
    document.set_property("x", 3)
    assert (document.property("x"), document.root.find(".//value")) == ("3", None)


@pytest.mark.parametrize("mark", ["oops", "[[]]", "[7]"])
def test_damaged_wording_is_a_finding(tmp_path, mark):
    wording = shutil.copytree(imported().folder, tmp_path / "marches") / "wording.xml"
    wording.write_bytes(wording.read_bytes().replace(b'lifted="[]"', f'lifted="{mark}"'.encode(), 1))
    (finding,) = scengen.validate(wording.parent).findings
    assert (finding.at.file.endswith("wording.xml"), "delete" in finding.help) == (True, True)


def test_notes_that_are_not_utf8_keep_their_letters(tmp_path):
    folder = shutil.copytree(imported().folder, tmp_path / "marches")
    next(folder.glob("*.html")).write_bytes("<p>Größe zählt</p>".encode("cp1252"))
    (page,) = scengen.build(folder, targets=["rulebook"], out=tmp_path / "out").paths
    assert "Größe zählt" in page.read_text(encoding="utf-8")
