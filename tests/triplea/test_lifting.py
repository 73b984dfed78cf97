"""What an import writes, and what overlays can do with it."""

import pytest
import yaml
from lxml import etree

import scengen
from tests.engines.imports.marches import MARCHES, imported
from tests.games import built, variant


def written(subject):
    return yaml.safe_load((imported().folder / f"{subject}.yaml").read_text(encoding="utf-8"))


def game_xml(*variants):
    return etree.parse(next(built("triplea", imported().folder, *variants).glob("map/games/*.xml")))


def attachments(*variants):
    return {each.get("name") for each in game_xml(*variants).iter("attachment")}


def test_nothing_of_it_stays_raw():
    assert (imported().raw_options, imported().options > 100) == (0, True)
    assert b"<option" not in (imported().folder / "triplea.xml").read_bytes()


def test_it_is_written_as_a_designer_would():
    goals = written("objectives")["rules"]["objectives"]["goals"]
    assert goals["Trade"] == {
        "for": "Red",
        "bonus": 4,
        "if": {"not": {"at_war": {"who": "Red", "with": "Blue"}}},
    }
    assert goals["Clients"]["each"] == {"who": "Red", "in": ["Duchy", "County"]}
    assert written("politics")["events"]["Declare War"]["do"] == {
        "relations": "War",
        "between": "Red",
        "and": "West",
    }
    assert written("units")["units"]["gun"]["support"] == [{"to": "foot", "on": "attack"}]


def test_the_rulebook_has_the_rules_in_words_and_the_text_of_the_authors_notes():
    page = built("rulebook", imported().folder).read_text(encoding="utf-8")
    assert "if Red is not at war with Blue, Red collects 4 PUs more" in page
    assert "Ships may sail past enemy submarines." in page
    assert ("Red should strike early." in page, "alert(1)" in page) == (True, False)


def test_differences_speak_of_rules():
    (change,) = scengen.diff(
        MARCHES, MARCHES, variants=[variant("change: {rules: {objectives: {goals: {Trade: {bonus: 7}}}}}")]
    )
    assert change.text == "the objective “Trade” is worth 7, was 4"


@pytest.mark.parametrize(
    ("overlay", "dropped"),
    [
        ("remove: [rules.objectives.goals.Trade]", {"objectiveAttachmentTrade"}),
        (
            "add: {events: {news: {if: {counter: {name: Field Lost, at_least: 1}}}}}",
            {"conditionAttachmentFieldLostSwitch", "triggerAttachmentFieldFalls", "triggerAttachmentLevy"},
        ),
        ("change: {units: {foot: {attack: 2}}}", set()),
    ],
)
def test_only_the_wording_of_what_has_changed_and_of_what_shares_its_state_is_dropped(overlay, dropped):
    assert attachments() - attachments(variant(overlay)) == dropped


def test_an_overlay_of_the_first_release_may_add_research_and_remove_a_unit():
    overlay = variant("""
        add: {rules: {research: {roll_cost: 6, advances: {rifles: {units: {foot: {attack: 1}}}}}}}
        remove: [units.ship, setup.Deep]
        """)
    by_default = ["jetPower", "superSub", "rocket", "longRangeAir", "heavyBomber", "industrialTechnology"]
    assert [each.get("name") for each in game_xml(overlay).iter("techname")] == [*by_default, "Rifles"]


def test_a_merged_territory_has_the_shape_value_and_rules_of_both():
    overlay = variant("add: {map: {territories: {Duchy: {absorbs: County}}}}")
    xml, shapes = (
        game_xml(overlay),
        (built("triplea", imported().folder, overlay) / "map/polygons.txt").read_text(),
    )
    assert (b"County" in etree.tostring(xml.find("map")), "County" in shapes, "(400,400)" in shapes) == (
        False,
        False,
        True,
    )
    assert xml.xpath("//attachment[@attachTo='Duchy']/option[@name='production']/@value") == ["3"]
    assert xml.xpath("//unitPlacement[@territory='Duchy']/@quantity") == ["3"]
