import re

import pytest

from tests.engines.histories import HIGH_THEN_LOW, LOW_ROLLS, NO_WAR_IN_THE_EAST, ROAD, first_rounds, proving
from tests.engines.vassal.table import is_legal, relation, take

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
VARIANTS = ("wonder-weapons", "three-sides", "five-players")


def begin_round(table, number, face):
    """Every die of the round's opening shows this face, and every choice is the first."""
    table.ask("expect", face, 1)
    table.ask("chat")
    table.ask("set-round", number)
    return table.ask("chat")


def live_through(table, faces, acts):
    announced = []
    for number, face in enumerate(faces, start=1):
        for space, power in acts.get(number, {}).items():
            table.order(space, f"Give to {power}")
        announced.append(re.findall(r"^\* ([^.:\n]+)\.", begin_round(table, number, face), re.M))
    return announced


@proving(LOW_ROLLS)
def test_low_rolls_lead_from_the_rhineland_to_prague_and_from_the_pact_to_war_on_the_allies(sit):
    table = sit(ROAD, NO_WAR_IN_THE_EAST, start=False)
    assert first_rounds(live_through(table, [1] * 16, {12: {"Warsaw": "Germany"}})) == LOW_ROLLS
    assert [table.owner(t) for t in ("Austria", "Bohemia", "Albania", "Sofia")] == ["Germany"] * 2 + [
        "Italy"
    ] * 2
    assert table.units("Austria") == {"German infantry": 2}
    assert relation(table, "Soviet Union", "France") == "war"
    in_effect = table.press("Events")
    assert "Czech support wavers" in in_effect
    assert "Czech resolve" not in in_effect


@proving(HIGH_THEN_LOW)
def test_high_rolls_stop_those_chains_and_lead_to_total_war(sit):
    table = sit(ROAD, start=False)
    acts = {10: {"Salonika": "Italy"}, 11: {"Athens": "Italy"}}
    assert first_rounds(live_through(table, [6] * 9 + [1, 1], acts)) == HIGH_THEN_LOW
    assert [table.owner(t) for t in ("Latvia", "Warsaw", "Sudetenland")] == [
        "Soviet_Union",
        "Germany",
        "nobody",
    ]


@proves("diplomacy.relations", "diplomacy.peace", "diplomacy.war")
def test_a_power_at_peace_earns_less_and_attacks_nobody_until_it_declares_war(sit):
    table = sit(ROAD)
    table.put("Rhineland", "Germany", "tank", 2)
    assert not take(table, "Germany", "Declare war on France and Britain")
    table.go_to("Germany", "Combat move")
    assert "at peace with France" in table.move("German tank", "Rhineland", "Lorraine")
    assert "Germany collects 13," in table.go_to("Italy")
    begin_round(table, 7, 6)
    assert take(table, "Germany", "Declare war on France and Britain")
    table.go_to("Germany", "Combat move")
    assert is_legal(table.move("German tank", "Rhineland", "Lorraine"))
    assert "Germany collects 34," in table.go_to("Italy")


@proves("v2.peace", "v2.aftermath", "atom-bomb.supply", "atom-bomb.strike")
def test_wonder_weapons(sit):
    table = sit(ROAD, *VARIANTS)
    begin_round(table, 20, 5)
    table.go_to("United States")
    assert not take(table, "United States", "Drop the bomb on the Ruhr")
    begin_round(table, 21, 5)
    assert relation(table, "Germany", "France") == "war"
    table.ask("expect", 1, 1)
    table.go_to("United States")
    assert take(table, "United States", "Drop the bomb on the Ruhr")
    table.choose(table.piece("Ruhr", "German infantry"), "Remove this unit for the event")
    assert table.units("Ruhr")["German infantry"] == 1
    begin_round(table, 22, 1)
    assert relation(table, "Germany", "France") == "peace"
    assert take(table, "Germany", "Declare war on France and Britain")
    table.go_to("Soviet Union")
    assert relation(table, "Germany", "France") == "peace"


@proves("three-sides.soviet-side", "three-sides.victory", "italy.independent", "italy.wars", "italy.growth")
@proves("command.split-germany", "command.five-players")
def test_three_sides_and_five_players(sit):
    table = sit(ROAD, *VARIANTS)
    assert {"Germany West", "Germany East", "Western Allies", "Italy"} <= set(table.ask("sides"))
    assert "Italy West" not in table.ask("sides")
    begin_round(table, 9, 6)
    assert take(table, "Germany", "Declare war on France and Britain")
    assert (relation(table, "Italy", "United Kingdom"), relation(table, "Italy", "Germany")) == (
        "peace",
        "alliance",
    )
    table.go_to("Soviet Union")
    assert not take(table, "Soviet Union", "Declare war on the Western Allies")
    table.go_to("United Kingdom")
    assert take(table, "United Kingdom", "Declare war on the Soviet Union")
    assert "United States is to play" in table.go_to("Italy")
    assert take(table, "Italy", "Join Germany")
    assert relation(table, "Italy", "United Kingdom") == relation(table, "Soviet Union", "France") == "war"
    table.order("Berlin", "Give to France")
    for space in ("Leningrad", "Urals", "Baku", "Stalingrad", "Kiev", "Minsk", "Donbas"):
        table.order(space, "Give to Italy")
    assert "Italian supreme headquarters" not in table.units("Rome")
    assert "Victory" not in begin_round(table, 10, 6)
    assert table.units("Rome")["Italian supreme headquarters"] == 1
    for space in ("Kharkov", "Gorki", "Smolensk", "Gomel", "Tula", "Kursk", "Latvia", "Estonia"):
        table.order(space, "Give to France")
    assert "Victory for: Allies" in begin_round(table, 11, 6)
