import pytest

import scengen
from scengen.analysis.chances import chances
from scengen.analysis.dependence import Dependence
from scengen.analysis.remembering import remembered
from scengen.game.loading import load_game
from tests.games import STRAIT, variant


@pytest.fixture(scope="module")
def road():
    return load_game("road-to-war").ruleset


@pytest.mark.parametrize(
    ("event", "round", "chance"),
    [
        ("rhineland", 1, 0),
        ("rhineland", 2, 1),
        ("rearmament", 4, 1 - (1 / 3) ** 2),
        ("austria", 8, 1 - (1 / 3) ** 2),
        ("czech-resolve", 8, 1 / 3 + 2 / 3 * 1 / 3 * 1 / 3),
        ("sudetenland", 8, (1 - (1 / 3) ** 5) * 2 / 3 * 2 / 3 * 2 / 3),
        ("nationalist-spain", 6, 0),
        ("nationalist-spain", 7, (1 - (1 / 3) ** 3) ** 2 / 6),
        ("pact", 10, 5 / 6),
        ("poland-cooperates", 11, 1 / 6 * 1 / 3),
    ],
)
def test_chances_match_those_worked_out_on_paper(road, event, round, chance):
    found = chances(road, [event], round)[event]
    assert (found.by_round[-1], found.games) == (pytest.approx(chance), None)


def test_events_that_need_a_conquest_hang_on_players(road):
    marked = set(filter(Dependence(road).hangs_on_players, road.events))
    assert {"turkey-joins-italy", "italy-declares-war", "soviet-war-on-allies"} <= marked
    assert not {"sudetenland", "pact", "total-war"} & marked


@pytest.mark.parametrize(
    ("events", "code"),
    [
        ("{a: {if: {happened: b}}, b: {if: {happened: a}}}", "script-cycle"),
        ("{a: {if: {from: 1903, until: 1901}}}", "script-never-fires"),
        ("{a: {if: {from: 1901, until: 1903}}, b: {if: {happened: a}}}", None),
    ],
)
def test_the_validator_finds_cycles_and_impossible_dates(events, code):
    findings = scengen.validate(STRAIT, variants=[variant(f"add: {{events: {events}}}")]).findings
    assert [each.code for each in findings if each.severity != "note"] == ([code] if code else [])


def test_an_answer_is_remembered_whatever_the_order_of_a_set(road, tmp_path, monkeypatch):
    monkeypatch.setenv("SCENGEN_CACHE", str(tmp_path))
    questions = [frozenset([0, 8]), frozenset([8, 0]), frozenset([0, 9])]
    assert repr(questions[0]) != repr(questions[1])
    assert [remembered("test", road, each, lambda n=n: n) for n, each in enumerate(questions)] == [0, 0, 2]
