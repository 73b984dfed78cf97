"""The module of an imported game, in the same play as `test_lifting_in_triplea.py`."""

import pytest

from tests.engines.imports.marches import imported
from tests.engines.vassal.conftest import open_module, sit
from tests.engines.vassal.table import is_legal, take

__all__ = ["open_module", "sit"]
pytestmark = pytest.mark.engine


@pytest.fixture
def table(sit):
    return sit(imported().folder)


def may_move(table, name, start, end, phase="Non-combat move"):
    table.go_to(name.split()[0], phase)
    return is_legal(table.move(name, start, end))


def test_in_peace_objectives_pay_and_clients_are_taken_over(table):
    assert may_move(table, "Red foot", "Redtown", "Duchy")
    table.go_to("Red", round=2)
    assert (table.units("Duchy"), table.units("Port")) == (
        {"Red foot": 3},
        {"Colony shed": 1, "Blue foot": 1},
    )
    assert [table.cash(power) for power in ("Red", "Blue")] == [30 + 11 + 4 + 1, 30 + 9 + 3]
    assert (table.units("Bluetown")["Blue foot"], table.value("Winner")) == (3, "")


@pytest.mark.parametrize(
    ("goal", "phase"), [("Field", "Combat move"), ("Duchy", "Combat move"), ("County", "Non-combat move")]
)
def test_relations_and_bounds_forbid_moves(table, goal, phase):
    assert not may_move(table, "Red foot", "Redtown", goal, phase)


def test_war_frees_red_and_a_lost_field_raises_a_levy_once(table):
    assert [take(table, "Red", "Declare War") for _ in range(2)] == [True, False]
    assert may_move(table, "Red foot", "Redtown", "Field", "Combat move")
    assert may_move(table, "Red foot", "Redtown", "County")
    table.go_to("Blue", round=2)
    assert (table.units("Field"), table.units("County")) == ({"Red foot": 1, "Red shed": 1}, {"Red foot": 2})
    assert table.units("Bluetown") == {"Blue foot": 5, "Blue works": 1}
    assert (table.cash("Red"), [table.number("Asking", unit) for unit in ("foot", "gun")]) == (
        30 + 2 * 14,
        [2, 0],
    )


def test_freed_and_conquered_land_goes_to_the_colony_and_a_blockade_costs_it(table):
    table.put("Port", "Colony", "gun")
    assert take(table, "Red", "Declare War")
    assert may_move(table, "Red ship", "Deep", "Sound")
    assert all(may_move(table, "Blue foot", "Bluetown", goal, "Combat move") for goal in ("Border", "Marsh"))
    table.go_to("Colony")
    assert ([table.owner(land) for land in ("Border", "Marsh")], table.cash("Blue")) == (
        ["Colony"] * 2,
        30 + 9 + 2,
    )

    table.go_to("Red")
    assert table.cash("Colony") == 30 + 6 - 2


def test_factories_and_buildings_have_their_limits(table):
    def may_buy(land, unit):
        return is_legal(table.order(land, f"Buy {unit}"))

    assert [may_buy(land, "foot") for land in ("Marsh", "Redtown", "Redtown", "Redtown")] == [
        False,
        True,
        True,
        False,
    ]
    assert [may_buy(land, "strip") for land in ("Redtown", "Marsh", "Marsh")] == [False, True, False]
    assert not may_buy("Marsh", "works")
    table.go_to("Colony")
    assert [may_buy("Port", unit) for unit in ("gun", "foot", "foot")] == [False, True, False]


def test_the_last_city_wins(table):
    table.clear("Bluetown")
    table.order("Bluetown", "Give to Princes")  # an ally of Red's
    table.go_to("Red", round=2)
    assert table.value("Winner") == "East"
