"""Buying in the window, moving stacks and cargo, and games that pass between players and versions."""

import contextlib
from collections import Counter

import pytest

from tests.engines.vassal.table import Table, is_legal
from tests.games import PLAIN, STRAIT, built, variant

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@pytest.fixture
def plain(sit):
    return sit(PLAIN, "rockets")


@proves("ordinary.purchases")
def test_bought_units_wait_until_the_placement_phase(plain):
    before = plain.units("Berlin")
    for plate in ("Buy tank", "Buy tank", "Buy infantry", "Give back tank", "Buy submarine"):
        assert is_legal(plain.click(plate))
    assert not is_legal(plain.click("Give back bomber"))
    assert not is_legal(plain.click("Place all"))
    assert (plain.cash("Germany"), plain.units("Berlin")) == (40 - 5 - 3 - 6, before)
    plain.go_to("Germany", "Combat move")
    assert not is_legal(plain.click("Buy tank"))
    plain.go_to("Germany", "Placement")
    assert not is_legal(plain.order("Poland", "Place all bought units here"))
    assert is_legal(plain.click("Place all"))
    assert is_legal(plain.order("Baltic", "Place all bought units here"))
    gained = {name: count - before.get(name, 0) for name, count in plain.units("Berlin").items()}
    assert {name: count for name, count in gained.items() if count} == {
        "Germany tank": 1,
        "Germany infantry": 1,
    }
    assert (plain.value("Waiting", "Germany"), plain.cash("Germany")) == ("", 26)


def test_a_factory_takes_only_what_it_can_make_and_the_rest_waits(plain):
    plain.set_cash("Germany", 100)
    for _ in range(12):
        plain.click("Buy infantry")
    plain.go_to("Germany", "Placement")
    plain.order("Berlin", "Place some bought units here")
    assert "Placed in Berlin: 1 Germany infantry" in plain.click("Buy infantry")
    report = plain.click("Place all")
    assert "Placed in Berlin: 9 Germany infantry" in report and "made all that it can" in report
    plain.go_to("Germany", "Placement", round=2)
    assert "Placed in Berlin: 2 Germany infantry" in plain.click("Place all")


def test_a_key_makes_the_next_drag_take_part_of_a_stack_and_marks_last_a_turn(plain):
    def marks():
        rows = plain.ask("pieces", "Germany infantry", "CurrentZone", "Status")
        return sorted((zone, status) for _, zone, status in rows if zone in ("Poland", "Ukraine"))

    plain.go_to("Germany", "Combat move")
    plain.press("Take 2 (Ctrl+2)")
    report = plain.move("Germany infantry", "Poland", "Ukraine", 3)
    assert report.count("Poland to Ukraine") == report.count("2 Germany infantry: Poland to Ukraine.") == 1
    assert marks() == [("Poland", "1"), ("Ukraine", "2"), ("Ukraine", "2")]
    assert "3 Germany infantry" in plain.move("Germany infantry", "Berlin", "Denmark", 3)
    plain.go_to("Russia")
    assert {status for _, status in marks()} == {"1"}


@proves("ordinary.transports")
def test_cargo_follows_its_transport_as_far_as_there_is_room(plain):
    plain.clear("North Sea")
    plain.put("Baltic", "Germany", "transport")
    plain.put("Baltic", "Germany", "infantry", 3)
    plain.go_to("Germany", "Non-combat move")
    plain.move("Germany submarine", "Baltic", "North Sea")
    assert "Germany infantry" not in plain.units("North Sea")
    plain.move("Germany transport", "Baltic", "North Sea")
    assert [plain.units(sea)["Germany infantry"] for sea in ("Baltic", "North Sea")] == [1, 2]


@proves("ordinary.carriers", "ordinary.landing")
def test_fighters_follow_their_carrier_and_those_without_a_place_are_pointed_out(plain):
    plain.clear("North Sea")
    plain.put("Baltic", "Germany", "carrier")
    plain.put("Baltic", "Germany", "fighter", 3)
    plain.put("Ukraine", "Germany", "bomber")
    plain.go_to("Germany", "Non-combat move")
    plain.move("Germany carrier", "Baltic", "North Sea")
    assert [plain.units(sea)["Germany fighter"] for sea in ("Baltic", "North Sea")] == [1, 2]
    report = plain.go_to("Germany", "Placement")
    warned = [f"1 aircraft cannot land in {space}" in report for space in ("Baltic", "Ukraine")]
    assert (warned, report.count("cannot land")) == ([True, True], 2)


