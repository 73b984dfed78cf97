"""Cases from the five rule texts that lie just outside those of the other tests."""

import pytest

from scengen.vassal.lower.scripts.choices import CHOOSE_UNIT
from tests.engines.histories import ROAD
from tests.engines.vassal.table import relation, strengths, take
from tests.engines.vassal.test_diplomacy import live_through

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
ALL_ON = (ROAD, "armed-neutrals", "independent-italy")


def open_round(table, number):
    table.ask("expect", 6, 1)
    table.ask("set-round", number)


@proves("neutral.interception")
@pytest.mark.parametrize(
    ("ship", "face", "left"), [("transport", 3, 1), ("transport", 4, 2), ("cruiser", 3, 2)]
)
def test_a_neutrals_fighter_intercepts_a_landing(sit, ship, face, left):
    table = sit(*ALL_ON)
    table.go_to("Germany", "Combat move")
    table.put("SZ 14", "Germany", ship)
    table.put("Stockholm", "Germany", "infantry", 2)
    table.ask("expect", face, 1)
    table.go_to("Germany", "Battles")
    invader = table.piece("Stockholm", "German infantry")
    if CHOOSE_UNIT in table.ask("menu", invader) and left == 1:
        table.choose(invader, CHOOSE_UNIT)
    assert (table.units("Stockholm")["German infantry"], table.value("UnitsToChoose")) == (left, "")


@proves("neutral.border-war")
@pytest.mark.parametrize(("face", "owner", "units"), [(3, "Soviet_Union", 0), (4, "nobody", 1)])
def test_a_border_war_that_is_won_ends_finlands_infantry_and_not_its_neutrality(sit, face, owner, units):
    table = sit(*ALL_ON)
    open_round(table, 9)
    table.go_to("Soviet Union")
    table.ask("expect", face, 1)
    assert take(table, "Soviet Union", "Border war with Finland")
    assert (table.owner("Vyborg"), len(table.pieces("Vyborg")), table.owner("Southern Finland")) == (
        owner,
        units,
        "nobody",
    )


@proves("italy.theatre-command")
@pytest.mark.parametrize(("malta", "strength"), [(False, 3), (True, 4)])
def test_italian_aircraft_are_stronger_on_the_front_of_their_headquarters(sit, malta, strength):
    table = sit(*ALL_ON)
    if malta:
        table.order("Malta", "Give to Italy")
    open_round(table, 9)
    table.go_to("Italy")
    take(table, "Italy", "Declare war on France and Britain")
    table.put("Vichy", "Italy", "fighter")
    assert strengths(table.order("Vichy", "Fight a round of battle"), "Italian fighter") == [strength]


@proves("italy.spoils")
@pytest.mark.parametrize("surrenders", [True, False])
def test_italy_keeps_what_it_stands_on_of_a_minor_and_nothing_of_a_major_power(sit, surrenders):
    table = sit(*ALL_ON)
    held = {"Salonika": "Germany", "Crete": "Germany", "Corsica": "Italy"}
    for space, holder in (
        held | (dict.fromkeys(("Athens", "Paris"), "Germany") if surrenders else {})
    ).items():
        table.clear(space)
        table.order(space, f"Give to {holder}")
    table.put("Salonika", "Italy", "infantry")
    table.go_to("Soviet Union")
    after = ["Italy", "Germany", "Germany"] if surrenders else list(held.values())
    assert [table.owner(space) for space in held] == after


@proves("event.pact-extended")
def test_what_the_pact_brought_ends_when_germany_declares_war(sit):
    table = sit(*ALL_ON, start=False)
    live_through(table, [1] * 12, {12: {"Warsaw": "Germany"}})
    open_round(table, 13)
    table.go_to("Germany")
    assert "Pact extended" in table.press("Events")
    assert take(table, "Germany", "Declare war on the Soviet Union")
    assert relation(table, "Germany", "Soviet Union") == "war"
    assert "Pact extended" not in table.press("Events")
