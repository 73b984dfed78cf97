"""The same battle, with the same dice and the same order of losses, ends the same in both engines."""

import random
from collections import Counter, defaultdict

import pytest

from scengen.api.check import checked_game
from tests.engines.triplea.conftest import play, triplea  # noqa: F401
from tests.engines.vassal.conftest import open_module, sit  # noqa: F401
from tests.games import PLAIN

pytestmark = pytest.mark.engine
GUN = "anti-aircraft gun"
LAND, AIR = ["infantry", "artillery", "tank"], ["fighter", "bomber"]
SHIPS = ["submarine", "transport", "destroyer", "cruiser", "carrier", "battleship"]


def drawn(number):
    """The field, the defender, its units, and the attackers by their routes."""
    chance = random.Random(number)

    def some(kinds, least=1):
        return {
            kind: chance.randint(1, 3)
            for kind in chance.sample(kinds, chance.randint(least, min(3, len(kinds))))
        }

    if number % 3 == 0:
        ships = some(SHIPS) | {chance.choice(["submarine", "battleship", "destroyer"]): 2}
        routes = {("Baltic", "North Sea"): ships, ("Denmark", "North Sea"): some(AIR, 0)}
        return "North Sea", "Britain", some(SHIPS) | {chance.choice(["submarine", "cruiser"]): 1}, routes
    defenders, aircraft = some([*LAND, *AIR]), some(AIR, 0)
    if number % 2:
        # Which die is aimed at which kind of aircraft is each engine's own affair.
        defenders[GUN], aircraft = 1, {chance.choice(AIR): chance.randint(2, 4)}
    if number % 3 == 1:
        return "Ukraine", "Russia", defenders, {("Poland", "Ukraine"): some(LAND) | aircraft}
    landing = {"infantry": 1, chance.choice(LAND[1:]): 1}
    return "Karelia", "Russia", defenders, {("Berlin", "Baltic"): landing, ("Baltic", "Karelia"): landing}


def setting(number):
    """What is put on the board, by space and power."""
    field, defender, defenders, routes = drawn(number)
    stacks = {(field, defender): defenders} | {
        (start, "Germany"): units for (start, _), units in routes.items()
    }
    if field == "Karelia":
        stacks["Baltic", "Germany"] = {"transport": 1, "cruiser": number % 2 + 1, "battleship": 1}
    return stacks


def in_triplea(game, number):
    field, defender, _, routes = drawn(number)
    for (space, power), units in setting(number).items():
        game.clear(space)
        game.put(space, power, {name.replace(" ", "_"): count for name, count in units.items()})
    game.during("germanyCombatMove")
    for route, units in routes.items():
        assert not units or game.move(route, units)
    units = checked_game(PLAIN, [])[0].ruleset.units
    game.answer(stay=True, losses=sorted(units, key=lambda name: units[name].cost))
    game.fair_dice(number)
    game.after("germanyBattle")
    dice = defaultdict(list)
    for entry in (entry for entry in game.history() if entry.dice):
        role = "attack" if entry.text.startswith("Germany") else "defence"
        for die in entry.dice:
            dice[role, die["strength"]].append(die["face"])
    left = Counter(
        {
            f"{power} {name.replace('_', ' ')}": count
            for power in ("Germany", defender)
            for name, count in game.units(field, power).items()
        }
    )
    return dice, left, game.owner(field) if field != "North Sea" else None


def in_vassal(table, number, dice):
    field, _, _, routes = drawn(number)
    for (space, power), units in setting(number).items():
        table.clear(space)
        for name, count in units.items():
            table.put(space, power, name, count)
    table.go_to("Germany", "Combat move")
    for route, units in routes.items():
        for name, count in units.items():
            table.move(f"Germany {name}", *route, count)
    table.go_to("Germany", "Battles")
    for (role, strength), faces in dice.items():
        table.ask("dice-for", role, strength, *faces)
    report = table.click("Fight to the end")
    assert table.ask("unused-dice") == [], report
    return Counter(table.units(field)), table.owner(field) if field != "North Sea" else None


@pytest.mark.parametrize("number", [pytest.param(n, marks=[pytest.mark.slow] * (n >= 3)) for n in range(30)])
def test_both_engines_leave_the_same_units_and_owner(play, sit, number):  # noqa: F811
    dice, *outcome = in_triplea(play(PLAIN, "rockets"), number)
    assert dice
    assert list(in_vassal(sit(PLAIN, "rockets"), number, dice)) == outcome
