"""The rules that every game has. Each test also tries the nearest case in which the rule does not apply."""

from itertools import pairwise

import pytest

from tests.engines.triplea.moves import attack, damage, raid
from tests.games import PLAIN, STRAIT, variant

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
EAST, WEST = ["Poland", "Ukraine"], ["Baltic", "North Sea"]
BALTIC, NORTH_SEA = WEST
GUN = "anti-aircraft_gun"


@pytest.fixture
def plain(play):
    return play(PLAIN, "rockets")


@proves("ordinary.income", "ordinary.conquest")
@pytest.mark.parametrize(("wins", "cash"), [(True, [56, 41]), (False, [54, 43])])
def test_the_winner_of_a_territory_collects_for_it_and_the_loser_does_not(plain, wins, cash):
    plain.clear("Ukraine", "tank")
    attack(plain, EAST, "germany", dice=[1] * 3 if wins else [], infantry=3)
    plain.after("russiaEndTurn")
    assert plain.owner("Ukraine") == ("Germany" if wins else "Russia")
    assert [plain.cash("Germany"), plain.cash("Russia")] == cash


@proves("ordinary.conquest")
@pytest.mark.parametrize(("moscow", "owner"), [("Russia", "Russia"), ("Germany", "Britain")])
def test_freed_land_returns_to_an_ally_that_has_its_capital(plain, moscow, owner):
    plain.before("britainPurchase")
    for space, holder in (("Ukraine", "Germany"), ("Moscow", moscow), ("Turkey", "Britain")):
        plain.clear(space)
        plain.give(space, holder)
    plain.put("Turkey", "Britain", infantry=1)
    attack(plain, ["Turkey", "Ukraine"], "britain", infantry=1)
    assert plain.owner("Ukraine") == owner


@proves("ordinary.purchases")
def test_a_power_buys_as_far_as_its_treasury_goes(plain):
    plain.during("germanyPurchase")
    assert not plain.buy(tank=8, infantry=1)
    assert plain.buy(tank=8)
    assert plain.cash("Germany") == 0


@proves("ordinary.capitals")
@pytest.mark.parametrize(("taken", "cash"), [("Moscow", [40 + 30 + 24, 0]), ("Turkey", [40 + 18, 30 + 11])])
def test_a_capital_brings_its_treasury_and_ends_its_income(plain, taken, cash):
    plain.clear("Moscow", "infantry")
    plain.clear("Ukraine")
    plain.give("Ukraine", "Germany")
    plain.put("Ukraine", "Germany", infantry=1)
    attack(plain, ["Ukraine", taken], "germany", infantry=1)
    plain.after("russiaEndTurn")
    assert [plain.cash("Germany"), plain.cash("Russia")] == cash


@proves("ordinary.movement")
def test_units_keep_to_their_allowance_and_their_element_and_stop_at_the_enemy(plain):
    plain.put(BALTIC, "Germany", cruiser=1)
    plain.during("germanyCombatMove")
    assert not plain.move(["Berlin", *EAST], infantry=1)
    assert plain.move(["Berlin", *EAST], tank=1)
    assert not plain.move([*EAST, "Moscow"], tank=1)
    assert not plain.move([BALTIC, "Poland"], cruiser=1)
    assert plain.move(WEST, cruiser=1)
    assert not plain.move(WEST[::-1], cruiser=1)


@proves("ordinary.blitz")
@pytest.mark.parametrize("blitzes", [True, False])
def test_only_a_unit_that_blitzes_moves_on_from_empty_enemy_land(play, blitzes):
    game = play(PLAIN, variant(f"change: {{units: {{tank: {{blitzes: {blitzes}}}}}}}"))
    game.clear("Ukraine")
    game.during("germanyCombatMove")
    assert bool(game.move([*EAST, "Moscow"], tank=1)) is blitzes
    assert game.owner("Ukraine") == ("Germany" if blitzes else "Russia")


