import pytest

from scengen.analysis.conquest import conquer
from scengen.analysis.evaluator import Evaluator
from scengen.analysis.fortune import Seeded
from scengen.analysis.position import Force, Position
from scengen.game import load_game
from tests.games import STRAIT, variant


def test_a_captured_unit_becomes_what_its_rule_says():
    change = """
add:
  units:
    gun: {domain: land, cost: 3, when_taken: captured, captured_as: wreck}
    wreck: {domain: land, when_taken: captured}
"""
    now = Position(load_game(STRAIT, [variant(change)]).ruleset)
    now.add("Ford", Force("Red", "gun"), 2)
    conquer(now, "Blue", "Ford")
    taken = {force.unit: count for force, count in now.forces("Ford").items() if force.power == "Blue"}
    assert (taken.get("wreck"), taken.get("gun")) == (2, None)


def test_units_are_handed_over_at_the_end_of_a_turn_and_only_where_the_rule_says():
    change = "add: {powers: {Blue: {hands_over: {in: Ford, to: Green}}}}"
    game = load_game(STRAIT, [variant(change)]).ruleset
    now = Position(game)
    Evaluator(game).play_round(now, Seeded(0))
    assert [{force.power for force in now.forces(space)} for space in ("Ford", "Bluehaven")] == [
        {"Green"},
        {"Blue"},
    ]


@pytest.mark.parametrize(("land", "owner"), [("Ford", "Red"), ("Dunes", "Blue")])
def test_units_are_recruited_only_in_the_listed_land(land, owner):
    change = f"add: {{rules: {{recruiting: {{units: infantry, from: {{Blue: Red}}, in: {{{land}: Red}}}}}}}}"
    now = Position(load_game(STRAIT, [variant(change)]).ruleset)
    conquer(now, "Red", "Ford")
    assert now.forces("Ford") == {Force(owner, "infantry"): 2}


@pytest.mark.parametrize(("heir", "owner"), [("Red", "Red"), ("Green", "Blue")])
def test_units_that_are_handed_to_an_enemy_take_the_land_where_they_stand(heir, owner):
    game = load_game(
        STRAIT, [variant(f"add: {{powers: {{Blue: {{hands_over: {{in: Ford, to: {heir}}}}}}}}}")]
    ).ruleset
    now = Position(game)
    for _ in range(2):
        Evaluator(game).play_round(now, Seeded(0))
    assert now.owner("Ford") == owner


@pytest.mark.parametrize(("heir", "land"), [("Blue", ["Dunes"]), ("Red", [])])
def test_land_that_is_conquered_for_an_enemy_stays_contested(heir, land):
    change = f"add: {{powers: {{Red: {{conquers_for: {{{heir}: Dunes}}}}}}}}"
    assert load_game(STRAIT, [variant(change)]).ruleset.contested_land([]) == land
