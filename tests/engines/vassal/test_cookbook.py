"""Each recipe, as its title and description put it, beside the nearest case in which it does not apply.

A module takes seconds to open, so recipes that do not get in each other's way share one.
"""

import re

import pytest

from tests.cookbook import TOGETHER
from tests.engines.vassal.table import is_legal, strengths, take

pytestmark = pytest.mark.engine
cooks, cases = pytest.mark.cooks, pytest.mark.parametrize


@pytest.fixture
def seated(sit, request):
    """Before the game starts."""
    wanted = set(request.node.get_closest_marker("cooks").args)
    (recipes,) = (each.split() for each in TOGETHER if wanted <= set(each.split()))
    return sit("cookbook", *recipes, start=False)


@pytest.fixture
def table(seated):
    seated.press("Start game")
    return seated


def attack(table, start, goal, *faces, **units):
    """Gives the report of the battle's first stage. Other dice miss."""
    table.go_to("Red", "Combat move")
    for unit, count in units.items():
        table.move(f"Red {unit.replace('_', ' ')}", start, goal, count)
    return roll(table, *faces)


def roll(table, *faces, miss=6):
    table.go_to("Red", "Battles")
    table.dice(*faces, *[miss] * 30)
    return table.click("Roll")


def volleys(report):
    """How many units fired at what strength."""
    found = re.findall(r"(\d+) (Red|Blue|Green) ([a-z -]+?) at (\d+)[:.]", report)
    return [(int(count), f"{power} {unit}", int(strength)) for count, power, unit, strength in found]


def may_move(table, name, start, end, phase="Non-combat move", round=None):
    table.go_to(name.split()[0], phase, round)
    return is_legal(table.move(name, start, end))


def may_buy(table, space, unit):
    return is_legal(table.order(space, f"Buy {unit}"))


@cooks("national-unit", "national-price")
def test_only_red_buys_guards_and_blue_pays_less_for_tanks(table):
    for power, prices in (("Red", [4, 5]), ("Blue", [0, 4])):
        table.go_to(power)
        assert [table.number("Asking", unit) for unit in ("guard", "tank")] == prices


@cooks("national-figures", "heavy-tanks")
def test_blues_artillery_and_heavy_tanks_have_their_own_figures(table):
    table.put("Marches", "Blue", "artillery")
    table.put("Ford", "Red", "artillery", 2)
    table.put("Ford", "Red", "heavy tank")
    report = attack(table, "Ford", "Marches", artillery=1, heavy_tank=1, tank=1)
    assert [strengths(report, name) for name in ("Red artillery", "Blue artillery")] == [[2], [3]]
    assert [strengths(report, name) for name in ("Red heavy tank", "Red tank")] == [[4], [3]]
    assert not may_move(table, "Red artillery", "Ford", "Redhaven")
    assert may_move(table, "Blue artillery", "Bluefort", "Heath")


@cooks("marines")
def test_a_marine_is_better_only_from_the_sea(table):
    table.put("Bay", "Red", "marine")
    table.put("Ford", "Red", "marine", 2)
    table.go_to("Red", "Combat move")
    table.move("Red marine", "Bay", "Marches")
    assert volleys(attack(table, "Ford", "Marches", marine=2))[:2] == [
        (1, "Red marine", 2),
        (2, "Red marines", 1),
    ]


@cooks("generals", "tank-traps")
def test_a_general_raises_two_infantry_and_a_trap_weakens_one_tank(table):
    for space, power, unit in (
        ("Ford", "Red", "general"),
        ("Ford", "Red", "tank"),
        ("Marches", "Blue", "general"),
    ):
        table.put(space, power, unit)
    table.put("Marches", "Blue", "tank trap")
    assert sorted(volleys(attack(table, "Ford", "Marches", infantry=3, general=1, tank=2))) == [
        *((1, "Red infantry", 1), (1, "Red tank", 2), (1, "Red tank", 3)),
        *((2, "Blue infantry", 3), (2, "Red infantry", 2)),
    ]


