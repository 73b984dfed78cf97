"""The rules that every game has. Each test also tries the nearest case in which the rule does not apply."""

import pytest

from tests.engines.vassal.table import is_legal, strengths
from tests.games import PLAIN, variant
from tests.rules.test_agreeing import TIGER

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@pytest.fixture
def plain(sit):
    table = sit(PLAIN, "rockets")
    table.go_to("Germany", "Combat move")
    return table


@proves("ordinary.income", "ordinary.conquest")
@pytest.mark.parametrize(("wins", "cash"), [(True, [56, 41]), (False, [54, 43])])
def test_the_winner_of_a_territory_collects_for_it_and_the_loser_does_not(plain, wins, cash):
    plain.move("Germany infantry", "Poland", "Ukraine")
    plain.remove("Ukraine", "Russia tank")
    plain.remove("Ukraine", "Russia infantry", 3 if wins else 2)
    plain.go_to("Britain")
    assert plain.owner("Ukraine") == ("Germany" if wins else "Russia")
    assert [plain.cash("Germany"), plain.cash("Russia")] == cash


@proves("ordinary.conquest")
@pytest.mark.parametrize(("moscow", "owner"), [("Russia", "Russia"), ("Germany", "Britain")])
def test_freed_land_returns_to_an_ally_that_has_its_capital(plain, moscow, owner):
    plain.go_to("Britain", "Combat move")
    for space, holder in (("Ukraine", "Germany"), ("Moscow", moscow), ("Turkey", "Britain")):
        plain.clear(space)
        plain.order(space, f"Give to {holder}")
    plain.put("Turkey", "Britain", "infantry")
    plain.move("Britain infantry", "Turkey", "Ukraine")
    assert plain.owner("Ukraine") == owner


@proves("ordinary.purchases")
def test_a_power_buys_as_far_as_its_treasury_goes(plain):
    assert [is_legal(plain.order("Berlin", "Buy bomber")) for _ in range(4)] == [True, True, True, False]
    assert plain.cash("Germany") == 4


@proves("ordinary.capitals")
@pytest.mark.parametrize(("taken", "cash"), [("Moscow", [40 + 30 + 24, 0]), ("Turkey", [40 + 18, 30 + 11])])
def test_a_capital_brings_its_treasury_and_ends_its_income(plain, taken, cash):
    plain.clear("Ukraine")
    plain.remove("Moscow", "Russia infantry", 3)
    plain.move("Germany tank", "Poland", "Ukraine")
    plain.move("Germany tank", "Ukraine", taken)
    plain.go_to("Britain")
    assert [plain.cash("Germany"), plain.cash("Russia")] == cash


@proves("ordinary.movement", "ordinary.landing")
@pytest.mark.parametrize(
    ("unit", "end", "is_allowed"),
    [("infantry", "Ukraine", False), ("tank", "Ukraine", True), ("fighter", "China", True)],
)
def test_the_move_check_counts_steps(plain, unit, end, is_allowed):
    assert is_legal(plain.move(f"Germany {unit}", "Berlin", end)) is is_allowed
    assert not is_legal(plain.move(f"Germany {unit}", end, "Berlin"))


@proves("ordinary.battle", "ordinary.support")
@pytest.mark.parametrize(("guns", "needed"), [(0, [1]), (1, [2, 1])])
def test_a_round_is_rolled_and_artillery_raises_one_attacking_infantry(plain, guns, needed):
    plain.move("Germany infantry", "Poland", "Ukraine", 2)
    plain.put("Ukraine", "Germany", "artillery", guns)
    plain.put("Ukraine", "Russia", "artillery")
    plain.dice(*[2] * (7 + guns))
    report = plain.order("Ukraine", "Fight a round of battle")
    assert (strengths(report, "Germany infantry"), strengths(report, "Russia infantry")) == (needed, [2])
    assert f"attacker scores: {2 * guns} hits" in report
    assert "defender scores: 5 hits" in report


