"""Each recipe, as its title and description put it, beside the nearest case in which it does not apply."""

import pytest

from tests.engines.triplea.moves import attack, buy_and_wait, dates, raid
from tests.games import variant

pytestmark = pytest.mark.engine
cooks, cases = pytest.mark.cooks, pytest.mark.parametrize
FRONT, LANDING = ["Ford", "Marches"], ["Bay", "Marches"]


@pytest.fixture
def game(cook, request):
    return cook(*request.node.get_closest_marker("cooks").args)


def volleys(game):
    return game.strengths("Red"), game.strengths("Blue")


def may_move(game, route, step="redNonCombatMove", **units):
    if game.step != step or not game.acting:
        game.during(step)
    return bool(game.move(route, units))


@cooks("national-unit")
def test_only_red_buys_guards_and_artillery_supports_them(game):
    assert ["guard" in game.offers(power) for power in ("Red", "Blue")] == [True, False]
    game.put("Ford", "Red", guard=2, artillery=1)
    attack(game, FRONT, guard=2, artillery=1)
    assert game.strengths("Red") == [[1, 2, 2]]


@cooks("national-price")
def test_blue_pays_less_for_a_tank(game):
    assert [game.offers(power)["tank"] for power in ("Red", "Blue")] == [5, 4]


@cooks("national-figures")
def test_blues_artillery_defends_better_and_goes_further(game):
    (own,) = (name for name in game.units("Bluefort") if "artillery" in name)
    game.put("Marches", "Blue", {own: 1})
    game.put("Ford", "Red", artillery=1)
    attack(game, FRONT, artillery=1)
    assert volleys(game) == ([[2]], [[2, 2, 3]])
    game.put("Redhaven", "Red", artillery=1)
    assert not may_move(game, ["Redhaven", "Mill", "Ford"], artillery=1)
    assert may_move(game, ["Bluefort", "Highlands", "Heath"], "blueNonCombatMove", **{own: 1})


@cooks("heavy-tanks")
def test_a_heavy_tank_blitzes_like_a_tank_and_hits_harder(game):
    game.put("Ford", "Red", heavy_tank=1)
    attack(game, ["Ford", "Heath", "Highlands"], heavy_tank=1, tank=1)
    assert (game.strengths("Red"), game.owner("Heath")) == ([[3, 4]], "Red")


@cooks("marines")
def test_a_marine_is_better_only_from_the_sea(game):
    game.put("Mill", "Red", marine=1)
    game.put("Ford", "Red", marine=1)
    game.during("redCombatMove")
    assert game.move(["Mill", "Bay"], marine=1, infantry=1)
    assert game.move(LANDING, marine=1, infantry=1)
    assert game.move(FRONT, marine=1)
    game.dice(6, 6, 6, 6, 6, then=2)
    game.after("redBattle")
    assert game.strengths("Red")[0] == [1, 1, 2]


@cooks("generals")
def test_a_general_raises_two_infantry_on_either_side(game):
    game.put("Ford", "Red", general=1)
    game.put("Marches", "Blue", general=1, infantry=1)
    attack(game, FRONT, general=1, infantry=3)
    assert [[n for n in each[0] if n] for each in volleys(game)] == [[1, 2, 2], [2, 3, 3]]


@cooks("tank-traps")
def test_a_trap_weakens_one_attacking_tank(game):
    game.put("Ford", "Red", tank=1)
    game.put("Marches", "Blue", tank_trap=1)
    attack(game, FRONT, tank=2, infantry=1)
    assert game.strengths("Red") == [[1, 2, 3]]


@cooks("heavy-flak")
@cases(("aircraft", "shots"), [("bomber", 2), ("fighter", 0)])
def test_heavy_flak_fires_twice_and_only_at_bombers(game, aircraft, shots):
    game.put("Ford", "Red", {aircraft: 3})
    game.put("Marches", "Blue", heavy_flak=1)
    attack(game, FRONT, dice=[2] * shots, **{aircraft: 3})
    assert len(game.strengths("Red")[0]) == 3 - shots
    assert sum("flak" in roll.reason for roll in game.rolls()) == shots


@cooks("anti-tank-guns")
@cases(("unit", "fire"), [("tank", [[1]]), ("artillery", [[2, 2]])])
def test_an_anti_tank_gun_shoots_a_tank_first_and_then_fights(game, unit, fire):
    game.put("Ford", "Red", artillery=1)
    game.put("Marches", "Blue", {"anti-tank_gun": 1})
    attack(game, FRONT, dice=[2] * (unit == "tank"), infantry=1, **{unit: 1})
    assert (game.strengths("Red"), game.strengths("Blue")[-1]) == (fire, [2, 2, 2])