@cooks("heavy-flak")
def test_heavy_flak_fires_twice_and_only_at_bombers(table):
    table.put("Ford", "Red", "fighter")
    table.put("Ford", "Red", "bomber", 3)
    table.put("Marches", "Blue", "heavy flak")
    attack(table, "Ford", "Marches", 2, 2, 1, 1, fighter=1, bomber=3)
    assert [table.units("Marches")[f"Red {unit}"] for unit in ("fighter", "bomber")] == [1, 1]


@cooks("anti-tank-guns")
def test_an_anti_tank_gun_shoots_a_tank_first_and_then_fights(table):
    table.put("Marches", "Blue", "anti-tank gun")
    table.put("Ford", "Red", "bomber")  # the river between the two would leave infantry no strength
    attack(table, "Ford", "Marches", 2, tank=1, bomber=1)
    fired = sorted(volleys(table.click("Roll")))
    assert fired == [(1, "Blue anti-tank gun", 2), (1, "Red bomber", 4), (2, "Blue infantry", 2)]
    table.put("Marches", "Red", "tank")
    assert "Opening fire" not in table.click("Roll")


@cooks("commandos")
@cases(("unit", "replies"), [("commando", 1), ("tank", 2)])
def test_the_victim_of_a_commando_does_not_fire_back(table, unit, replies):
    table.put("Ford", "Red", "commando")
    report = attack(table, "Ford", "Marches", 2, **{unit: 1})
    report += table.click("Roll") if unit == "commando" else ""
    assert volleys(report)[-1] == (replies, "Blue infantry", 2)


@cooks("heavy-bombers")
@cases(("unit", "hits"), [("heavy bomber", "2 hits"), ("bomber", "1 hit")])
def test_a_heavy_bomber_rolls_two_dice(table, unit, hits):
    table.put("Ford", "Red", unit)
    assert f"The attacker scores: {hits}." in attack(table, "Ford", "Marches", 4, 4, **{unit: 1})


@cooks("dreadnoughts", "dry-docks")
@cases(("hits", "site", "left"), [(2, "Isle", ["0"]), (2, "Highlands", ["2"]), (3, "Isle", [])])
def test_a_dreadnought_sinks_at_the_third_hit_and_is_mended_off_a_dock(table, hits, site, left):
    table.clear("Ocean")
    table.put("Ocean", "Blue", "dreadnought")
    table.put(site, "Blue", "dry dock")
    table.put("Bay", "Red", "cruiser", 3)
    attack(table, "Bay", "Ocean", *[1] * hits, cruiser=3)
    table.go_to("Green")
    assert [row[1] for row in table.ask("pieces", "Blue dreadnought", "Hurt")] == left


@cooks("step-losses")
@cases(("unit", "left"), [("corps", 1), ("tank", None)])
def test_a_lost_corps_leaves_militia_which_fights_on(table, unit, left):
    table.clear("Marches")
    table.put("Marches", "Blue", unit)
    attack(table, "Ford", "Marches", 1, infantry=2)
    assert strengths(table.click("Roll"), "Blue militia") == [1] * bool(left)
    assert table.units("Marches").get("Blue militia") == left


@cooks("missiles")
def test_a_missile_fires_once_and_is_gone(table):
    table.put("Ford", "Red", "missile")
    assert strengths(attack(table, "Ford", "Marches", missile=1, tank=1), "Red missile") == [4]
    table.click("Roll")
    assert table.units("Marches") == {"Red tank": 1, "Blue infantry": 2}


@cooks("kamikaze")
def test_kamikazes_hit_on_two_and_are_used_up(table):
    table.dice(2, 3)
    reports = [table.order("Bay", "Make a kamikaze attack") for _ in range(3)]
    assert [word in report for word, report in zip(("a hit", "a miss", "Refused"), reports, strict=True)] == [
        True
    ] * 3


