"""Minors, convoys, research and mines."""

import pytest

from tests.engines.vassal.table import is_legal, strengths

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
FIGHT = "Fight a round of battle"


def grant(table, power, *titles):
    for title in titles:
        table.choose(table.panel(power), title)


@proves("minors.german-control", "minors.no-technology", "minors.artillery-pairing")
def test_minors_fight_for_their_controller_without_its_advances_or_artillery(table):
    table.put("Marches", "Red", "infantry", minor=True)
    table.go_to("Red", "Combat move")
    for name in ("Minor infantry", "Red artillery"):
        assert is_legal(table.move(name, "Marches", "Ford"))
    assert strengths(table.order("Ford", FIGHT), "minor infantry") == [1]
    table.put("Ford", "Red", "artillery", minor=True)
    table.move("Red infantry", "Marches", "Ford", 2)
    grant(table, "Red", "Rifles")
    report = table.order("Ford", FIGHT)
    assert (strengths(report, "minor infantry"), strengths(report, "Red infantry")) == ([2], [4, 3])
    table.go_to("Blue", "Combat move")
    assert not is_legal(table.move("Minor infantry", "Vale", "Marches"))


@proves("minors.factory-owner")
def test_a_factory_on_minor_land_makes_minor_units_at_the_basic_price(table):
    table.order("Vale", "Build minor factory")
    grant(table, "Red", "Industry")
    table.go_to("Red", round=2)
    assert "pays 4 for minor artillery" in table.order("Vale", "Buy artillery")
    assert "pays 3 for Red artillery" in table.order("Redcastle", "Buy artillery")
    assert table.units("Vale")["Minor artillery"] == 1


@proves("convoy.zones", "convoy.capture", "convoy.pass-through")
@pytest.mark.parametrize(("ship", "income"), [("Red destroyer", 9), ("Red transport", 12)])
def test_a_warship_takes_a_zone_in_passing_and_gains_nothing(table, ship, income):
    table.move(ship, "North Sound", "Open Sea")
    table.move(ship, "Open Sea", "West Sound")
    assert (table.income("Blue"), table.income("Red")) == (income, 12)


@proves("convoy.defended", "convoy.submerged", "convoy.liberation")
def test_a_zone_changes_hands_only_when_the_holders_warships_are_gone(table):
    table.put("Open Sea", "Blue", "submarine")
    table.put("Open Sea", "Red", "submarine")
    assert table.owner("Open Sea") == "Blue"
    table.remove("Open Sea", "Blue submarine")
    assert table.owner("Open Sea") == "Red"
    table.go_to("Green")
    table.put("Open Sea", "Green", "destroyer")
    assert table.owner("Open Sea") == "Red"
    table.move("Red submarine", "Open Sea", "West Sound")
    assert (table.owner("Open Sea"), table.income("Blue"), table.income("Green")) == ("Blue", 12, 4)


@proves("research.rolls", "research.once-a-turn")
@pytest.mark.parametrize(("faces", "gained"), [((5, 6, 3), ["rockets"]), ((5, 5), [])])
def test_a_six_gives_a_random_advance_once_a_turn(table, faces, gained):
    table.ask("answer", 2)
    table.dice(*faces)
    table.press("Research")
    assert (table.cash("Red"), table.advances("Red")) == (10, gained)
    assert not is_legal(table.press("Research"))
    assert table.cash("Red") == 10


@proves("research.rockets", "research.industrial-efficiency")
def test_rockets_need_their_advance_and_are_used_up(table):
    assert not is_legal(table.order("Redcastle", "Buy rocket"))
    grant(table, "Red", "Rockets")
    assert "pays 4" in table.order("Redcastle", "Buy rocket")
    grant(table, "Red", "Industry")
    assert "pays 3" in table.order("Redcastle", "Buy rocket")
    table.move("Red rocket", "Redcastle", "Bluehaven")
    table.dice(5)
    table.order("Bluehaven", "Raid the factory")
    assert table.damage("Factory", "Bluehaven") == 5
    assert "Red rocket" not in table.units("Bluehaven")


@proves("research.jets", "research.heavy-bombers", "research.super-subs", "research.long-range")
@pytest.mark.parametrize("known", [True, False])
def test_advances_improve_units(table, known):
    if known:
        grant(table, "Red", "Stealth", "Heavy bombers", "Super subs", "Long range")
        grant(table, "Blue", "Jets")
    table.put("Bluehaven", "Blue", "gun")
    table.put("East Sound", "Red", "submarine")
    table.go_to("Red", "Combat move")
    assert is_legal(table.move("Red fighter", "Redcastle", "Bluehaven"))
    assert ("nothing to fire at" in table.order("Bluehaven", "Fire anti-aircraft guns")) is known
    table.move("Red bomber", "Redcastle", "Bluehaven")
    table.remove("Bluehaven", "Blue infantry", 3)
    table.dice(*[1] * (4 + known))
    report = table.order("Bluehaven", FIGHT)
    assert (f"attacker scores: {2 + known} hits" in report, strengths(report, "Blue fighter")) == (
        True,
        [4 + known],
    )
    assert strengths(table.order("East Sound", FIGHT), "Red submarine") == [2 + known]
    table.go_to("Red", "Non-combat move")
    assert is_legal(table.move("Red fighter", "Bluehaven", "Redcastle")) is known


@proves("mines.laying", "mines.sweeping")
def test_battleships_lay_and_sweep_mines_with_their_whole_turn(table):
    table.put("West Sound", "Red", "battleship")
    table.put("Open Sea", "Blue", "battleship")
    assert "Lay mines (5)" not in table.ask("menu", table.piece("North Sound", "Red destroyer"))
    assert is_legal(table.choose(table.piece("West Sound", "Red battleship"), "Lay mines"))
    assert (table.cash("Red"), table.units("West Sound")["Red minefield"]) == (15, 1)
    assert not is_legal(table.move("Red battleship", "West Sound", "North Sound"))
    table.go_to("Blue")
    table.dice(2)
    table.move("Blue battleship", "Open Sea", "West Sound")
    assert not is_legal(table.choose(table.piece("West Sound", "Blue battleship"), "Sweep mines"))
    table.go_to("Blue", round=2)
    assert "pays 8" in table.choose(table.piece("West Sound", "Blue battleship"), "Sweep mines")
    assert table.units("West Sound") == {"Blue battleship": 1}


@proves("mines.strike", "mines.submarines", "mines.charts")
def test_ships_without_charts_sink_on_a_one_and_submarines_never(table):
    table.put("East Sound", "Blue", "battleship")
    table.go_to("Blue")
    table.choose(table.piece("East Sound", "Blue battleship"), "Lay mines")

    def survives(power, ship, face):
        table.put("South Sound", power, ship)
        before = table.units("East Sound").get(f"{power} {ship}", 0)
        table.dice(face)
        table.move(f"{power} {ship}", "South Sound", "East Sound")
        return table.units("East Sound").get(f"{power} {ship}", 0) > before

    assert not survives("Red", "transport", 1)
    assert survives("Red", "transport", 2)
    assert not survives("Green", "transport", 1)
    table.choose(table.panel("Blue"), "Share mine charts with Green")
    assert survives("Green", "transport", 1)
    assert survives("Red", "submarine", 1)
