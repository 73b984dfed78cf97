"""The rules on the real board. A new game takes seconds here, so each test tries several."""

import itertools

import pytest

from scengen.game.loading import load_game
from scengen.ruleset.mechanisms import Convoys, Minors
from scengen.vassal.lower.state import BOARD
from tests.engines.vassal.table import is_legal, strengths

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
EUROPE, VARIANTS = "advanced-europe-1941", ("vichy-fleet", "harsh-weather")
FIGHT = "Fight a round of battle"


def test_a_turn_survives_a_reload(sit):
    table = sit(EUROPE, *VARIANTS)
    table.ask("look", BOARD, 0, 0, 0.7)
    assert table.ask("on-screen", table.flag("Berlin")) is None
    table.press("Show the capital (Ctrl+G)")
    assert table.ask("on-screen", table.flag("Berlin"))
    income, soviet = table.income("Germany"), table.income("Soviet Union")
    assert is_legal(table.order("Berlin", "Buy tank"))
    table.go_to("Germany", "Combat move")
    assert is_legal(table.move("German tank", "Warsaw", "Rovno", 2))
    table.dice(3, 4, 6, 6)
    assert "attacker scores: 1 hit." in table.order("Rovno", FIGHT)
    table.remove("Rovno", "Soviet infantry", 2)
    before = table.units(), table.cash("Germany")
    table.ask("reload")
    assert (table.units(), table.cash("Germany")) == before
    assert (table.owner("Rovno"), table.income("Germany"), table.income("Soviet Union")) == (
        "Germany",
        income + 1,
        soviet - 1,
    )
    table.go_to("Soviet Union")
    assert table.cash("Germany") == before[1] + income + 1
    table.ask("draw")


@proves("minors.nations", "minors.vichy-fleet", "neutral.closed", "convoy.routes")
@proves("naval-base.coastline", "naval-base.launch", "naval-base.purchase")
def test_the_places_that_the_rules_name(sit):
    table, model = sit(EUROPE, *VARIANTS), load_game(EUROPE).ruleset
    assert {table.owner(territory) for territory in model.required(Minors).land} == {"Germany"}
    assert "Axis minor battleship" in table.units("SZ 27")
    assert not any(name.startswith("Axis minor") for name in table.units("Berlin"))
    table.put("Bavaria", "Germany", "tank")
    assert "no way there" in table.move("German tank", "Bavaria", "Switzerland")
    table.go_to("United Kingdom")
    route = model.map.convoy_routes["Arctic convoy"][1:-1]
    for start, end in itertools.pairwise(route):
        table.put(start, "United Kingdom", "cruiser")
        assert is_legal(table.move("British cruiser", start, end))
        table.clear(end)
    table.put(route[0], "United Kingdom", "cruiser")
    assert not is_legal(table.move("British cruiser", route[0], "SZ 23"))

    table.go_to("Italy")
    table.set_cash("Italy", 40)
    assert is_legal(table.order("SZ 27", "Buy destroyer"))
    assert "no naval base on SZ 28" in table.order("SZ 28", "Buy destroyer")
    assert "pays 10" in table.order("North Italy", "Build a naval base on SZ 28")
    assert not is_legal(table.order("SZ 28", "Buy destroyer"))
    table.go_to("Italy", round=2)
    assert is_legal(table.order("SZ 28", "Buy destroyer"))


@proves("season.calendar", "season.soviet-winter", "season.desert-summer", "season.harsh-weather")
def test_a_year_of_seasons(sit):
    table = sit(EUROPE, *VARIANTS)
    for space, power in (("Gabes", "United Kingdom"), ("Tunis", "Italy"), ("Posen", "Soviet Union")):
        table.put(space, power, "infantry")

    def hits(space, name, role, face):
        table.dice(face)
        return "1 hit" in table.choose(table.piece(space, name), f"Roll its {role}")

    def blitzes():
        table.order("Rovno", "Give to Soviet Union")
        table.clear("Rovno")
        table.move("German tank", "Warsaw", "Rovno")
        is_allowed = is_legal(table.move("German tank", "Rovno", "Gomel"))
        table.remove("Gomel", "German tank")
        return is_allowed

    table.go_to("Germany", "Combat move")
    assert blitzes()
    assert "Summer 1941" in table.go_to("Germany", round=2)
    assert not hits("Gabes", "British infantry", "defence", 2)
    assert hits("Tunis", "Italian infantry", "defence", 2)
    assert "Autumn 1941" in table.go_to("Germany", round=3)
    assert hits("Gabes", "British infantry", "defence", 2)
    assert not hits("Minsk", "Soviet infantry", "defence", 3)
    assert hits("Warsaw", "German fighter", "attack", 3)
    assert "Winter 1941" in table.go_to("Germany", round=4)
    assert hits("Minsk", "Soviet infantry", "defence", 3)
    assert not hits("Posen", "Soviet infantry", "defence", 3)
    assert strengths(table.order("Warsaw", FIGHT), "German fighter") == [2]
    assert "Spring 1942" in table.go_to("Germany", "Combat move", round=5)
    assert not blitzes()


@proves("victory.capitals")
def test_two_capitals_win_and_one_does_not_and_a_convoy_and_a_base_are_lost(sit):
    table, model = sit(EUROPE, *VARIANTS), load_game(EUROPE).ruleset
    zone = model.required(Convoys).zones[0]
    owner = model.owner(zone)
    table.clear(zone)
    table.put(zone, "Germany", "submarine")
    assert table.income(owner) == model.income(owner) - model.value(zone)
    table.put("Kiev", "Germany", "bomber")
    table.dice(4)
    assert "destroyed" in table.order("Kiev", "Raid the air base")
    table.order("Moscow", "Give to Germany")
    assert "Victory" not in table.go_to("Germany", round=2)
    table.order("London", "Give to Italy")
    assert "Victory for: Axis" in table.go_to("Germany", round=3)
