"""The largest standard game, imported. These need `../shared`."""

import contextlib

import pytest

from scengen.vassal.language.text import identifier
from tests.engines.imports import global_round as plan
from tests.engines.triplea.conftest import triplea
from tests.engines.vassal.table import Table, is_legal, strengths
from tests.games import built, variant

__all__ = ["triplea"]
pytestmark = [pytest.mark.engine, pytest.mark.slow]
HOUSE_RULES = [
    "add: {units: {heavy_tank: {based_on: armour, cost: 8, attack: 4, picture: battle tank}}}",
    'change: {rules: {objectives: {goals: {"Germans: Trade with Russia": {bonus: 7}}}}}',
    """
    add:
      map: {territories: {Ruhr: {cut_from: Western Germany, part: south, borders: [Western Germany, France]}}}
      setup: {Ruhr: {owner: Germans, income: 2, units: {heavy_tank: 1}}}
    change: {setup: {Western Germany: {income: 4}}}
    """,
    "add: {turn_order: [French, Germans]}",
    """
    add:
      options: {dug in: {}}
      standing: {trenches: {while: {option: dug in}, apply: {strength: 1, units: infantry, on: defence}}}
    """,
]


@pytest.fixture
def source(shared):
    return variant(f"base: {shared / 'real-maps' / 'world_war_ii_global.zip'}\ngame: {plan.GAME}")


def step(power, phase):
    stem = power if power == "UK_Pacific" else power.lower()
    return f"{stem}{'NoAirCheckPlace' if (power, phase) == ('British', 'Place') else phase}"


def round_in_triplea(game):
    game.answer(stay=True)
    game.dice(then=1)
    orders = {}
    for power, units in plan.PURCHASES.items():
        orders[step(power, "Purchase")] = [(game.buy, units)]
        orders[step(power, "Place")] = [(game.place, plan.SITES[power], units)]
    for phase, moves in (("CombatMove", plan.ATTACKS), ("NonCombatMove", plan.MARCHES)):
        orders |= {
            step(power, phase): [(game.move, way, units) for *way, units in moves[power]] for power in moves
        }
    for name in filter(orders.__contains__, game.summary().steps):
        game.during(name)
        for order, *terms in orders[name]:
            assert (outcome := order(*terms)), (name, terms, outcome)
    game.before("germansTech", 2)
    return {land: owner for land, owner in game.owners().items() if "Sea Zone" not in land}, list(
        map(game.cash, plan.POWERS)
    )


def round_in_vassal(table):
    table.ask("luck", True)
    for power in plan.POWERS:
        table.go_to(power)
        for unit, count in plan.PURCHASES.get(power, {}).items():
            assert all(is_legal(table.click(f"Buy {unit}")) for _ in range(count))
        for phase, moves in (("Combat move", plan.ATTACKS), ("Non-combat move", plan.MARCHES)):
            table.go_to(power, phase)
            for start, goal, units in moves.get(power, ()):
                assert all(
                    is_legal(table.move(f"{power} {unit}", start, goal, n)) for unit, n in units.items()
                )
            if phase == "Combat move":
                table.go_to(power, "Battles")
                for _ in table.battles():
                    table.click("Fight to the end")
                    table.click("Next battle")
        if power in plan.PURCHASES:
            table.go_to(power, "Placement")
            assert is_legal(table.order(plan.SITES[power], "Place all bought units here"))
    table.go_to("Germans", round=2)


def test_the_same_first_round_gives_the_same_owners_and_treasuries(source, triplea):
    owners, treasuries = round_in_triplea(triplea.start(built("triplea", source)))
    assert [owners[land] for land in ("France", "Finland", "Eastern Persia")] == [
        "Germans",
        "Germans",
        "British",
    ]
    table = Table(built("vassal", source)).new()
    with contextlib.closing(table.engine):
        round_in_vassal(table)
        assert {land: table.owner(land) for land in owners} == {
            land: identifier(each) if each else "nobody" for land, each in owners.items()
        }
        assert list(map(table.cash, plan.POWERS)) == treasuries


@pytest.mark.parametrize("is_dug_in", [True, False])
def test_five_house_rules_in_triplea(source, triplea, is_dug_in):
    game = triplea.start(built("triplea", source, *map(variant, HOUSE_RULES)))
    game.set_property("Optional rule: dug in", is_dug_in)
    game.during("germansPurchase", 1)
    assert (game.cash("French"), game.offers("Germans")["heavy_tank"]) == (19 + 19, 8)
    game.clear("France", "artillery", "armour", "fighter", "aaGun")
    game.during("germansCombatMove")
    assert game.move(["Ruhr", "France"], heavy_tank=1)
    game.before("russiansTech")
    assert (game.strengths("Germans"), set(game.strengths("French")[0])) == ([[4]], {2 + is_dug_in})
    assert game.cash("Germans") == 30 + 31 + 7 + 5


def test_five_house_rules_in_vassal(source):
    table = Table(built("vassal", source, *map(variant, HOUSE_RULES)))
    with contextlib.closing(table.engine):
        for is_dug_in in (True, False):
            table.new(start=False)
            for button in [*["Turn on or off: dug in"] * is_dug_in, "Start game"]:
                table.press(button)
            table.go_to("Germans", round=1)
            assert (table.cash("French"), table.number("Asking", "heavy_tank")) == (19 + 19, 8)
            table.go_to("Germans", "Combat move")
            assert is_legal(table.move("Germans heavy_tank", "Ruhr", "France"))
            table.go_to("Germans", "Battles")
            table.ask("luck", False)
            report = table.click("Roll")
            assert (strengths(report, "Germans heavy_tank"), strengths(report, "French infantry")) == (
                [4],
                [2 + is_dug_in],
            )
            table.go_to("Russians")
            assert table.cash("Germans") == 30 + 31 + 7 + 5
