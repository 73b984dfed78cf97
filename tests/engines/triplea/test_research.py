import pytest

from tests.engines.triplea.moves import attack, damage, raid

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
with_and_without = pytest.mark.parametrize("known", [True, False])
TO_FORD = ["Redcastle", "Marches", "Ford"]


@proves("research.rolls", "research.once-a-turn")
@pytest.mark.parametrize(("faces", "gained"), [((6, 5, 1), 1), ((5, 5), 0)])
def test_a_six_gives_an_advance(game, faces, gained):
    game.during("redTech")
    assert not game.research(5)
    game.dice(*faces)
    assert game.research(2)
    game.during("redPurchase")
    assert (game.cash("Red"), len(game.technologies("Red"))) == (10, gained)
    game.during("redTech")
    assert game.round == 2


@proves("research.rockets", "research.industrial-efficiency")
@with_and_without
def test_advances_change_the_price_list(game, known):
    for advance in ("Rockets", "Industry") if known else ():
        game.grant("Red", advance)
    game.during("redPurchase")
    offers = game.offers("Red")
    assert (offers.get("rocket"), offers["tank"], offers["major_factory"]) == (
        (3, 4, 15) if known else (None, 5, 15)
    )


@proves("research.rockets")
def test_a_rocket_raids_at_full_range_and_is_used_up(game):
    game.put("Redcastle", "Red", rocket=2)
    game.during("redCombatMove")
    assert not game.move([*TO_FORD, "Dunes", "Bluehaven"], rocket=1)
    game.answer(bomb=True, target="major_factory")
    assert game.move([*TO_FORD, "Bluehaven"], rocket=1)
    game.dice(5)
    game.after("redBattle")
    assert damage(game, "Bluehaven", "major_factory") == [5]
    assert game.units("Bluehaven", "Red") == {}


@proves("research.jets")
@with_and_without
def test_jets_defend_better(game, known):
    game.put("Ford", "Blue", fighter=1)
    if known:
        game.grant("Blue", "Jets")
    attack(game, ["Marches", "Ford"], infantry=1)
    assert game.strengths("Blue")[0] == [2, 2, 4 + known]


@proves("research.jets")
@with_and_without
def test_guns_do_not_fire_at_aircraft_that_evade_them(game, known):
    game.put("Ford", "Blue", gun=1)
    if known:
        game.grant("Red", "Stealth")
    attack(game, TO_FORD, dice=(1,), fighter=1)
    assert bool(game.strengths("Red")) is known


@proves("research.heavy-bombers")
@with_and_without
def test_heavy_bombers_roll_two_dice(game, known):
    game.put("Redcastle", "Red", bomber=1)
    if known:
        game.grant("Red", "Heavy_bombers")
    raid(game, [*TO_FORD, "Bluehaven"], "major_factory", 2, 3, bomber=1)
    assert damage(game, "Bluehaven", "major_factory") == [5 if known else 2]
    game.answer(bomb=False)
    attack(game, TO_FORD, bomber=1)
    assert game.strengths("Red")[-1] == [4] * (1 + known)


@proves("research.long-range")
@with_and_without
def test_long_range_aircraft_fly_further(game, known):
    if known:
        game.grant("Red", "Long_range")
    game.during("redCombatMove")
    assert bool(game.move([*TO_FORD, "Bluehaven"], fighter=1)) is known


@proves("research.super-subs")
@with_and_without
def test_super_submarines_fight_better(game, known):
    game.put("North Sound", "Red", submarine=1)
    game.put("East Sound", "Blue", submarine=1)
    for power in ("Red", "Blue") if known else ():
        game.grant(power, "Super_subs")
    attack(game, ["North Sound", "East Sound"], submarine=1)
    assert (game.strengths("Red")[0], game.strengths("Blue")[0]) == ([2 + known], [1 + known])