@cooks("captured-wagons", "burnt-depots")
def test_a_wagon_is_captured_and_a_depot_is_not(table):
    for unit in ("wagon", "depot"):
        table.put("Heath", "Blue", unit)
    assert may_move(table, "Red infantry", "Ford", "Heath", "Combat move")
    assert table.units("Heath") == {"Red infantry": 1, "Red wagon": 1}


@cooks("paratroops", "trucks")
@cases(("carrier", "rider", "goal"), [("cargo plane", "paratrooper", "Isle"), ("truck", "infantry", "Ford")])
def test_a_carrier_takes_one_passenger_along(table, carrier, rider, goal):
    table.put("Redhaven", "Red", carrier)
    table.put("Redhaven", "Red", "paratrooper", 2)
    names = (f"Red {unit}" for unit in (carrier, rider, rider))
    assert [may_move(table, name, "Redhaven", goal, "Combat move") for name in names] == [True, True, False]


@cooks("airfields")
@cases("site", ["Redhaven", "Mill"])
def test_a_fighter_flies_further_from_an_airstrip(table, site):
    table.put(site, "Red", "airstrip")
    assert may_move(table, "Red fighter", "Redhaven", "Greenwood")
    assert may_move(table, "Red fighter", "Greenwood", "Mill") is (site == "Redhaven")


@cooks("few-in-a-space")
def test_a_third_siege_gun_may_not_enter(table):
    table.put("Mill", "Red", "siege gun", 2)
    table.put("Ford", "Red", "siege gun")
    assert [may_move(table, "Red siege gun", "Mill", "Ford") for _ in range(2)] == [True, False]


@cooks("one-flagship")
def test_a_power_buys_one_flagship_and_can_place_it(table):
    assert [is_legal(table.click("Buy flagship")) for _ in range(2)] == [True, False]
    table.go_to("Red", "Placement")
    table.order("Bay", "Place all bought units here")
    assert table.units("Bay")["Red flagship"] == 1


@cooks("local-troops", "stables")
def test_rangers_and_cavalry_are_placed_only_at_the_mill_and_its_stable(table):
    table.put("Mill", "Red", "stable")
    for unit in ("ranger", "cavalry"):
        assert [may_buy(table, space, unit) for space in ("Redhaven", "Mill")] == [False, True]


@cooks("forts")
def test_a_territory_without_a_factory_takes_one_fort_a_turn(table):
    assert [may_buy(table, "Ford", unit) for unit in ("infantry", "fort", "fort")] == [False, True, False]


@cooks("veterans")
def test_a_veteran_uses_up_two_infantry(table):
    assert [may_buy(table, space, "veteran") for space in ("Mill", "Redhaven")] == [False, True]
    assert "Red infantry" not in table.units("Redhaven")


@cooks("late-bombers")
def test_bombers_are_on_sale_from_the_second_round(table):
    for number in (1, 2):
        table.go_to("Red", round=number)
        assert is_legal(table.click("Buy bomber")) is (number == 2)


@cooks("merchants", "upkeep")
def test_merchants_earn_and_mercenaries_cost(table):
    table.put("Bay", "Red", "merchant", 2)
    table.put("Isle", "Blue", "mercenary", 3)
    table.go_to("Red", round=2)
    assert [table.cash(power) for power in ("Red", "Blue", "Green")] == [30 + 12 + 4, 30 + 16 - 3, 10 + 4]


@cooks("submarines-slip-through")
def test_only_a_submarine_passes_the_hostile_strait(table):
    ships = ("Red destroyer", "Red submarine")
    assert [may_move(table, ship, "Bay", "Ocean", "Combat move") for ship in ships] == [False, True]


@cooks("research-tree")
def test_jets_come_only_after_radar(table):
    for number, known in ((1, ["radar"]), (2, ["radar", "jets"])):
        table.go_to("Red", round=number)
        table.ask("answer", 2)
        table.dice(6, 1, 6, 1)
        table.press("Research")
        assert table.advances("Red") == known


