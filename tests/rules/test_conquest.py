from scengen.analysis.conquest import conquer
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