@cooks("commandos")
@cases(("unit", "replies"), [("commando", 1), ("tank", 2)])
def test_the_victim_of_a_commando_does_not_fire_back(game, unit, replies):
    game.put("Ford", "Red", commando=1)
    attack(game, FRONT, dice=[2], **{unit: 1})
    assert game.strengths("Blue") == [[2] * replies]


@cooks("heavy-bombers")
def test_a_heavy_bomber_rolls_two_dice(game):
    game.put("Ford", "Red", heavy_bomber=1, fighter=1)
    attack(game, FRONT, heavy_bomber=1, fighter=1)
    assert game.strengths("Red") == [[3, 4, 4]]


@cooks("heavy-bombers")
@cases(("unit", "harm"), [("heavy_bomber", 7), ("bomber", 3)])
def test_a_heavy_bomber_raids_with_two_dice(game, unit, harm):
    game.put("Ford", "Red", {unit: 1})
    raid(game, ["Ford", "Heath", "Highlands", "Bluefort"], "standard_factory", 3, 4, **{unit: 1})
    assert game.pieces("Bluefort", "standard_factory")[0].damage == harm


@cooks("dreadnoughts")
@cases(("hits", "left"), [(2, [0]), (3, [])])
def test_a_dreadnought_sinks_at_the_third_hit_and_is_mended_of_two(game, hits, left):
    game.clear("Ocean")
    game.give("Isle", "Red")
    game.put("Ocean", "Blue", dreadnought=1)
    game.put("Bay", "Red", cruiser=3)
    attack(game, ["Bay", "Ocean"], dice=[1] * hits, cruiser=3)
    game.before("bluePurchase")
    assert [piece.hits for piece in game.pieces("Ocean", "dreadnought")] == left


@cooks("step-losses")
@cases(("unit", "left"), [("corps", {"militia": 1}), ("tank", {})])
def test_a_lost_corps_leaves_militia(game, unit, left):
    game.clear("Marches")
    game.put("Marches", "Blue", {unit: 1})
    attack(game, FRONT, dice=[1], infantry=2)
    assert game.units("Marches", "Blue") == left


@cooks("missiles")
def test_a_missile_fires_once_and_is_gone(game):
    game.put("Redhaven", "Red", missile=1)
    attack(game, ["Redhaven", "Bay", "Marches"], dice=[1, 6], missile=1, fighter=1)
    assert game.strengths("Red") == [[3, 4]]
    assert game.units("Marches") == {"fighter": 1, "infantry": 1}


@cooks("kamikaze")
@cases(("face", "ships"), [(2, 0), (3, 1)])
def test_kamikazes_hit_a_warship_on_two_and_are_used_up(game, face, ships):
    game.dice(then=face)
    game.after("redBattle")
    assert (game.units("Bay").get("destroyer", 0), game.units("Bay")["submarine"]) == (ships, 1)
    assert game.stock("Blue", "kamikaze_attacks") < 2


@cooks("captured-wagons", "burnt-depots")
def test_a_wagon_is_captured_and_a_depot_is_not(game):
    game.put("Marches", "Blue", wagon=1, depot=1)
    attack(game, FRONT, dice=[1, 1], infantry=3)
    assert (game.units("Marches", "Red"), game.units("Marches", "Blue")) == ({"infantry": 3, "wagon": 1}, {})


@cooks("paratroops")
def test_a_cargo_plane_drops_one_paratrooper_into_a_battle(game):
    way = ["Redhaven", "Bay", "Marches"]
    game.put("Redhaven", "Red", cargo_plane=1, paratrooper=2)
    game.during("redCombatMove")
    assert not game.move(way, cargo_plane=1, infantry=1)
    assert not game.move(way, cargo_plane=1, paratrooper=2)
    assert game.move(way, cargo_plane=1, paratrooper=1)
    game.dice(then=1)
    game.after("redBattle")
    assert 1 in game.strengths("Red")[0]


@cooks("trucks")
def test_a_truck_takes_one_infantry_along(game):
    way = ["Redhaven", "Mill", "Ford"]
    game.put("Redhaven", "Red", truck=1)
    assert not may_move(game, way, truck=1, infantry=2)
    assert may_move(game, way, truck=1, infantry=1)


