import pytest

from scengen import InputError, list_rules
from scengen.vassal.language.text import identifier
from tests.engines.cards import WORLD, model, only
from tests.engines.vassal.table import is_legal
from tests.engines.world import axis_land_worth, eastern_front, neutral_border, seam

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@pytest.fixture
def table(sit):
    return sit(WORLD, "soviet-truce", "axis-head-start")


@proves("tactics.income", "tactics.unit-costs", "tactics.head-start")
def test_income_comes_at_the_start_of_a_turn_and_buys_at_the_listed_prices(table):
    assert [table.income(power) for power in model().powers] == [24, 32, 30, 25, 36]
    start = {power: details.money for power, details in model().powers.items()}
    assert (table.cash("Soviet Union"), table.cash("Germany")) == (
        start["Soviet Union"] + 24,
        start["Germany"],
    )
    assert "pays 5" in table.order("Moscow", "Buy armour")
    assert "pays 15" in table.order("Moscow", "Buy bomber")
    table.go_to("Germany")
    assert (table.cash("Soviet Union"), table.cash("Germany")) == (
        start["Soviet Union"] + 4,
        start["Germany"] + 32,
    )
    known = [table.advances(power) for power in ("Germany", "Japan", "Soviet Union")]
    assert known == [["jets"], [identifier("super-subs")], []]


@proves("tactics.compositions")
def test_the_chart_lists_what_units_are_made_of(table):
    charts = table.ask("charts")
    assert "2\xa0bazooka" in charts
    assert "3\xa0bazooka" not in charts


@proves("tactics.looping-map", "tactics.war-of-convenience", "tactics.capacity", "tactics.neutral-fee")
def test_the_move_check_knows_the_seam_allies_transports_and_neutrals(table):
    (west, east, far), (start, neutral) = seam(), neutral_border()
    table.put(start, "Soviet Union", "artillery", 2)
    table.set_cash("Soviet Union", 2)
    table.press("Move checks: refuse")
    assert not is_legal(table.move("Soviet artillery", start, neutral))
    table.set_cash("Soviet Union", 3)
    assert is_legal(table.move("Soviet artillery", start, neutral))
    assert (table.owner(neutral), table.cash("Soviet Union")) == ("Soviet_Union", 0)

    table.go_to("Soviet Union", "Non-combat move")
    table.put(west, "Soviet Union", "carrier")
    assert not is_legal(table.move("Soviet carrier", west, far))
    assert is_legal(table.move("Soviet carrier", west, east))
    table.clear("Caucasus")
    table.order("Caucasus", "Give to Japan")
    assert not is_legal(table.move("Soviet infantry", "Moscow", "Caucasus"))
    table.order("Caucasus", "Give to United Kingdom")
    assert is_legal(table.move("Soviet infantry", "Moscow", "Caucasus"))

    table.remove("Caucasus", "Soviet infantry")
    table.clear("SZ 27")
    table.put("SZ 27", "Soviet Union", "transport")
    table.put("Caucasus", "Soviet Union", "infantry", 3)
    assert [is_legal(table.move("Soviet infantry", "Caucasus", "SZ 27")) for _ in range(3)] == [
        True,
        True,
        False,
    ]


@proves("tactics.soviet-truce")
def test_the_soviet_union_may_not_attack_in_round_one(table):
    end, start = eastern_front()
    table.put(start, "Soviet Union", "armour", 2)
    table.go_to("Soviet Union", "Combat move")
    assert "forbids it" in table.move("Soviet armour", start, end)
    table.go_to("Soviet Union", "Combat move", round=2)
    assert is_legal(table.move("Soviet armour", start, end))


@proves("arrival.factory-sites", "arrival.limited", "arrival.unlimited")
def test_home_sites_take_any_number_and_new_factories_their_value(table):
    table.go_to("United Kingdom")
    table.set_cash("United Kingdom", 200)
    assert not is_legal(table.order("Western Canada", "Build factory"))
    assert is_legal(table.order("India", "Build factory"))
    assert all(
        is_legal(table.order("British Isles", "Buy infantry"))
        for _ in range(model().value("British Isles") + 1)
    )
    table.go_to("United Kingdom", round=2)
    made = [is_legal(table.order("India", "Buy infantry")) for _ in range(model().value("India") + 1)]
    assert made == [True] * model().value("India") + [False]


@proves("victory.economic", "victory.individual")
@pytest.mark.parametrize(("worth", "taker"), [(83, "Germany"), (84, "Germany"), (84, "Japan")])
def test_the_axis_wins_at_84_and_its_greater_gainer_alone(table, worth, taker):
    for territory in axis_land_worth(worth):
        table.order(territory, f"Give to {taker}")
    table.go_to("Soviet Union", round=2)
    assert (table.value("Winner"), table.value("Champion")) == (("Axis", taker) if worth == 84 else ("", ""))


@proves("anti-air.cumulative", "events.balance")
@pytest.mark.parametrize(
    ("variants", "shots"), [(("soviet-truce", "axis-head-start"), 1), (only("Axis", ["berlin-tanks"]), 2)]
)
def test_massed_guns_each_fire_with_the_cards_which_exclude_the_truce(sit, variants, shots):
    table = sit(WORLD, *variants)
    table.clear("Germany")
    table.put("Germany", "Germany", "flak", 2)
    table.put("Germany", "Soviet Union", "bomber")
    table.dice(1, 1)
    assert f"{shots} hit" in table.order("Germany", "Fire anti-aircraft guns")
    with pytest.raises(InputError, match="excludes"):
        list_rules(WORLD, ["event-cards", "soviet-truce"])
