"""The checks, the engines' files and the rulebook take one meaning from one source."""

import re
import zipfile
from pathlib import Path

import pytest
from lxml import etree

import scengen
from scengen.game import load_game
from tests.games import PLAIN, STRAIT, built, variant

TIGER = """
add:
  standard_units: true
  units:
    tiger: {domain: land, cost: 7, attack: 4, defence: 4, bought_by: Germany}
    submarine: {prices: {Germany: 4}}
"""
MOBILE_GUN = "add: {standard_units: true, units: {flak: {domain: land, cost: 7, defence: 1, anti_air: 1}}}"


def codes(text):
    return [
        each.code
        for each in scengen.validate(PLAIN, variants=[variant(text)]).findings
        if each.severity != "note"
    ]


def rulebook(scenario, *variants):
    return " ".join(
        " ".join(etree.HTML(built("rulebook", scenario, *variants).read_bytes()).itertext()).split()
    )


def game_xml(*variants):
    return etree.parse(next(built("triplea", PLAIN, *variants).glob("map/games/*.xml")))


def test_the_rulebook_says_who_buys_what_at_which_price():
    text = rulebook(PLAIN, variant(TIGER))
    assert re.search(r"Tiger costs 7[^.]* Germany", text)
    assert re.search(r"Submarine costs [^.]*4[^.]* Germany", text)


@pytest.mark.parametrize(("london", "found"), [(8, []), (17, ["victory-at-start"])])
def test_a_convoy_zone_is_no_territory_for_the_check_of_a_victory(london, found):
    assert found == codes(f"""
        change: {{setup: {{London: {{income: {london}}}}}}}
        add:
          map: {{convoy_routes: {{Butter: {{from: Denmark, to: London, through: [North Sea]}}}}}}
          rules: {{convoys: {{zones: {{North Sea: {{owner: Britain, value: 9}}}}}}}}
          events:
            lead: {{when: round-end, if: {{outproduces: {{who: Britain, than: Germany}}}}, do: [{{win: Allies}}]}}
    """)


@pytest.mark.parametrize(
    ("gift", "fires"),
    [("{join: Far Isle, to: Britain}", True), ("{give: Far Isle, to: Britain}", True), ("", False)],
)
def test_land_that_a_script_hands_over_can_be_held(gift, fires):
    found = codes(f"""
        add:
          map: {{territories: {{Far Isle: {{coasts: [Lost Sea]}}}}, sea_zones: {{Lost Sea: {{}}}}}}
          events:
            gift: {{do: [{gift}]}}
            reward: {{if: {{controls: {{who: Britain, in: Far Isle}}}}, do: [{{money: 5, for: Britain}}]}}
    """)
    assert ("script-never-fires" not in found) is fires


@pytest.mark.parametrize("or_allies", [True, False])
def test_land_that_only_an_ally_can_hold_counts_if_allies_do(or_allies):
    found = codes(f"""
        add:
          map: {{territories: {{Far Isle: {{coasts: [Lost Sea]}}}}, sea_zones: {{Lost Sea: {{}}}}}}
          powers: {{Islanders: {{side: Allies, capital: Far Isle}}}}
          setup: {{Far Isle: {{owner: Islanders, income: 1}}}}
          events:
            reward:
              if: {{controls: {{who: Britain, in: Far Isle, or_allies: {or_allies}}}}}
              do: [{{money: 5, for: Britain}}]
    """)
    assert ("script-never-fires" not in found) is or_allies


def test_a_gun_with_a_defence_is_warned_of_and_gets_none():
    assert codes(MOBILE_GUN) == ["unused-strength"]
    assert game_xml(variant(MOBILE_GUN)).xpath("//*[@attachTo='flak']/option[@name='defense']/@value") == [
        "0"
    ]


def test_many_chancy_events_are_estimated_and_few_are_exact():
    def crises(count):
        events = {
            f"crisis-{n}": {"roll": "1-3", "do": [{"money": 1, "for": "Germany"}]} for n in range(count)
        }
        events["war"] = {"if": {"any": [{"happened": name} for name in events]}, "roll": "1"}
        return variant(f"add: {{events: {events}}}")

    assert ["estimated from" in rulebook(PLAIN, crises(count)) for count in (2, 14)] == [False, True]


def test_a_deck_too_large_for_triplea_is_left_to_its_players_and_plays_in_vassal():
    cards = {f"gift-{n}": {"do": {"money": 1, "for": "Germany"}} for n in range(121)}
    (draw,) = (
        r
        for r in scengen.list_rules(PLAIN, [variant(f"add: {{decks: {{Luck: {{cards: {cards}}}}}}}")])
        if r.id == "events.draw"
    )
    assert (draw.triplea.level, draw.vassal.level) == (scengen.Level.MANUAL, scengen.Level.ENFORCED)
    assert "at most 120 cards" in draw.triplea.note


def test_an_individual_victory_needs_no_other_family():
    rules = scengen.list_rules(PLAIN, [variant("add: {rules: {victory: {individual: true}}}")])
    assert [rule.triplea.level for rule in rules if rule.id == "victory.individual"] == [
        scengen.Level.ENFORCED
    ]