@cooks("airfields")
@cases("has_strip", [True, False])
def test_a_fighter_flies_further_from_an_airstrip(game, has_strip):
    game.put("Redhaven" if has_strip else "Mill", "Red", airstrip=1)
    way = ["Redhaven", "Bay", "Marches", "Heath", "Greenwood", "Ford"]
    assert may_move(game, way, fighter=1) is has_strip


@cooks("dry-docks")
@cases(("site", "hits"), [("Isle", 0), ("Highlands", 1)])
def test_a_battleship_is_mended_only_off_a_dock_in_its_own_turn(game, site, hits):
    game.clear("Ocean", "transport")
    game.give("Isle", "Red")
    attack(game, ["Bay", "Ocean"], dice=[1], destroyer=1)
    game.give("Isle", "Blue")
    game.put(site, "Blue", dry_dock=1)
    game.after("redEndTurn")
    assert game.pieces("Ocean", "battleship")[0].hits == 1
    game.after("blueEndTurn")
    assert game.pieces("Ocean", "battleship")[0].hits == hits


@cooks("few-in-a-space")
def test_a_third_siege_gun_may_not_enter(game):
    game.put("Mill", "Red", siege_gun=2)
    game.put("Ford", "Red", siege_gun=1)
    assert [may_move(game, ["Mill", "Ford"], siege_gun=1) for _ in range(2)] == [True, False]


@cooks("stacking")
def test_a_seventh_land_unit_may_not_enter_but_an_aircraft_may(game):
    game.put("Mill", "Red", infantry=2, fighter=1)
    assert [may_move(game, ["Mill", "Ford"], infantry=1) for _ in range(3)] == [True, True, False]
    assert may_move(game, ["Mill", "Ford"], fighter=1)


@cooks("one-flagship")
def test_a_power_buys_one_flagship(game):
    game.during("redPurchase")
    assert [bool(game.buy(flagship=count)) for count in (2, 1, 1)] == [False, True, False]


@cooks("local-troops")
def test_rangers_are_placed_only_at_the_mill(game):
    buy_and_wait(game, ranger=1)
    assert [bool(game.place(space, ranger=1)) for space in ("Redhaven", "Mill")] == [False, True]


@cooks("forts")
def test_a_territory_without_a_factory_takes_one_fort_a_turn(game):
    buy_and_wait(game, fort=2, infantry=1)
    assert not game.place("Ford", infantry=1)
    assert [bool(game.place("Ford", fort=1)) for _ in range(2)] == [True, False]


@cooks("stables")
def test_cavalry_is_placed_only_at_a_stable(game):
    game.put("Mill", "Red", stable=1)
    buy_and_wait(game, cavalry=1)
    assert [bool(game.place(space, cavalry=1)) for space in ("Redhaven", "Mill")] == [False, True]


@cooks("veterans")
def test_a_veteran_uses_up_two_infantry(game):
    buy_and_wait(game, veteran=1)
    assert [bool(game.place(space, veteran=1)) for space in ("Mill", "Redhaven")] == [False, True]
    assert "infantry" not in game.units("Redhaven")


@cooks("late-bombers")
def test_bombers_are_on_sale_from_the_second_round(game):
    for number in (1, 2):
        game.during("redPurchase", number)
        assert bool(game.buy(bomber=1)) is (number == 2)


@cooks("mountains")
@cases(("goal", "fire"), [("Highlands", ([[1, 2]], [[3]])), ("Marches", ([[1, 3]], [[2, 2]]))])
def test_mountains_help_defenders_and_hinder_tanks(game, goal, fire):
    game.give("Heath", "Red")
    game.put("Heath", "Red", infantry=1, tank=1)
    attack(game, ["Heath", goal], infantry=1, tank=1)
    assert volleys(game) == fire


@cooks("marshes")
def test_a_marsh_stops_a_tank_and_infantry_may_still_enter(game):
    game.put("Greenwood", "Red", tank=1)
    assert not may_move(game, ["Redhaven", "Mill", "Ford"], tank=1)
    assert may_move(game, ["Redhaven", "Mill"], tank=1, infantry=1)
    assert may_move(game, ["Greenwood", "Ford", "Mill"], tank=1)


@cooks("forests")
@cases("middle", ["Heath", "Marches"])
def test_no_tank_blitzes_through_the_forest(game, middle):
    game.clear("Marches")
    assert may_move(game, ["Ford", middle, "Highlands"], "redCombatMove", tank=1) is (middle == "Marches")


