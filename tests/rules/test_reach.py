"""Queries answer by the same ground rules that the engines are given."""

import pytest

from scengen.api.query import Query
from tests.games import STRAIT, variant

SWAMP = "add: {terrain: {swamp: {in: Marches, move_cost: 3}}}"
CLIFF = "add: {borders: {cliff: {between: [[Marches, Ford]], barred: %s}}}"


def reach(text, unit="tank", power=None):
    return Query(STRAIT, [variant(text)]).reach(unit, "Redcastle", power).spaces


def test_slow_ground_ends_a_move_but_can_always_be_entered():
    assert reach("title: Plain") == {"Vale": 1, "Marches": 1, "Ford": 2, "Free Town": 2}
    assert reach(SWAMP) == {"Vale": 1, "Marches": 2}
    assert reach(SWAMP, "infantry") == {"Vale": 1, "Marches": 1}


def test_a_unit_does_not_reach_past_what_bars_it():
    assert "Ford" not in reach(CLIFF % "tank")
    assert "Ford" in reach(CLIFF % "infantry")
    assert reach("add: {terrain: {peaks: {in: Marches, barred: tank}}}") == {"Vale": 1}


def test_a_power_brings_its_own_figures():
    quick = "add: {units: {infantry: {national: {Red: {move: 2}}}}}"
    assert ["Ford" in reach(quick, "infantry", power) for power in ("Red", "Blue")] == [True, False]


@pytest.mark.parametrize(("barred", "moves"), [("tank", 2), ("[infantry, artillery, tank]", 3)])
def test_a_route_goes_round_a_border_that_no_unit_can_cross(barred, moves):
    assert Query(STRAIT, [variant(CLIFF % barred)]).route("Redcastle", "Ford").moves == moves
