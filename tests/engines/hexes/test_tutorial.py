"""The battle of the second tutorial in VASSAL, and games on a grid in TripleA."""

import functools
import tempfile
from pathlib import Path

import pytest
import yaml

from tests.engines.hexes.table import COMBAT
from tests.engines.hexes.test_blocks import FEN
from tests.engines.triplea.conftest import play, triplea  # noqa: F401
from tests.engines.triplea.moves import attack
from tests.engines.vassal.table import is_legal
from tests.manual import blocks, write_tutorial_files

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
PAGE, ATTACK = "docs/hex-tutorial.md", "Attack this hex"
_SCRATCH = tempfile.TemporaryDirectory()


@functools.cache
def aldwick():
    return write_tutorial_files(Path(_SCRATCH.name), PAGE)


def battle(table, attackers, defenders, field="0303", starts=("0302", "0202", "0203", "0304")):
    for unit in defenders:
        table.put(field, "Red", unit)
    for unit, start in zip(attackers, starts, strict=False):
        table.put(start, "Blue", unit)
    table.go_to("Blue", COMBAT)


@proves("hex.combat")
@pytest.mark.parametrize(
    ("column", "attackers"),
    [
        ("1:2", ["artillery"]),
        ("1:1", ["infantry"]),
        ("3:2", ["artillery", "infantry"]),
        ("2:1", ["infantry", "infantry"]),
        ("3:1", ["armour", "armour", "artillery"]),
        ("4:1", ["armour", "armour", "armour", "armour"]),
    ],
)
def test_every_cell_of_the_odds_table(seat, column, attackers):
    odds = {key: part for block in blocks(PAGE, "yaml") for key, part in yaml.safe_load(block).items()}[
        "rules"
    ]["odds"]
    table = seat(aldwick())
    table.place("1st Foot", "0108")
    battle(table, attackers, ["infantry"])
    for face, row in odds["rows"].items():
        table.dice(face)
        code = row[odds["columns"].index(column)]
        assert f"is {column}. The die shows {face}: {code}. {odds['results'][code]}" in table.at(
            "0303", ATTACK
        )
        assert not is_legal(table.at("0303", ATTACK)), "a hex is attacked once"
        table.go_to("Red", COMBAT)
        table.go_to("Blue", COMBAT)


@proves("terrain.forest", "terrain.hills", "border.river")
@pytest.mark.parametrize(
    ("field", "starts", "expected"),
    [
        ("0302", ("0303", "0402"), "8 against 4 is 2:1, shifted to 3:2."),
        ("1002", ("1003", "1103"), "8 against 5 is 3:2."),
        ("0703", ("0602", "0603"), "8 against 4 is 2:1, shifted to 3:2."),
        ("0703", ("0602", "0803"), "8 against 4 is 2:1."),
    ],
)
def test_shifts(seat, field, starts, expected):
    table = seat(aldwick())
    battle(table, ["infantry", "infantry"], ["infantry"], field, starts)
    assert expected in table.at(field, ATTACK)


def test_picked_units_attack_alone_and_a_reduced_one_is_weaker(seat):
    table = seat(aldwick())
    battle(table, ["infantry", "armour"], ["infantry"])
    table.do("Red infantry", "Lose a step", "0303")
    table.do("armour", "Pick for the next attack", "0202")
    assert "6 against 2 is 3:1." in table.at("0303", ATTACK)


@proves("road.road", "terrain.marsh", "hex.reinforcements")
def test_roads_rivers_and_reinforcements(seat):
    table = seat(aldwick())
    assert table.where("Lancers") == "Reinforcements"
    assert is_legal(table.drag("Battery A", "0604")), "four hexes of road are two moves"
    assert not is_legal(table.drag("3rd Foot", "0701"))
    assert not is_legal(table.drag("Hussars", "0507"))
    assert "enemy" in table.drag("1st Foot", "Aldwick")
    table.go_to("Blue", COMBAT, round=2)
    assert (table.where("Lancers"), table.ask("pieces", "Turn", "LocationName")[0][1]) == ("0105", "Turn 2")


def test_triplea_carries_hexes_terrain_and_steps(play, triplea):  # noqa: F811
    if not triplea.is_current:
        pytest.skip("this needs today's TripleA")
    game = play(FEN)
    game.during("redCombatMove")
    assert not game.move(["A2", "B2", "B1"], infantry_1=1), "hills take its whole move"
    assert game.move(["A2", "A1", "B1"], infantry_1=1)
    attack(game, ["D3", "Fenny"], dice=(1, 6, 6, 6, 6, 6), infantry=1)
    assert (game.units("Fenny", "Blue").get("infantry_1"), game.units("Fenny", "Red")) == (1, {"infantry": 1})
    for scenario in (aldwick(), "road-to-war-blocks"):
        assert play(scenario).owners()