@cooks("deserts")
def test_artillery_keeps_out_of_the_desert(game):
    game.put("Mill", "Red", artillery=1)
    assert [may_move(game, ["Mill", "Ford"], **{unit: 1}) for unit in ("artillery", "infantry")] == [
        False,
        True,
    ]


@cooks("passes")
def test_tanks_do_not_cross_the_pass(game):
    way, units = ["Bluefort", "Highlands"], ("tank", "infantry", "fighter")
    assert [may_move(game, way, "blueNonCombatMove", **{unit: 1}) for unit in units] == [False, True, True]


@cooks("walls")
def test_the_wall_is_crossed_only_after_the_battles(game):
    assert not may_move(game, ["Greenwood", "Heath"], "greenCombatMove", infantry=1)
    game.give("Heath", "Green")
    assert may_move(game, ["Greenwood", "Heath"], "greenNonCombatMove", infantry=1)


@cooks("railways")
def test_a_ride_is_one_non_combat_move_along_a_friendly_line(game):
    assert not may_move(game, ["Redhaven", "Ford"], "redCombatMove", tank=1)
    assert may_move(game, ["Redhaven", "Ford"], infantry=1)
    assert not may_move(game, ["Redhaven", "Ford"], fighter=1)
    game.give("Mill", "Blue")
    assert not may_move(game, ["Redhaven", "Ford"], infantry=1)


@cooks("submarines-slip-through")
def test_only_a_submarine_passes_the_hostile_strait(game):
    ships = ("destroyer", "submarine")
    assert [may_move(game, ["Bay", "Ocean"], "redCombatMove", **{ship: 1}) for ship in ships] == [False, True]


@cooks("impassable-land")
def test_no_aircraft_flies_over_the_peaks(game):
    ways = (["Bluefort", "Highlands", *middle, "Heath"] for middle in (["Peaks"], ["Marches"]))
    assert [may_move(game, way, "blueNonCombatMove", fighter=1) for way in ways] == [False, True]


@cooks("land-opens")
def test_red_enters_greenwood_from_the_second_round(game):
    (infantry,) = (name for name in game.units("Ford") if "infantry" in name)
    for number in (1, 2):
        game.during("redNonCombatMove", number)
        assert bool(game.move(["Ford", "Greenwood"], {infantry: 1})) is (number == 2)


@cooks("seasonal-border")
def test_the_low_road_is_open_in_summer(game):
    for number in (1, 2):
        game.during("blueNonCombatMove", number)
        assert bool(game.move(["Marches", "Highlands"], infantry=1)) is (number == 2)


@cooks("steel")
def test_a_tank_takes_steel_which_the_mill_yields(game):
    game.during("redPurchase")
    assert [bool(game.buy(tank=count)) for count in (2, 1)] == [False, True]
    game.after("greenEndTurn")
    assert [game.stock(power, "steel") for power in ("Red", "Blue", "Green")] == [3, 5, 2]


@cooks("merchants", "upkeep")
def test_merchants_earn_and_mercenaries_cost(game):
    game.put("Bay", "Red", merchant=2)
    game.put("Isle", "Blue", mercenary=3)
    game.after("greenEndTurn")
    assert [game.cash(power) for power in ("Red", "Blue", "Green")] == [30 + 12 + 4, 30 + 16 - 3, 10 + 4]


@cooks("upkeep")
def test_upkeep_is_paid_once_where_income_comes_first(cook):
    game = cook("upkeep", variant("add: {rules: {economy: {collected: turn-start}}}"))
    game.put("Mill", "Red", mercenary=3)
    game.after("redEndTurn", 2)
    assert game.cash("Red") == 30 + 2 * (12 - 3)


@cooks("fuel")
def test_a_tank_burns_oil_and_stands_still_without(game):
    assert may_move(game, ["Redhaven", "Mill", "Ford"], tank=1)
    assert game.stock("Red", "oil") == 0
    assert [may_move(game, ["Ford", "Mill"], **{unit: 1}) for unit in ("tank", "infantry")] == [False, True]


@cooks("national-objectives")
@cases(("holder", "bonus"), [("Green", 5), ("Blue", 0)])
def test_red_gets_its_bonus_while_its_side_holds_the_heath(game, holder, bonus):
    game.give("Heath", holder)
    game.after("redEndTurn")
    assert game.cash("Red") == 42 + bonus