@proves("ordinary.landing")
def test_aircraft_need_the_range_to_come_back_and_cannot_land_on_what_was_just_taken(plain):
    plain.clear("Ukraine")
    plain.during("germanyCombatMove")
    assert not plain.move(["Berlin", *EAST, "Moscow"], fighter=1)
    assert plain.move(["Berlin", *EAST, "Moscow"], bomber=1)
    assert plain.move(EAST, infantry=1)
    plain.during("germanyNonCombatMove")
    plain.move(["Berlin", *EAST], fighter=1)  # today's engine refuses this, and 1.9 lets it be lost
    plain.after("germanyEndTurn")
    assert (plain.units("Ukraine"), plain.units("Moscow", "Germany")) == ({"infantry": 1}, {})


@proves("ordinary.carriers")
def test_a_carrier_holds_two_fighters_and_no_bomber(plain):
    plain.put(BALTIC, "Germany", carrier=1)
    plain.put("Berlin", "Germany", fighter=2)
    plain.during("germanyNonCombatMove")
    plain.move(["Berlin", BALTIC], bomber=1)
    for _ in range(3):
        plain.move(["Berlin", BALTIC], fighter=1)
    plain.after("germanyEndTurn")
    assert (plain.units(BALTIC)["fighter"], plain.units(BALTIC).get("bomber")) == (2, None)


@proves("ordinary.canals")
@pytest.mark.parametrize("holder", ["Blue", "Red"])
def test_a_strait_is_open_to_the_side_that_holds_its_shore(play, holder):
    game = play(STRAIT, "arsenal")
    game.give("Dunes", holder)
    game.during("blueNonCombatMove")
    assert bool(game.move(["South Sound", "Open Sea"], destroyer=1)) is (holder == "Blue")


@proves("ordinary.battle")
def test_a_die_hits_at_the_strength_or_less_and_casualties_fire_back(plain):
    plain.clear("Ukraine", "infantry")
    attack(plain, EAST, "germany", dice=[1, 2, 3, 3], infantry=3)
    assert (plain.strengths("Germany"), plain.strengths("Russia")) == ([[1, 1, 1]], [[3]])
    assert plain.units("Ukraine") == {"infantry": 2}


@proves("ordinary.battle")
@pytest.mark.parametrize(("route", "withdraws"), [(EAST, True), (["Berlin", BALTIC, "Karelia"], False)])
def test_attackers_may_withdraw_unless_they_came_by_sea(plain, route, withdraws):
    plain.during("germanyCombatMove")
    for leg in pairwise(route):
        assert plain.move(leg, infantry=1)
    plain.dice(6, 6, 6, 6, 6, 6, then=2)
    plain.after("germanyBattle")
    assert (len(plain.strengths("Germany")) == 1) is withdraws


@proves("ordinary.support")
def test_each_gun_of_the_artillery_raises_one_attacking_infantry_and_no_defender(plain):
    plain.put("Poland", "Germany", artillery=1)
    plain.put("Ukraine", "Russia", artillery=1)
    attack(plain, EAST, "germany", infantry=3, artillery=1)
    assert (plain.strengths("Germany"), plain.strengths("Russia")) == ([[1, 1, 2, 2]], [[2, 2, 2, 2, 3]])


@proves("ordinary.anti-air")
@pytest.mark.parametrize(("faces", "dice"), [((1, 2), 1), ((2, 2), 2)])
def test_a_gun_fires_once_at_each_aircraft_before_it_attacks(plain, faces, dice):
    plain.put("Ukraine", "Russia", {GUN: 1})
    plain.put("Berlin", "Germany", fighter=1)
    attack(plain, ["Berlin", *EAST], "germany", dice=faces, fighter=2)
    assert plain.strengths("Germany") == [[3] * dice]


@proves("ordinary.anti-air")
def test_a_gun_never_attacks_and_is_captured(plain):
    plain.clear("Ukraine")
    plain.put("Ukraine", "Russia", {GUN: 1})
    plain.put("Poland", "Germany", {GUN: 1})
    plain.during("germanyCombatMove")
    assert not plain.move(EAST, {GUN: 1})
    assert plain.move(EAST, infantry=1)
    plain.during("germanyNonCombatMove")
    assert plain.units("Ukraine", "Germany") == {"infantry": 1, GUN: 1}
    assert plain.move(["Poland", "Berlin"], {GUN: 1})