@proves("ordinary.anti-air")
def test_a_gun_rolls_once_for_each_aircraft_and_never_attacks(plain):
    plain.put("Ukraine", "Russia", "anti-aircraft gun")
    assert "nothing to fire at" in plain.order("Ukraine", "Fire anti-aircraft guns")
    plain.move("Germany fighter", "Berlin", "Ukraine")
    plain.move("Germany bomber", "Berlin", "Ukraine")
    plain.dice(1, 2)
    assert "1 hit" in plain.order("Ukraine", "Fire anti-aircraft guns")
    plain.put("Poland", "Germany", "anti-aircraft gun")
    plain.go_to("Germany", "Combat move", round=2)
    assert not is_legal(plain.move("Germany anti-aircraft gun", "Poland", "Berlin"))


@proves("ordinary.raids", "ordinary.expended")
@pytest.mark.parametrize(
    ("unit", "raids", "left"), [("bomber", True, 1), ("rocket", True, 0), ("fighter", False, 1)]
)
def test_a_raider_does_a_die_of_damage_and_a_rocket_is_used_up(plain, unit, raids, left):
    plain.put("London", "Germany", unit)
    plain.dice(4)
    assert ("has 4 damage" in plain.order("London", "Raid the factory")) is raids
    assert plain.units("London").get(f"Germany {unit}", 0) == left


@proves("ordinary.transports")
def test_the_move_check_counts_the_room_on_transports(plain):
    boarded = [
        is_legal(plain.move(f"Germany {unit}", "Berlin", "Baltic"))
        for unit in ("tank", "infantry", "infantry")
    ]
    assert boarded == [True, True, False]


@proves("ordinary.submarines", "ordinary.bombardment")
@pytest.mark.parametrize(("ship", "strength"), [("submarine", 2), ("cruiser", 3)])
def test_a_ship_rolls_alone_from_its_own_menu(plain, ship, strength):
    plain.put("Baltic", "Germany", ship)
    for face, outcome in ((strength, "1 hit"), (strength + 1, "0 hits")):
        plain.dice(face)
        assert outcome in plain.choose(plain.piece("Baltic", f"Germany {ship}"), "Roll its attack")


@proves("ordinary.hits")
def test_only_a_ship_that_takes_two_hits_can_be_marked(plain):
    menus = [plain.ask("menu", plain.piece("North Sea", f"Britain {s}")) for s in ("battleship", "destroyer")]
    assert ["Mark or mend a hit" in menu for menu in menus] == [True, False]


@proves("ordinary.canals")
@pytest.mark.parametrize("holder", ["Blue", "Red"])
def test_a_strait_is_open_to_the_side_that_holds_its_shore(table, holder):
    table.order("Dunes", f"Give to {holder}")
    table.go_to("Blue", "Non-combat move")
    assert is_legal(table.move("Blue destroyer", "South Sound", "Open Sea")) is (holder == "Blue")


def test_only_the_named_power_buys_a_national_unit_and_pays_its_own_price(sit):
    table = sit(PLAIN, variant(TIGER))
    table.clear("Baltic")
    assert (
        "pays 7" in table.order("Berlin", "Buy tiger"),
        "pays 4" in table.order("Baltic", "Buy submarine"),
    ) == (True, True)
    table.go_to("Russia")
    assert not is_legal(table.order("Moscow", "Buy tiger"))


@pytest.mark.parametrize(("count", "needed"), [(1, [2]), (2, [3])])
def test_a_unit_supports_another_of_its_kind_but_not_itself(sit, count, needed):
    table = sit(PLAIN, variant("add: {standard_units: true, units: {submarine: {supports: submarine}}}"))
    table.move("Germany submarine", "Baltic", "North Sea", count)
    assert strengths(table.order("North Sea", "Fight a round of battle"), "Germany submarine") == needed


@proves("ordinary.never-attacks")
def test_a_unit_that_never_attacks_moves_only_afterwards(sit):
    table = sit(PLAIN, "house-rules")
    table.go_to("Germany", "Combat move")
    assert not is_legal(table.move("Germany militia", "Poland", "Ukraine"))
    table.go_to("Germany", "Non-combat move")
    assert is_legal(table.move("Germany militia", "Poland", "Berlin"))


def test_an_alliance_and_an_objective_pay_only_those_who_have_them(sit):
    table = sit(PLAIN, "house-rules")
    table.go_to("Germany", round=2)
    assert [table.cash(power) for power in ("Germany", "Russia", "Britain")] == [54, 243, 88]