def take_offer(game, power):
    (step,) = (name for name in game.summary().steps if name.endswith(f"{power}UserActions"))
    game.during(step)
    return bool(game.actions() and game.act(game.actions()[0]))


@cooks("gifts")
def test_red_sends_green_five_once_in_a_turn(game):
    assert take_offer(game, "Red")
    assert (game.cash("Red"), game.cash("Green"), game.actions()) == (25, 15, [])


@cooks("loans")
@cases(("borrows", "cash"), [(True, 30 + 20 + 2 * 13), (False, 30 + 2 * 16)])
def test_a_loan_costs_interest(game, borrows, cash):
    assert not borrows or take_offer(game, "Blue")
    game.after("blueEndTurn", 2)
    assert game.cash("Blue") == cash


@cooks("trade")
def test_red_sells_grain_while_it_has_enough(game):
    assert take_offer(game, "Red")
    assert (game.cash("Red"), game.stock("Red", "grain")) == (37, 1)
    game.after("redEndTurn")
    take_offer(game, "Red")
    assert (game.cash("Red"), game.stock("Red", "grain")) == (49, 1)


@cooks("harvest")
def test_red_gains_wine_in_summer_only(game):
    for number, wine in ((1, 0), (2, 2), (3, 2)):
        game.during("redPurchase", number)
        assert [game.stock(power, "wine") for power in ("Red", "Blue")] == [wine, 0]


@cooks("inflation")
def test_infantry_costs_more_from_the_second_round(game):
    for number in (1, 2):
        game.during("redPurchase", number)
        assert game.offers("Red")["infantry"] == 2 + number


@cooks("twelve-sided-dice")
@cases(("face", "left"), [(3, 1), (4, 2)])
def test_battles_roll_twelve_sides(game, face, left):
    attack(game, FRONT, dice=[face], tank=1)
    assert ({roll.sides for roll in game.rolls()}, game.units("Marches")["infantry"]) == ({12}, left)


@cooks("buy-after-battles")
def test_a_power_buys_after_its_battles_and_then_places(game):
    attack(game, ["Ford", "Heath"], infantry=1)
    game.during("redPurchase")
    assert (game.round, game.owner("Heath"), bool(game.buy(tank=1))) == (1, "Red", True)
    game.during("redPlace", 1)
    assert game.place("Mill", tank=1)


@cooks("turn-order")
def test_blue_collects_before_red_has_played(game):
    game.before("redPurchase", 1)
    assert [game.cash(power) for power in ("Blue", "Green")] == [46, 10]


@cooks("joint-turns")
def test_red_and_green_attack_as_one_and_do_not_move_twice(game):
    game.put("Heath", "Blue", infantry=1)
    game.put("Greenwood", "Green", tank=1)
    assert may_move(game, ["Ford", "Heath"], "redCombatMove", infantry=1)
    assert may_move(game, ["Greenwood", "Heath"], "greenCombatMove", tank=1)
    game.dice(1, 1)
    game.after("greenBattle")
    assert (game.strengths("Red"), game.owner("Heath")) == ([[1, 3]], "Red")
    assert not may_move(game, ["Heath", "Greenwood"], "greenNonCombatMove", tank=1)
    assert (game.round, game.cash("Blue")) == (1, 30)


@cooks("short-battles")
def test_a_battle_stops_after_two_rounds_and_goes_on_in_the_enemys_turn(game):
    game.answer(stay=True)
    attack(game, FRONT, infantry=1)
    assert (len(game.strengths("Red")), game.units("Marches", "Red"), game.owner("Marches")) == (
        2,
        {"infantry": 1},
        "Blue",
    )
    game.after("blueBattle")
    assert game.strengths("Red")[2:] == [[2], [2]]


@cooks("tension-track")
def test_unrest_stops_at_three_brings_a_revolt_and_starts_again(game):
    seen = []
    for number in (2, 3, 4, 5):
        game.before("redPurchase", number)
        seen.append((game.stock("Red", "unrest"), 30 + 16 * (number - 1) - game.cash("Blue")))
    assert seen == [(2, 0), (0, 10), (2, 10), (0, 20)]


@cooks("research-tree")
def test_jets_come_only_after_radar(game):
    for number, known in ((1, ["Radar"]), (2, ["Jets", "Radar"])):
        game.during("redTech", number)
        game.dice(6, 6, then=1)
        assert game.research(2)
        game.after("redTechActivation")
        assert game.technologies("Red") == known


