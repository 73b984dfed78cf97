import pytest

from tests.engines.triplea.moves import attack, buy_and_wait, damage, raid

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
TO_BLUEHAVEN = ["Redcastle", "Marches", "Ford", "Bluehaven"]


@proves("factory.sizes", "air-base.sizes")
def test_buildings_cost_what_the_rules_say(game):
    game.during("redPurchase")
    assert not game.buy(major_factory=1, minor_factory=1)
    assert game.buy(minor_factory=1, major_air_base=1)
    assert game.cash("Red") == 2
    assert (game.offers("Red")["major_factory"], game.offers("Red")["minor_air_base"]) == (15, 5)


@proves("factory.site", "factory.one-per-territory")
def test_a_factory_needs_rich_enough_land_that_has_none_and_was_held(game):
    game.clear("Ford")
    game.set_cash("Red", 100)
    game.during("redPurchase")
    assert game.buy(minor_factory=2, major_factory=1)
    attack(game, ["Marches", "Ford"], infantry=1)
    game.during("redPlace")
    assert game.owner("Ford") == "Red"
    assert not game.place("Ford", minor_factory=1)
    assert not game.place("Marches", major_factory=1)
    assert not game.place("Redcastle", minor_factory=1)
    assert game.place("Marches", minor_factory=1)
    assert not game.place("Marches", minor_factory=1)


@proves("factory.unit-lists", "factory.placement")
def test_a_small_factory_makes_its_list_up_to_the_value(game):
    game.put("Marches", "Red", minor_factory=1)
    buy_and_wait(game, tank=1, infantry=3)
    assert not game.place("Marches", tank=1)
    assert game.place("Redcastle", tank=1)
    assert not game.place("Marches", infantry=3)
    assert game.place("Marches", infantry=2)
    assert not game.place("Ford", infantry=1)


@proves("factory.upgrade")
def test_a_factory_is_upgraded_only_where_a_large_one_may_stand(game):
    game.put("Marches", "Green", minor_factory=1)
    game.give("Marches", "Green")
    game.clear("Marches", "infantry", "artillery")
    buy_and_wait(game, "green", major_factory_upgrade=1)
    assert game.cash("Green") == 93
    assert not game.place("Marches", major_factory_upgrade=1)
    assert game.place("Green Isle", major_factory_upgrade=1)
    assert "minor_factory" not in game.units("Green Isle")
    buy_and_wait(game, "green", tank=1)
    assert game.place("Green Isle", tank=1)


@proves("air-base.upgrade")
def test_an_air_base_is_upgraded_only_where_there_is_one(game):
    buy_and_wait(game, major_air_base_upgrade=1)
    assert game.cash("Red") == 95
    assert not game.place("Marches", major_air_base_upgrade=1)
    assert game.place("Redcastle", major_air_base_upgrade=1)
    assert "minor_air_base" not in game.units("Redcastle")


@proves("air-base.raid", "air-base.repair")
def test_a_raided_base_keeps_its_damage_until_it_is_paid_for(game):
    raid(game, TO_BLUEHAVEN, "minor_air_base", 3, bomber=1)
    assert damage(game, "Bluehaven", "minor_air_base") == [3]
    assert damage(game, "Bluehaven", "major_factory") == [0]
    game.during("bluePurchase")
    assert game.repair("Bluehaven", "minor_air_base", 2)
    assert (damage(game, "Bluehaven", "minor_air_base"), game.cash("Blue")) == ([1], 13)
    assert "destroyed_air_base" not in game.units("Bluehaven")


@proves("air-base.destruction", "air-base.rebuild")
def test_more_damage_than_its_size_leaves_a_ruin_until_a_base_is_bought(game):
    raid(game, TO_BLUEHAVEN, "minor_air_base", 4, bomber=1)
    assert "minor_air_base" not in game.units("Bluehaven")
    assert game.units("Bluehaven", "Blue")["destroyed_air_base"] == 1
    buy_and_wait(game, "blue", minor_air_base=1)
    assert game.place("Bluehaven", minor_air_base=1)
    game.after("bluePlace")
    assert damage(game, "Bluehaven", "minor_air_base") == [0]
    assert "destroyed_air_base" not in game.units("Bluehaven")


@proves("air-base.parked-bombers")
@pytest.mark.parametrize(("target", "left"), [("bomber", 0), ("minor_air_base", 1)])
def test_a_raider_may_pick_a_parked_bomber(game, target, left):
    game.put("Bluehaven", "Blue", bomber=1)
    raid(game, TO_BLUEHAVEN, target, 1, bomber=1)
    assert game.units("Bluehaven", "Blue").get("bomber", 0) == left


@proves("naval-base.raid")
@pytest.mark.parametrize(("points", "launches"), [(2, True), (3, False)])
def test_a_raid_can_close_a_naval_base(game, points, launches):
    base = next(name for name in game.units("Bluehaven") if name.startswith("naval_base"))
    raid(game, TO_BLUEHAVEN, base, points, bomber=1)
    buy_and_wait(game, "blue", destroyer=1)
    assert bool(game.place("East Sound", destroyer=1)) is launches


@proves("naval-base.raid")
def test_each_point_on_a_factory_is_a_unit_less(game):
    raid(game, TO_BLUEHAVEN, "major_factory", 4, bomber=1)
    buy_and_wait(game, "blue", Blue_infantry=3)
    assert not game.place("Bluehaven", Blue_infantry=3)
    assert game.place("Bluehaven", Blue_infantry=2)