@cooks("optional-rule")
@cases("is_on", [True, False])
def test_infantry_digs_in_only_if_the_players_say_so(seated, is_on):
    if is_on:
        seated.press("Turn on or off: dug in")
    assert f"“dug in” is {'on' if is_on else 'off'}" in seated.press("Start game")
    assert strengths(attack(seated, "Ford", "Marches", tank=1), "Blue infantry") == [2 + is_on]


@cooks("bids")
def test_a_bid_buys_units_that_need_no_factory_and_the_rest_is_kept(seated):
    seated.ask("answer", 7)
    seated.press("Give a bid to Red")
    seated.press("Start game")
    spaces = ("Heath", "Ford", "Ford", "Ford")
    assert [may_buy(seated, space, "infantry") for space in spaces] == [False, True, True, False]
    assert seated.cash("Red") == 31


@cooks("low-luck")
@cases(("is_on", "face", "hits"), [(True, 2, "1 hit"), (True, 1, "2 hits"), (False, 6, "0 hits")])
def test_with_low_luck_only_the_rest_is_rolled(seated, is_on, face, hits):
    if is_on:
        seated.press("Turn on or off: low luck")
    seated.press("Start game")
    seated.put("Ford", "Red", "tank")
    assert f"The attacker scores: {hits}." in attack(seated, "Ford", "Marches", face, infantry=1, tank=2)


@cases(
    "shown",
    [
        pytest.param(
            ["Wolf Moon 298 AC", "Seed Moon 299 AC", "Hay Moon 299 AC"], marks=cooks("own-calendar")
        ),
        pytest.param(["10 BC", "5 BC", "1 AD"], marks=cooks("years-bc")),
    ],
)
def test_each_round_shows_its_date(seated, shown):
    reports = [seated.press("Start game"), *(seated.go_to("Red", round=number) for number in (2, 3))]
    assert [date in report for date, report in zip(shown, reports, strict=True)] == [True] * 3
    assert shown[2] not in reports[0]


@cooks("stacking")
def test_a_seventh_land_unit_may_not_enter_but_an_aircraft_may(table):
    table.put("Mill", "Red", "infantry", 2)
    assert [may_move(table, "Red infantry", "Mill", "Ford") for _ in range(3)] == [True, True, False]
    assert may_move(table, "Red fighter", "Redhaven", "Ford")


@cooks("mountains")
@cases(("goal", "figures"), [("Highlands", [[2], [3]]), ("Marches", [[3], [2]])])
def test_mountains_help_defenders_and_hinder_tanks(table, goal, figures):
    table.put("Heath", "Red", "tank")
    report = attack(table, "Heath", goal, tank=1)
    assert [strengths(report, name) for name in ("Red tank", "Blue infantry")] == figures


@cooks("marshes", "deserts")
def test_a_marsh_stops_a_tank_and_artillery_keeps_out_of_the_desert(table):
    table.put("Mill", "Red", "artillery")
    table.clear("Ford")
    assert not may_move(table, "Red tank", "Redhaven", "Ford", "Combat move")
    for unit in ("artillery", "infantry"):
        assert may_move(table, f"Red {unit}", "Mill", "Ford") is (unit == "infantry")
    assert may_move(table, "Red infantry", "Redhaven", "Mill")


@cooks("forests")
@cases("middle", ["Heath", "Marches"])
def test_no_tank_blitzes_through_the_forest(table, middle):
    table.clear("Marches")
    assert may_move(table, "Red tank", "Ford", middle, "Combat move")
    assert may_move(table, "Red tank", middle, "Ford", "Combat move") is (middle == "Marches")


@cooks("rivers")
def test_only_those_who_cross_the_river_attack_worse(table):
    table.put("Heath", "Red", "tank")
    table.go_to("Red", "Combat move")
    table.move("Red tank", "Heath", "Marches")
    assert strengths(attack(table, "Ford", "Marches", tank=1), "Red tank") == [2, 3]