NEW_VERSION = """
change: {units: {tank: {cost: 7, attack: 4}}}
add: {map: {territories: {Berlin: {borders: [Ukraine]}}}}
"""


def test_a_game_saved_in_mid_turn_keeps_its_state_in_a_new_version_and_uses_the_new_values(sit):
    old = sit(PLAIN, "rockets")
    old.click("Buy tank")
    old.go_to("Germany", "Combat move")
    old.put("London", "Germany", "bomber")
    old.dice(4)
    old.order("London", "Raid the factory")
    old.choose(old.piece("North Sea", "Britain battleship"), "Mark or mend a hit")
    old.move("Germany infantry", "Poland", "Ukraine", 2)
    assert not is_legal(old.move("Germany infantry", "Berlin", "Ukraine"))
    before, saved = state(old), old.ask("save")

    new = sit(PLAIN, "rockets", variant(NEW_VERSION), start=False)
    new.ask("load", saved)
    new.ask("refresh")
    assert state(new) != before, "the new border has changed the schematic board"
    new.press("Put every piece back in its space")
    assert state(new) == before
    assert new.ask("pieces", "Berlin", "CurrentZone")[0][1] == "Berlin"
    assert (new.cash("Germany"), new.damage("Factory", "London")) == (35, 4)
    assert not is_legal(new.move("Germany infantry", "Ukraine", "Poland"))
    assert is_legal(new.move("Germany infantry", "Berlin", "Ukraine"))
    new.move("Germany tank", "Poland", "Ukraine")
    assert "1 Germany tank at 4" in new.order("Ukraine", "Fight a round of battle")
    new.go_to("Germany", round=2)
    assert "pays 7" in new.click("Buy tank")


def state(table):
    pieces = table.ask(
        "pieces", "", "BasicName", "CurrentMap", "CurrentZone", "At", "Used", "Hurt", "Status", "Face"
    )
    names = ("Actor", "PhaseNow", "RoundNow", "Battles", "FactoryDamage")
    # A flag may lie over the edge of its space, and has a `Space` of its own.
    rows = (row[1:] if row[4] != "nowhere" else row[1:3] for row in pieces)
    return Counter(map(tuple, rows)) + Counter((name, table.value(name)) for name in names)


def test_two_players_who_exchange_logs_end_in_the_same_state_and_see_no_card_of_the_deck(sit):
    def after_turn(table):
        return state(table), [(table.cash(power), table.income(power)) for power in ("Red", "Blue", "Green")]

    first = sit(STRAIT, "arsenal", "every-word", start=False)
    second = Table(built("vassal", STRAIT, "arsenal", "every-word"))
    with contextlib.closing(second.engine):
        second.ask("load", first.ask("save"))
        first.ask("log")
        first.ask("expect", 1, 1)
        first.press("Start game")
        first.click("Buy infantry")
        first.go_to("Red", "Combat move")
        first.move("Red infantry", "Marches", "Ford", 2)
        first.go_to("Red", "Battles")
        first.click("Fight to the end")
        first.go_to("Red", "Placement")
        first.click("Place all")
        first.go_to("Blue")
        assert after_turn(second) != after_turn(first)
        second.ask("replay", *first.ask("log"))
        assert after_turn(second) == after_turn(first)
        assert "Battle in Ford" in second.ask("chat")
        second.ask("log")
        second.ask("expect", 1, 1)
        second.click("Buy tank")
        second.go_to("Red", round=2)
        first.ask("replay", *second.ask("log"))
        assert after_turn(second) == after_turn(first)
        for table in (first, second):
            cards = table.ask("pieces", "", "DeckName", "Side_Image")
            shown = {image[:5] for _, deck, image in cards if deck and not deck.endswith("discards")}
            assert shown == {"back-"}
