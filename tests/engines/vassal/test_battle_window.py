"""A battle in its window: the stages, the losses that are proposed, and the ways out."""

import pytest

from tests.engines.vassal.table import is_legal
from tests.games import PLAIN

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@pytest.fixture
def plain(sit):
    table = sit(PLAIN, "rockets")
    table.go_to("Germany", "Combat move")
    return table


def open_battle(table, *faces):
    table.go_to("Germany", "Battles")
    table.dice(*faces)


def test_battles_are_marked_and_listed_with_those_at_sea_first(plain):
    plain.move("Germany infantry", "Poland", "Ukraine", 2)
    plain.move("Germany submarine", "Baltic", "North Sea")
    plain.move("Germany tank", "Berlin", "Poland")
    assert plain.battles() == ["North Sea", "Ukraine"]
    assert "Battles to fight: North Sea, Ukraine." in plain.go_to("Germany", "Battles")
    plain.move("Germany submarine", "North Sea", "Baltic")
    assert plain.battles() == ["Ukraine"]
    assert "Not fought in the battle window: Ukraine" in plain.go_to("Germany", "Non-combat move")
    assert plain.battles() == []


@proves("ordinary.battle")
@pytest.mark.parametrize(
    ("clicks", "left"), [([], (1, 1)), (["Defender 2"], (2, None)), (["Defender 1"], (1, 1))]
)
def test_the_cheapest_losses_are_proposed_and_their_owner_can_change_them(plain, clicks, left):
    plain.move("Germany infantry", "Poland", "Ukraine", 3)
    open_battle(plain, 1, 1, 6, *[6] * 20)
    plain.click("Roll")
    assert "2 to be lost" in plain.ask("property", "RowText_defence_0")
    assert plain.units("Ukraine")["Russia infantry"] == 3
    for row in clicks:
        plain.click(row)
    plain.click("Roll")
    assert (plain.units("Ukraine").get("Russia infantry"), plain.units("Ukraine").get("Russia tank")) == left


@proves("ordinary.battle")
def test_the_attacker_retreats_only_after_a_round_and_to_where_it_came_from(plain):
    plain.move("Germany infantry", "Poland", "Ukraine", 3)
    open_battle(plain, 6, 6, 6, 1, 6, 6, 6)
    assert not is_legal(plain.click("Retreat"))
    plain.click("Roll")
    assert "withdraws to Poland" in plain.click("Retreat")
    assert (plain.units("Poland")["Germany infantry"], plain.owner("Ukraine"), plain.battles()) == (
        2,
        "Russia",
        [],
    )


@proves("ordinary.battle", "ordinary.bombardment")
@pytest.mark.parametrize(("ship", "bombards"), [("cruiser", True), ("destroyer", False)])
def test_a_cruiser_fires_for_a_landing_from_which_there_is_no_retreat(plain, ship, bombards):
    plain.put("Baltic", "Germany", ship)
    plain.move("Germany infantry", "Berlin", "Baltic")
    plain.move("Germany infantry", "Baltic", "Karelia")
    open_battle(plain, *[6] * 5)
    assert ("bombardment scores" in plain.click("Roll")) is bombards
    assert "cannot withdraw" in plain.click("Retreat")


@proves("ordinary.submarines")
@pytest.mark.parametrize(("ship", "is_free"), [("cruiser", True), ("destroyer", False)])
def test_a_submarine_strikes_first_and_submerges_unless_a_destroyer_is_there(plain, ship, is_free):
    plain.clear("North Sea")
    plain.put("North Sea", "Britain", ship)
    plain.move("Germany submarine", "Baltic", "North Sea")
    open_battle(plain, 6, 6)
    assert ("first strike" in plain.click("Roll")) is is_free
    assert is_legal(plain.click("Attacker submerges")) is is_free
    assert plain.battles() == ([] if is_free else ["North Sea"])


@proves("ordinary.hits")
@pytest.mark.parametrize(("second", "afloat"), [(6, 1), (1, 0)])
def test_a_battleship_sinks_at_the_second_hit_and_is_mended_of_the_first(plain, second, afloat):
    plain.remove("North Sea", "Britain destroyer")
    plain.move("Germany submarine", "Baltic", "North Sea", 2)
    open_battle(plain, 1, second, 6)
    plain.click("Roll")
    assert plain.ask("pieces", "Britain battleship", "Hurt")[0][1] == "1"
    plain.go_to("Russia")
    assert [row[1] for row in plain.ask("pieces", "Britain battleship", "Hurt")] == ["0"] * afloat


def test_a_battle_to_the_end_takes_the_capital_and_is_undone_in_one_step(plain):
    plain.put("Moscow", "Germany", "tank", 3)
    open_battle(plain, 1, 1, 1, 1, 6, 6)
    before = plain.units()
    assert "the attacker wins" in plain.click("Fight to the end")
    assert (plain.owner("Moscow"), plain.cash("Germany"), plain.units("Moscow")["Germany tank"]) == (
        "Germany",
        70,
        2,
    )
    plain.ask("undo")
    assert (plain.owner("Moscow"), plain.cash("Germany"), plain.units()) == ("Russia", 40, before)
    assert plain.battles() == ["Moscow"]


def test_cargo_sinks_with_its_transport(plain):
    plain.clear("North Sea")
    plain.put("North Sea", "Britain", "transport", 2)
    plain.put("North Sea", "Britain", "infantry", 4)
    plain.move("Germany submarine", "Baltic", "North Sea")
    open_battle(plain, 1, 6)
    plain.click("Roll")
    plain.click("Roll")
    plain.click("Retreat")
    assert plain.units("North Sea") == {"Britain transport": 1, "Britain infantry": 2}