@cooks("passes", "impassable-land")
def test_tanks_do_not_cross_the_pass_and_nothing_enters_the_peaks(table):
    units = ("Blue tank", "Blue infantry", "Blue fighter")
    assert [may_move(table, unit, "Bluefort", "Highlands") for unit in units] == [False, True, True]
    assert "no way there" in table.move("Blue fighter", "Highlands", "Peaks")


@cooks("walls")
def test_the_wall_is_crossed_only_after_the_battles(table):
    assert not may_move(table, "Green infantry", "Greenwood", "Heath", "Combat move")
    assert may_move(table, "Green infantry", "Greenwood", "Heath")


@cooks("railways")
def test_a_ride_is_one_non_combat_move_along_a_friendly_line(table):
    table.put("Redhaven", "Red", "infantry")
    assert not may_move(table, "Red infantry", "Redhaven", "Ford", "Combat move")
    table.remove("Ford", "Red infantry", 3)
    assert may_move(table, "Red infantry", "Redhaven", "Ford")
    table.order("Mill", "Give to Blue")
    assert not may_move(table, "Red infantry", "Redhaven", "Ford")


@cooks("seasonal-border")
def test_the_low_road_is_open_in_summer(table):
    assert [may_move(table, "Blue infantry", "Marches", "Highlands", round=n) for n in (1, 2)] == [
        False,
        True,
    ]


@cooks("national-objectives", "inflation")
@cases(("holder", "bonus"), [("Green", 5), ("Blue", 0)])
def test_red_gets_its_bonus_for_the_heath_and_infantry_gets_dearer(seated, holder, bonus):
    seated.order("Heath", f"Give to {holder}")
    seated.press("Start game")
    assert seated.number("Asking", "infantry") == 3
    seated.go_to("Red", round=2)
    assert (seated.cash("Red"), seated.number("Asking", "infantry")) == (42 + bonus, 4)


@cooks("gifts", "trade", "loans")
def test_gifts_come_once_a_turn_trade_needs_goods_and_loans_cost_interest(table):
    assert [take(table, "Red", title) for title in ("Aid to green", "Aid to green", "Sell grain")] == [
        True,
        False,
        True,
    ]
    assert (table.cash("Red"), table.cash("Green"), table.number("Stock_Red_of", "grain")) == (32, 15, 1)
    table.go_to("Red", round=2)
    assert not take(table, "Red", "Sell grain")
    table.go_to("Blue")
    assert (table.cash("Blue"), take(table, "Blue", "War loan")) == (46, True)
    table.go_to("Green")
    assert table.cash("Blue") == 46 + 20 + 13


@cooks("harvest")
def test_red_gains_wine_in_summer_only(table):
    for number, wine in ((1, 0), (2, 2), (3, 2)):
        table.go_to("Red", round=number)
        assert [table.number(f"Stock_{power}_of", "wine") for power in ("Red", "Blue")] == [wine, 0]


@cooks("victory-cities")
@cases(("taken", "winner"), [("Marches", "League"), ("Highlands", "")])
def test_three_cities_win(table, taken, winner):
    table.order(taken, "Give to Green")
    table.go_to("Red", round=2)
    assert table.value("Winner") == winner


@cooks("land-opens")
def test_red_enters_greenwood_from_the_second_round(table):
    assert [may_move(table, "Red infantry", "Ford", "Greenwood", round=n) for n in (1, 2)] == [False, True]


@cooks("steel", "buy-after-battles")
def test_a_tank_takes_steel_after_the_battles(table):
    assert (table.value("PhaseNow"), is_legal(table.click("Buy tank"))) == ("Combat move", False)
    table.go_to("Red", "Purchase", 1)
    assert [is_legal(table.click("Buy tank")) for _ in range(2)] == [True, False]
    table.click("Give back tank")
    assert is_legal(table.click("Buy tank"))
    table.go_to("Red", "Combat move", 2)
    assert [table.number(f"Stock_{power}_of", "steel") for power in ("Red", "Blue", "Green")] == [3, 5, 2]


