"""The ordinary game, and the players' overrides."""

import pytest

from tests.engines.vassal.table import is_legal, strengths
from tests.games import STRAIT, variant

pytestmark = pytest.mark.engine


@pytest.mark.parametrize(
    ("mode", "arrives", "objects"), [("off", True, False), ("warn", True, True), ("refuse", False, True)]
)
def test_the_range_check_has_three_settings(table, mode, arrives, objects):
    table.press(f"Move checks: {mode}")
    table.go_to("Red", "Combat move")
    assert is_legal(table.move("Red infantry", "Redcastle", "Vale"))
    assert is_legal(table.move("Red infantry", "Redcastle", "Ford")) is not objects
    assert ("Red infantry" in table.units("Ford")) is arrives


def test_two_short_drags_add_up_until_the_next_turn(table):
    table.go_to("Red", "Combat move")
    assert is_legal(table.move("Red infantry", "Redcastle", "Vale"))
    assert not is_legal(table.move("Red infantry", "Vale", "Redcastle"))
    table.go_to("Red", "Combat move", round=2)
    assert is_legal(table.move("Red infantry", "Redcastle", "Vale", 3))


def test_each_kind_keeps_to_one_numbered_stack(table):
    table.move("Red infantry", "Redcastle", "Marches", 2)
    table.move("Red tank", "Redcastle", "Marches")
    rows = table.ask("pieces", "", "BasicName", "CurrentZone", "Many", "CurrentX", "CurrentY")
    stacks = {tuple(row[1:]) for row in rows if row[2] == "Marches" and row[1].startswith("Red ")}
    assert {(name, many) for name, _, many, _, _ in stacks} == {
        ("Red infantry", "4"),
        ("Red tank", ""),
        ("Red artillery", ""),
    }
    assert len({stack[3:] for stack in stacks}) == len(stacks) == 3


def test_a_battle_totals_hits_and_the_winner_takes_the_land_with_its_income(table):
    table.put("Ford", "Blue", "gun")
    table.go_to("Red", "Combat move")
    table.move("Red infantry", "Marches", "Ford", 2)
    table.dice(1, 2, 2, 3)
    report = table.order("Ford", "Fight a round of battle")
    assert "attacker scores: 1 hit." in report
    assert "defender scores: 1 hit." in report
    assert strengths(report, "Blue infantry") == [2]
    table.remove("Ford", "Blue infantry")
    assert table.owner("Ford") == "Blue"
    table.remove("Ford", "Blue infantry")
    assert (table.owner("Ford"), table.income("Red"), table.income("Blue")) == ("Red", 14, 10)
    assert table.units("Ford") == {"Red infantry": 2, "Red gun": 1}
    table.go_to("Blue")
    assert table.cash("Red") == 34


def test_a_purchase_is_paid_for_refused_without_money_and_undone_in_one_step(table):
    table.order("Redcastle", "Buy bomber")
    assert (table.cash("Red"), table.units("Redcastle")["Red bomber"]) == (8, 2)
    table.ask("undo")
    assert (table.cash("Red"), table.units("Redcastle")["Red bomber"]) == (20, 1)
    table.order("Redcastle", "Buy bomber")
    assert not is_legal(table.order("Redcastle", "Buy bomber"))


def test_players_can_overrule_everything(table):
    table.press("Automatic rules: off")
    table.press("Purchase checks: off")
    table.move("Red tank", "Redcastle", "Free Town")
    assert table.owner("Free Town") == "nobody"
    table.order("Free Town", "Give to Green")
    table.set_cash("Red", 77)
    assert is_legal(table.order("Marches", "Buy tank"))
    table.go_to("Blue")
    assert (table.owner("Free Town"), table.cash("Red")) == ("Green", 72)


def test_setting_the_tracker_back_collects_nothing_twice(table):
    table.go_to("Green")
    table.ask("hotkey", "previousPhase")
    table.go_to("Red", round=2)
    assert [table.cash(power) for power in ("Red", "Blue", "Green")] == [32, 27, 12]


def test_a_game_of_many_powers_starts_and_shows_each_owners_flag(sit):
    powers = ", ".join(f"Clan {letter}: {{side: South}}" for letter in "ABCDEFGHIJKLMNOPQRST")
    table = sit(STRAIT, variant(f"add: {{powers: {{{powers}}}}}"))
    table.order("Vale", "Give to Clan T")
    shown = {name: table.ask("pieces", name, "Owner_Image")[0][1] for name in ("Vale", "Ford")}
    assert shown == {"Vale": "flag-Clan_T.png", "Ford": "flag-Blue.png"}