@proves("ordinary.raids", "ordinary.expended")
@pytest.mark.parametrize(("unit", "harm", "left"), [("bomber", 4, 1), ("rocket", 4, 0), ("fighter", 0, 1)])
def test_a_raider_does_a_die_of_damage_and_a_rocket_is_used_up(plain, unit, harm, left):
    plain.put("Denmark", "Germany", {unit: 1})
    raid(
        plain,
        ["Denmark", NORTH_SEA, "London"],
        "standard_factory",
        *[4] * bool(harm),
        power="germany",
        **{unit: 1},
    )
    assert damage(plain, "London", "standard_factory") == [harm]
    assert plain.units("London", "Germany").get(unit, 0) == left


@proves("ordinary.transports")
def test_a_transport_takes_what_it_has_room_for_and_landing_ends_the_move(plain):
    plain.during("germanyNonCombatMove")
    assert not plain.move(["Berlin", BALTIC], tank=2)
    assert plain.move(["Berlin", BALTIC], tank=1, infantry=1)
    assert plain.move([BALTIC, "Denmark"], tank=1)
    assert not plain.move([BALTIC, "Poland"], infantry=1)
    assert not plain.move(["Denmark", "Berlin"], tank=1)


@proves("ordinary.submarines")
@pytest.mark.parametrize(("ship", "fires_back"), [("cruiser", False), ("destroyer", True)])
def test_a_submarines_victim_fires_back_only_if_a_destroyer_is_there(plain, ship, fires_back):
    plain.clear(NORTH_SEA)
    plain.put(NORTH_SEA, "Britain", {ship: 1})
    attack(plain, WEST, "germany", dice=[1], submarine=1)
    assert (plain.units(NORTH_SEA, "Britain"), bool(plain.strengths("Britain"))) == ({}, fires_back)


@proves("ordinary.submarines")
@pytest.mark.parametrize(("ship", "may_submerge"), [("battleship", True), ("destroyer", False)])
def test_a_submarine_may_submerge_unless_a_destroyer_is_there(plain, ship, may_submerge):
    plain.clear(BALTIC, "transport")
    plain.answer(stay=True, submerge="Germany")
    attack(plain, WEST[::-1], "britain", dice=[6] * 3, then=2, **{ship: 1})
    assert ("submarine" in plain.units(BALTIC)) is may_submerge


@proves("ordinary.bombardment")
@pytest.mark.parametrize(("ship", "losses"), [("cruiser", 1), ("destroyer", 0)])
def test_a_cruiser_fires_in_support_of_a_landing(plain, ship, losses):
    plain.put(BALTIC, "Germany", {ship: 1})
    plain.during("germanyCombatMove")
    assert plain.move(["Berlin", BALTIC], infantry=1)
    assert plain.move([BALTIC, "Karelia"], infantry=1)
    plain.dice(3, then=2)
    plain.after("germanyBattle")
    assert plain.units("Karelia", "Russia").get("infantry", 0) == 1 - losses


@proves("ordinary.hits")
@pytest.mark.parametrize(("faces", "left"), [((1, 6), [0]), ((1, 1), [])])
def test_a_battleship_sinks_at_the_second_hit_and_is_mended_of_the_first(plain, faces, left):
    plain.clear(NORTH_SEA, "destroyer")
    attack(plain, WEST, "germany", dice=faces, submarine=2)
    plain.after("germanyEndTurn")
    assert [piece.hits for piece in plain.pieces(NORTH_SEA, "battleship")] == left


@proves("ordinary.never-attacks")
def test_a_unit_that_never_attacks_moves_only_afterwards(play):
    game = play(PLAIN, "house-rules")
    game.during("germanyCombatMove")
    assert not game.move(EAST, militia=1)
    game.during("germanyNonCombatMove")
    assert game.move(["Poland", "Berlin"], militia=1)


def test_an_alliance_and_an_objective_pay_only_those_who_have_them(play):
    game = play(PLAIN, "house-rules")
    game.before("germanyPurchase", 2)
    assert [game.cash(power) for power in ("Germany", "Russia", "Britain")] == [54, 243, 88]