@cooks("fuel")
def test_a_tank_burns_oil_and_stands_still_without(table):
    assert may_move(table, "Red tank", "Ford", "Redhaven")
    table.put("Mill", "Red", "tank")
    assert [may_move(table, f"Red {unit}", "Mill", "Ford") for unit in ("tank", "infantry")] == [False, True]


@cooks("twelve-sided-dice", "joint-turns", "short-battles")
def test_allies_attack_as_one_with_twelve_sides_for_two_rounds(table):
    table.put("Heath", "Blue", "infantry")
    assert is_legal(table.move("Red infantry", "Ford", "Heath"))
    assert is_legal(table.move("Green infantry", "Greenwood", "Heath"))
    assert not is_legal(table.move("Blue infantry", "Marches", "Highlands"))
    report = roll(table, miss=12)
    assert ([name for _, name, _ in volleys(report)], " 12" in report) == (
        ["Red infantry", "Green infantry", "Blue infantry"],
        True,
    )
    assert ["both sides stay" in table.click("Roll") for _ in range(2)] == [False, True]
    assert not may_move(table, "Green infantry", "Greenwood", "Ford")
    assert "Battles to fight: Heath." in table.go_to("Blue", "Battles")


@cooks("tension-track")
def test_unrest_stops_at_three_brings_a_revolt_and_starts_again(table):
    table.go_to("Red", "Combat move", 2)
    assert (table.number("Count", "unrest"), table.cash("Blue")) == (2, 46)
    assert "Unrest stands at 3." in table.go_to("Red", "Combat move", 3)
    assert (table.number("Count", "unrest"), table.cash("Blue")) == (0, 52)


@cooks("last-round")
@cases(("holder", "winner"), [("Red", "League"), ("Blue", "")])
def test_after_two_rounds_the_richer_side_wins_and_a_tie_plays_on(table, holder, winner):
    table.order("Heath", f"Give to {holder}")
    for number, expected in ((2, ""), (3, winner)):
        table.go_to("Red", "Combat move", number)
        assert table.value("Winner") == expected


@cooks("turn-order", "lone-winner")
@cases(("holder", "winner"), [("Red", "Red"), ("Green", "")])
def test_blue_plays_first_and_a_power_wins_alone_with_its_own_land(table, holder, winner):
    assert table.value("Actor") == "Blue"
    for space in ("Greenwood", "Marches", "Highlands"):
        table.order(space, f"Give to {holder}")
    table.go_to("Blue", round=2)
    assert table.value("Winner") == winner


@cooks("razing")
@cases(("power", "start", "factories"), [("Red", "Ford", 0), ("Green", "Greenwood", 1)])
def test_only_red_destroys_the_factory_that_it_takes(table, power, start, factories):
    table.go_to("Blue")
    assert is_legal(table.order("Heath", "Build standard factory"))
    assert may_move(table, f"{power} infantry", start, "Heath", "Combat move")
    assert (table.value("Owner", "Heath"), table.units("Heath").get("Standard factory", 0)) == (
        power,
        factories,
    )
    assert table.value("Factory", "Heath") == ("standard" if factories else "none")


@cooks("lend-lease")
@cases(("land", "aid"), [("Mill", 3), ("Ford", 0)])
def test_greens_aid_ends_with_its_last_factory(table, land, aid):
    table.order("Greenwood", "Give to Blue")
    table.order(land, "Give to Green")
    before = table.cash("Green")
    table.go_to("Red", round=2)
    assert table.cash("Green") - before == aid


@cooks("snipers")
def test_a_sniper_shoots_before_the_second_round_too(table):
    table.put("Marches", "Blue", "sniper")
    reports = [attack(table, "Ford", "Marches", infantry=1), table.click("Roll")]
    assert [each.count("Opening fire by sniper") for each in reports] == [1, 1]
    assert "Round 2" in reports[1]