@cases(
    "shown",
    [
        pytest.param(["10 BC", "5 BC", "1 AD"], marks=cooks("years-bc")),
        pytest.param(
            ["Wolf Moon 298 AC", "Seed Moon 299 AC", "Hay Moon 299 AC"], marks=cooks("own-calendar")
        ),
    ],
)
def test_each_round_shows_its_date(game, shown):
    game.before("redPurchase", 3)
    assert dates(game.messages()) == shown


@cooks("victory-cities")
@cases(("taken", "winners"), [("Marches", ["Green", "Red"]), ("Highlands", [])])
def test_three_cities_win(game, taken, winners):
    game.clear(taken)
    game.give(taken, "Green")
    game.before("redPurchase", 2)
    assert game.winners() == winners


@cooks("last-round")
def test_a_tie_plays_on_and_the_richer_side_then_wins(game):
    game.before("redPurchase", 3)
    assert game.winners() == []
    game.give("Peaks", "Red")
    game.give("Heath", "Red")
    game.before("redPurchase", 4)
    assert game.winners() == ["Green", "Red"]


@cooks("last-round")
def test_nobody_wins_before_the_last_round(game):
    game.give("Heath", "Red")
    for number, winners in ((2, []), (3, ["Green", "Red"])):
        game.before("redPurchase", number)
        assert game.winners() == winners


@cooks("lone-winner")
@cases(("holder", "winners"), [("Red", ["Red"]), ("Green", [])])
def test_a_power_wins_alone_with_its_own_land(game, holder, winners):
    for space in ("Greenwood", "Marches", "Highlands"):
        game.clear(space)
        game.give(space, holder)
    game.before("redPurchase", 2)
    assert game.winners() == winners


@cooks("optional-rule")
@cases("is_on", [True, False])
def test_infantry_digs_in_only_if_the_players_say_so(game, is_on):
    if is_on:
        game.set_property("Optional rule: dug in", True)
    attack(game, FRONT, tank=1)
    assert game.strengths("Blue") == [[2 + is_on] * 2]


@cooks("bids")
def test_a_bid_buys_units_that_need_no_factory_and_the_rest_is_kept(game):
    game.set_property("Blue bid", 7)
    game.during("blueBid")
    assert [bool(game.buy(infantry=count)) for count in (3, 2)] == [False, True]
    game.during("blueBidPlace")
    assert [bool(game.place(space, infantry=2)) for space in ("Ford", "Heath")] == [False, True]
    assert game.units("Heath", "Blue") == {"infantry": 2}
    assert [game.cash("Red"), game.cash("Blue")] == [30, 31]


@cooks("low-luck")
@cases("is_on", [True, False])
def test_with_low_luck_a_strength_of_six_always_hits(game, is_on):
    game.set_property("Low Luck", is_on)
    attack(game, FRONT, infantry=3, tank=1)
    assert game.units("Marches", "Blue") == {"infantry": 2 - is_on}


@cooks("razing")
@cases(("power", "start", "factories"), [("Red", "Ford", 0), ("Green", "Greenwood", 1)])
def test_only_red_destroys_the_factory_that_it_takes(game, power, start, factories):
    game.put("Heath", "Blue", standard_factory=1)
    attack(game, [start, "Heath"], power.lower(), infantry=1)
    assert (game.owner("Heath"), len(game.pieces("Heath", "standard_factory"))) == (power, factories)


@cooks("lend-lease")
def test_greens_aid_ends_with_its_last_factory(game):
    game.during("redPurchase")
    assert game.cash("Green") == 10 + 3
    game.clear("Greenwood", "standard_factory")
    game.during("redPurchase", 2)
    assert game.cash("Green") == 10 + 3 + 4
    game.put("Greenwood", "Green", standard_factory=1)
    game.during("redPurchase", 3)
    assert game.cash("Green") == 10 + 3 + 4 + 4 + 3


@cooks("snipers", "anti-tank-guns")
@cases(("gun", "unit", "rolls"), [("sniper", "infantry", 6), ("anti-tank_gun", "tank", 5)])
def test_a_sniper_shoots_before_the_second_round_too(game, gun, unit, rolls):
    """Each side rolls one die in a round, and the attacker's second one ends the battle."""
    game.put("Heath", "Blue", {gun: 1})
    game.answer(stay=True)
    attack(game, ["Ford", "Heath"], dice=[6] * (rolls - 2) + [1], **{unit: 1})
    assert (game.owner("Heath"), len(game.rolls()), len(game.strengths("Red"))) == ("Red", rolls, 2)
