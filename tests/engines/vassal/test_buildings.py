import pytest

from tests.engines.vassal.table import is_legal, strengths

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


def raid(table, label, *faces):
    table.put("Bluehaven", "Red", "bomber", len(faces))
    table.dice(*faces)
    return table.order("Bluehaven", label)


@proves("factory.sizes", "factory.site", "factory.one-per-territory")
def test_a_factory_needs_rich_enough_land_that_has_none_and_was_held(table):
    table.set_cash("Red", 50)
    assert not is_legal(table.order("Marches", "Build major factory"))
    assert not is_legal(table.order("Redcastle", "Build minor factory"))
    table.clear("Ford")
    table.move("Red infantry", "Marches", "Ford")
    assert "taken in this turn" in table.order("Ford", "Build minor factory")
    assert is_legal(table.order("Marches", "Build minor factory"))
    assert (table.cash("Red"), table.units("Marches")["Minor factory"]) == (42, 1)


@proves("factory.unit-lists", "factory.placement", "factory.upgrade")
def test_a_small_factory_makes_its_list_up_to_the_value_until_it_is_upgraded(table):
    assert not is_legal(table.order("Marches", "Buy infantry"))
    table.order("Marches", "Build minor factory")
    assert not is_legal(table.order("Marches", "Upgrade to major factory"))
    table.go_to("Green")
    table.set_cash("Green", 50)
    assert not is_legal(table.order("Green Isle", "Buy tank"))
    assert is_legal(table.order("Green Isle", "Upgrade to major factory"))
    assert [is_legal(table.order("Green Isle", "Buy tank")) for _ in range(5)] == [True] * 4 + [False]
    assert table.cash("Green") == 50 - 7 - 20
    assert "Minor factory" not in table.units("Green Isle")


@proves("air-base.sizes", "air-base.upgrade")
def test_air_bases_are_built_and_upgraded(table):
    assert not is_legal(table.order("Marches", "Upgrade to major air base"))
    assert not is_legal(table.order("Redcastle", "Build minor air base"))
    assert is_legal(table.order("Redcastle", "Upgrade to major air base"))
    assert is_legal(table.order("Marches", "Build major air base"))
    assert (table.cash("Red"), table.units("Redcastle")["Major air base"]) == (5, 1)


@proves("air-base.raid", "air-base.repair")
def test_a_raided_base_keeps_its_damage_until_it_is_paid_for(table):
    assert not is_legal(table.order("Bluehaven", "Raid the air base"))
    raid(table, "Raid the air base", 1, 2)
    assert table.damage("AirBase", "Bluehaven") == 3
    assert not is_legal(table.order("Bluehaven", "Repair the air base"))
    table.go_to("Blue")
    assert is_legal(table.order("Bluehaven", "Repair the air base"))
    assert (table.damage("AirBase", "Bluehaven"), table.cash("Blue")) == (2, 14)
    assert ["2"] in [row[1:] for row in table.ask("pieces", "Minor air base", "Note")]


@proves("air-base.destruction", "air-base.rebuild")
def test_more_damage_than_its_size_leaves_a_ruin_until_a_base_is_bought(table):
    raid(table, "Raid the air base", 4)
    assert "Minor air base" not in table.units("Bluehaven")
    assert "Destroyed air base" in table.units("Bluehaven")
    table.go_to("Blue")
    assert not any(item.startswith("Repair the air") for item in table.ask("menu", table.flag("Bluehaven")))
    assert is_legal(table.order("Bluehaven", "Build minor air base"))
    assert "Destroyed air base" not in table.units("Bluehaven")
    assert (table.damage("AirBase", "Bluehaven"), table.cash("Blue")) == (0, 10)


@proves("air-base.parked-bombers")
@pytest.mark.parametrize(("spent", "bombers", "damage"), [(1, 1, 2), (0, 2, 3)])
def test_points_may_be_spent_on_parked_bombers(table, spent, bombers, damage):
    table.put("Bluehaven", "Blue", "bomber", 2)
    table.ask("answer", spent)
    raid(table, "Raid the air base", 3)
    assert (table.units("Bluehaven")["Blue bomber"], table.damage("AirBase", "Bluehaven")) == (
        bombers,
        damage,
    )


@proves("naval-base.raid")
@pytest.mark.parametrize(("points", "launches"), [(2, True), (3, False)])
def test_raids_close_a_naval_base_and_slow_a_factory(table, points, launches):
    raid(table, "Raid the naval base on East Sound", points)
    table.dice(5)
    table.order("Bluehaven", "Raid the factory")
    table.go_to("Blue")
    assert is_legal(table.order("East Sound", "Buy transport")) is launches
    assert is_legal(table.order("Bluehaven", "Buy infantry")) is not launches


@proves("air-base.combat-move", "air-base.capacity")
def test_aircraft_attack_only_from_a_base_with_room_or_from_a_carrier(table):
    table.put("Marches", "Red", "fighter", 2)
    table.put("North Sound", "Red", "fighter")
    table.put("Redcastle", "Red", "fighter", 2)
    table.ask("answer", 1)
    table.order("Redcastle", "Set the air base's damage")
    table.go_to("Red", "Combat move")
    assert "no air base" in table.move("Red fighter", "Marches", "Ford")
    assert is_legal(table.move("Red fighter", "North Sound", "Ford"))
    assert [is_legal(table.move("Red fighter", "Redcastle", "Ford")) for _ in range(3)] == [True, True, False]
    table.go_to("Red", "Non-combat move")
    assert is_legal(table.move("Red fighter", "Marches", "Vale"))


@proves("air-base.adjacent-defence", "air-base.no-base-defence")
def test_only_based_fighters_defend_next_door(table):
    table.put("Dunes", "Blue", "fighter")
    table.go_to("Red", "Combat move")
    table.move("Red infantry", "Marches", "Ford")
    table.go_to("Red", "Battles")
    assert "defence of Ford: 2" in table.order("Ford", "Which fighters can defend here?")
    assert "no air base" in table.move("Blue fighter", "Dunes", "Ford")
    assert "beyond the reach" in table.move("Blue fighter", "Bluehaven", "Marches")
    table.clear("Marches")
    table.remove("Ford", "Blue fighter")
    assert is_legal(table.move("Blue fighter", "Bluehaven", "Ford"))
    assert strengths(table.order("Ford", "Fight a round of battle"), "Blue fighter") == [4]
    assert is_legal(table.move("Blue fighter", "Ford", "Bluehaven"))


@proves("air-base.interception", "air-base.bombers-never-defend")
def test_fighters_intercept_and_bombers_do_not_defend(table):
    table.put("Ford", "Blue", "bomber")
    table.go_to("Red", "Combat move")
    table.move("Red bomber", "Redcastle", "Ford")
    table.go_to("Red", "Battles")
    assert is_legal(table.move("Blue fighter", "Bluehaven", "Ford"))
    table.dice(4)
    report = table.order("Ford", "Intercept a raid")
    assert "interceptors score: 1 hit" in report
    assert "infantry" not in report
    battle = table.order("Ford", "Fight a round of battle")
    assert (strengths(battle, "Blue bomber"), strengths(battle, "Red bomber")) == ([], [4])
