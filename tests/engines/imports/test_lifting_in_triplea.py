"""Lifted rules, lowered afresh, play as their author's wording does. The original is the control."""

import pytest

from tests.engines.imports.game_dump import GameDump
from tests.engines.imports.marches import MARCHES, imported
from tests.engines.triplea.conftest import triplea
from tests.engines.triplea.moves import attack, buy_and_wait, raid
from tests.games import built, variant

__all__ = ["triplea"]
pytestmark = pytest.mark.engine


@pytest.fixture(params=["original", "lowered afresh"])
def game(request, triplea):
    return triplea.start(
        MARCHES if request.param == "original" else built("triplea", imported(worded=False).folder)
    )


def declare_war(game):
    steps = [name for name in game.summary().steps if name.endswith("RedUserActions")]
    game.during(steps[0] if steps else "redPolitics")
    assert game.act(game.actions()[0])


def test_it_comes_back_the_very_same(tmp_path):
    folders = (MARCHES, built("triplea", imported().folder), built("triplea", MARCHES))
    first, *others = GameDump(tmp_path).read(*(next(each.glob("map/games/*.xml")) for each in folders))
    assert len(first) > 500
    assert others == [first, first]


def test_in_peace_objectives_pay_clients_are_taken_over_and_bounds_hold(game):
    game.during("redCombatMove")
    assert not game.move(["Redtown", "Field"], foot=1)
    assert not game.move(["Redtown", "Duchy"], foot=1)
    game.during("redNonCombatMove")
    assert [bool(game.move(["Redtown", goal], foot=1)) for goal in ("Duchy", "County")] == [True, False]
    game.before("redTech", 2)
    assert (game.units("Duchy", "Red"), game.units("Port", "Blue")) == ({"foot": 3}, {"foot": 1})
    assert [game.cash(power) for power in ("Red", "Blue")] == [30 + 11 + 4 + 1, 30 + 9 + 3]
    assert (game.units("Bluetown")["foot"], game.winners()) == (3, [])


def test_war_frees_red_and_a_lost_field_raises_a_levy_once(game):
    declare_war(game)
    attack(game, ["Redtown", "Field"], foot=1)
    game.during("redNonCombatMove")
    assert game.move(["Redtown", "County"], foot=1)
    game.during("bluePurchase", 2)
    assert (game.units("Field"), game.units("County", "Red")) == ({"foot": 1, "shed": 1}, {"foot": 2})
    assert game.units("Bluetown") == {"foot": 5, "works": 1}
    assert (game.cash("Red"), game.offers("Blue"), game.offers("Red")["foot"]) == (
        30 + 2 * 14,
        {"foot": 2},
        3,
    )


def test_freed_and_conquered_land_goes_to_the_colony_and_a_blockade_costs_it(game):
    game.put("Port", "Colony", gun=1)
    declare_war(game)
    game.during("redNonCombatMove")
    assert game.move(["Deep", "Sound"], ship=1)
    game.during("blueCombatMove")
    assert [bool(game.move(["Bluetown", goal], foot=1)) for goal in ("Border", "Marsh")] == [True, True]
    game.after("colonyEndTurn")
    assert [game.owner(land) for land in ("Border", "Marsh")] == ["Colony", "Colony"]
    assert [game.cash(power) for power in ("Blue", "Colony")] == [30 + 9 + 2, 30 + 6 - 2]


def test_factories_and_buildings_have_their_limits(game):
    buy_and_wait(game, foot=3, strip=2, works=1)
    assert [bool(game.place("Redtown", foot=count)) for count in (3, 2)] == [False, True]
    assert [bool(game.place(land, strip=1)) for land in ("Redtown", "Marsh", "Marsh")] == [False, True, False]
    assert not game.place("Marsh", works=1)
    buy_and_wait(game, "colony", foot=2, gun=1)
    assert [bool(game.place("Port", {unit: 1})) for unit in ("gun", "foot", "foot")] == [False, True, False]


def test_guns_support_and_the_last_city_wins(game):
    declare_war(game)
    game.clear("Bluetown", "gun")
    game.put("Border", "Red", foot=2, gun=1)
    attack(game, ["Border", "Bluetown"], dice=[1, 1, 1], foot=2, gun=1)
    game.before("redTech", 2)
    assert (game.strengths("Red"), game.winners()) == ([[1, 2, 2]], ["Red"])


def test_a_raid_has_its_bonus_and_meets_the_factorys_guns(game):
    declare_war(game)
    raid(game, ["Redtown", "Field"], "works", 6, 1, plane=1)
    assert game.pieces("Field", "works")[0].damage == 3
    assert len(game.rolls()) == 2


def test_an_overlay_changes_an_objective_the_order_and_the_map_and_adds_a_power(triplea):
    overlay = variant("""
        add:
          turn_order: [Blue]
          map: {territories: {Suburb: {cut_from: Redtown, part: south, borders: Redtown}}}
          powers: {Rebels: {side: Rebellion, capital: Suburb, money: 7}}
          setup: {Suburb: {owner: Rebels, income: 2, units: {foot: 1, shed: 1}}}
        change:
          rules: {objectives: {goals: {Trade: {bonus: 7}}}}
        """)
    folder = built("triplea", MARCHES, overlay)
    game = triplea.start(folder)
    game.before("redTech", 1)
    assert [game.cash(power) for power in ("Blue", "Red")] == [42, 30]
    game.during("RebelsPurchase")
    assert (game.cash("Red"), bool(game.buy(foot=2)), bool(game.buy(foot=1))) == (30 + 9 + 7, True, False)
    game.during("RebelsCombatMove")
    assert game.move(["Suburb", "Redtown"], foot=1)
    assert "Suburb  < (" in (folder / "map" / "polygons.txt").read_text()
    assert (folder / "map" / "units" / "Rebels" / "foot.png").is_file()