@pytest.mark.parametrize(("spaces", "is_written"), [(0, True), (150, False)])
def test_a_removal_from_anywhere_is_written_only_up_to_a_stated_limit(spaces, is_written, tmp_path):
    land = {f"Steppe {n}": {"borders": [f"Steppe {n - 1}" if n else "China"]} for n in range(spaces)}
    plague = variant(f"add: {{map: {{territories: {land}}}, events: {{plague: {{do: [{{remove: 3}}]}}}}}}")
    result = scengen.build(PLAIN, [plague], targets=["triplea"], out=tmp_path)
    attachments = etree.parse(next(result.paths[0].glob("map/games/*.xml"))).findall(
        "attachmentList/attachment"
    )
    assert ("beyond-triplea" not in [each.code for each in result.findings]) is is_written
    assert len(attachments) < 2_000


@pytest.fixture
def overlay(tmp_path):
    """Checks a change to a game that is read from its TripleA map."""

    def found(change, base=None, game=None):
        path = tmp_path / "ours.yaml"
        path.write_text(
            f"format: 1\nbase: {base or built('triplea', PLAIN)}\n{f'game: {game}' if game else ''}\n{change}"
        )
        return path, [each.code for each in scengen.validate(path).findings if each.severity != "note"]

    return found


def test_a_new_territory_on_an_imported_map_must_be_drawn(overlay):
    path, found = overlay("add: {map: {territories: {Bavaria: {borders: [Berlin]}}}}")
    assert found == ["space-not-on-board"]
    with pytest.raises(scengen.InputError):
        scengen.build(path, targets=["triplea"], out=path.parent / "out")


def test_a_new_price_on_an_imported_map_has_no_finding(overlay):
    assert overlay("change: {units: {tank: {cost: 6}}}")[1] == []


def test_the_rulebook_of_an_imported_game_names_its_own_die(tmp_path):
    packed = built("triplea", PLAIN).with_suffix(".zip")
    zipfile.ZipFile(packed).extractall(tmp_path / "d10")
    (xml,) = tmp_path.glob("d10/**/games/*.xml")
    xml.write_text(
        xml.read_text(encoding="utf-8").replace("<map>", '<diceSides value="10"/><map>'), encoding="utf-8"
    )
    assert "ten-sided" in rulebook(tmp_path / "d10")
    assert "ten-sided" not in rulebook(packed)


@pytest.mark.parametrize(
    "change", ["change: {units: {fighter: {domain: land}}}", "add: {units: {tank: {bombards: true}}}"]
)
def test_a_contradiction_with_a_standard_unit_is_shown_in_the_designers_file(change):
    own = variant(change)
    assert {
        Path(each.at.file).name
        for each in scengen.validate(PLAIN, variants=[own]).findings
        if each.code == "impossible-unit"
    } == {own.name}


def test_pictures_get_names_that_windows_and_macos_can_hold():
    names = variant("add: {powers: {aux: {side: Axis}}, units: {Tank!: {domain: land}, con: {domain: land}}}")
    paths = [path for path in built("triplea", PLAIN, names).rglob("*") if "units" in path.parts]
    assert len({str(path).lower() for path in paths}) == len(paths)
    assert not {path.stem for path in paths} & {"aux", "con"}


@pytest.mark.parametrize(("space", "level"), [("Ford", "approximated"), ("Vale", "enforced")])
def test_triplea_does_not_claim_the_order_of_a_failed_roll_and_a_later_event(space, level):
    events = f"""
add:
  events:
    gamble: {{do: [{{roll: 1, then: [{{money: 1, for: Red}}], otherwise: [{{give: Ford, to: Green}}]}}]}}
    treaty: {{do: [{{give: {space}, to: Red}}]}}
"""
    (rule,) = (rule for rule in scengen.list_rules(STRAIT, [variant(events)]) if "gamble" in rule.id)
    assert rule.triplea.level == level


def objectives(goals):
    return f"add: {{rules: {{objectives: {{goals: {{{goals}}}}}}}}}"


def test_an_objective_for_each_of_no_places_is_refused():
    goal = (
        "Oil: {{for: Germany, bonus: 1, each: {{who: Germany, in: {{named: Berlin, original_land_of: {}}}}}}}"
    )
    assert [codes(objectives(goal.format(power))) for power in ("Germany", "Russia")] == [
        [],
        ["impossible-rule"],
    ]


def test_an_objective_whose_name_ends_in_a_number_leaves_its_namesake_whole():
    goals = "Oil: {for: Germany, bonus: 1, each: {who: Germany, in: [Berlin, Poland]}}, Oil 2: {for: Russia, bonus: 1}"
    assert len(load_game(PLAIN, [variant(objectives(goals))]).ruleset.standing) == 3


def test_a_standard_unit_with_an_unfit_base_is_blamed_on_the_users_line():
    change = variant("add: {standard_units: true, units: {fighter: {based_on: carrier}}}")
    faults = [
        each for each in scengen.validate(PLAIN, variants=[change]).findings if each.code == "impossible-unit"
    ]
    assert {Path(each.at.file).name for each in faults} == {Path(change).name}


def test_a_kind_of_construction_may_begin_with_a_dash():
    wall = variant("add: {units: {wall: {domain: land, cost: 3, construction: {kind: '-works-'}}}}")
    assert [
        each.code
        for each in scengen.validate(built("triplea", PLAIN, wall)).findings
        if each.severity == "error"
    ] == []


@pytest.mark.parametrize(("count", "level"), [(200, "enforced"), (201, "manual")])
def test_vassal_places_units_only_up_to_a_stated_limit(count, level):
    levy = variant(
        f"add: {{events: {{levy: {{do: {{place: {{infantry: {count}}}, in: Moscow, for: Russia}}}}}}}}"
    )
    assert [rule.vassal.level for rule in scengen.list_rules(PLAIN, [levy]) if "levy" in rule.id] == [level]
