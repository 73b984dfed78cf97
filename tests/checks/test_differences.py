"""`scengen diff` between two scenarios."""

import pytest

import scengen
from tests.findings.cases import BASES

GAME = BASES["game"]["scenario.yaml"]
GRID = """\
format: 1
title: Example
map: {hexes: {columns: 4, rows: 4, numbering: A1}}
units: {squad: {attack: 2, defence: 2}}
powers: {North: {side: North}, South: {side: South}}
"""


@pytest.fixture
def diff(tmp_path):
    def between(old, new):
        for name, text in (("old.yaml", old), ("new.yaml", new)):
            (tmp_path / name).write_text(text, encoding="utf-8")
        return scengen.diff(tmp_path / "old.yaml", tmp_path / "new.yaml")

    return between


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("cost: 4, attack: 2", "cost 4, attack 2"),
        ("move: 0, hits: 1, needs_factory: false", "move 0, needs factory (no)"),
        ("support: {to: foot, bonus: 2}", "support ((to (foot), bonus 2))"),
        (
            "bought_by: Red, national: {Red: {move: 0}}, text: Tall",
            "bought by (Red), national (Red (move 0))",
        ),
    ],
)
def test_a_new_unit_is_described_by_what_differs_from_the_defaults(written, said, diff):
    (found,) = diff(GAME, GAME.replace("units:\n", f"units:\n  guard: {{domain: land, {written}}}\n"))
    assert found.text == f"new unit guard: domain land, {said}"
    assert (found.new["hits"], found.new["zone"]) == (1, True)


@pytest.mark.parametrize(
    ("game", "template", "first", "second"),
    [
        (GRID, "referee: false\nsequence: [%s, %s]", "Rally", "Fire"),
        (GRID, "charts: {Fire: [[Roll, Result], [%s, %s]]}", "1", "2"),
        (GRID, "roads: {road: {through: [[A1, %s, %s]]}}", "A4", "D4"),
        (
            GRID,
            "rules: {odds: {columns: ['1:1', '2:1'], results: {AE: AE, DE: DE}, rows: {1: [%s, %s], "
            "2: [AE, DE], 3: [AE, DE], 4: [AE, DE], 5: [AE, DE], 6: [AE, DE]}}}",
            "AE",
            "DE",
        ),
        (
            GAME,
            "rules: {relations: {start: [{between: Red, and: Blue, as: %s}, {between: Red, and: Blue, as: %s}]}}",
            "war",
            "peace",
        ),
        (GAME, "rules: {neutrals: {nations: {Fordland: {land: [%s, %s]}}}}", "Ford", "Hill"),
        (
            GAME,
            "  luck: {do: {roll: 1, then: {money: 1, for: Red}, otherwise: [%s, %s]}}",
            "{money: -20, for: Red}",
            "{money: 20, for: Red}",
        ),
        (GAME, "  pick: {do: {choose: {%s, %s}, by: Red}}", "pay: {money: -2, for: Red}", "wait: []"),
        (GAME, "vassal: {traits: [%s, %s]}", "'immob;n;V;'", "'mark;Rank'"),
    ],
    ids=["phases", "chart", "road", "odds", "relations", "capital", "effects", "choice", "traits"],
)
def test_another_order_is_a_difference_where_it_has_a_meaning(game, template, first, second, diff):
    assert len(diff(game + template % (first, second), game + template % (second, first))) == 1


def test_the_order_of_whole_roads_is_no_difference(diff):
    roads = GRID + "roads: {road: {through: [%s, %s]}}"
    assert diff(roads % ("[A1, A4]", "[D1, D4]"), roads % ("[D1, D4]", "[A1, A4]")) == []


def test_a_price_may_come_and_go_with_its_power(diff):
    more = GAME.replace("cost: 3,", "cost: 3, prices: {Green: 2},").replace(
        "setup:", "  Green: {side: East}\nsetup:"
    )
    assert diff(GAME, more)[0].text == "foot costs Green 2, was none"
    assert diff(more, GAME)[0].text == "foot costs Green none, was 2"
