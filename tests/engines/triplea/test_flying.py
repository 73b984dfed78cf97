import pytest

from tests.engines.triplea.moves import attack, raid
from tests.games import STRAIT, variant

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@proves("air-base.combat-move")
def test_aircraft_attack_only_from_a_base_or_a_carrier_but_fly_freely_afterwards(game):
    game.put("Marches", "Red", fighter=1)
    game.put("North Sound", "Red", carrier=1, fighter=1)
    game.during("redCombatMove")
    assert not game.move(["Marches", "Ford"], fighter=1)
    assert game.move(["Redcastle", "Marches", "Ford"], fighter=1)
    assert game.move(["North Sound", "Marches", "Ford"], fighter=1)
    assert set(game.units("Marches")) == {"infantry", "artillery", "fighter"}
    game.during("redNonCombatMove")
    assert game.move(["Marches", "Redcastle"], fighter=1)


@proves("air-base.adjacent-defence", "air-base.no-base-defence")
@pytest.mark.parametrize(("has_base", "dice"), [(True, [2, 2, 4, 4]), (False, [2, 2])])
def test_only_based_fighters_defend_next_door(game, has_base, dice):
    if not has_base:
        game.clear("Bluehaven", "minor_air_base")
    game.answer(scramble=True)
    attack(game, ["Marches", "Ford"], infantry=2)
    assert game.strengths("Blue")[0] == dice


@proves("air-base.adjacent-defence")
def test_based_fighters_defend_at_sea_and_return(game):
    game.put("East Sound", "Blue", destroyer=1)
    game.answer(scramble=True)
    attack(game, ["North Sound", "East Sound"], destroyer=1)
    assert game.strengths("Blue")[0] == [2, 4, 4]
    assert game.units("Bluehaven")["fighter"] == 2


@pytest.mark.parametrize(("reach", "dice"), [(1, [2]), (2, [2, 4, 4])])
def test_the_range_of_defence_is_a_parameter(play, reach, dice):
    game = play(STRAIT, variant(f"add: {{rules: {{air_bases: {{defence_range: {reach}}}}}}}"))
    game.clear("Marches")
    game.give("Marches", "Blue")
    game.put("Marches", "Blue", Blue_infantry=1)
    game.answer(scramble=True)
    attack(game, ["Redcastle", "Marches"], infantry=1)
    assert game.strengths("Blue")[0] == dice


@proves("air-base.capacity")
@pytest.mark.parametrize(("harm", "fighters"), [(0, 3), (3, 0)])
def test_no_more_fighters_fly_out_than_the_base_holds(game, harm, fighters):
    game.put("Bluehaven", "Blue", fighter=3)
    game.set_damage("Bluehaven", "minor_air_base", harm)
    game.answer(scramble=True)
    attack(game, ["Marches", "Ford"], infantry=2)
    assert game.strengths("Blue")[0].count(4) == fighters


@proves("air-base.interception", "air-base.no-base-defence")
@pytest.mark.parametrize(("has_base", "survivors"), [(True, 0), (False, 1)])
def test_only_based_fighters_intercept_next_door(game, has_base, survivors):
    game.put("Ford", "Blue", minor_factory=1)
    if not has_base:
        game.clear("Bluehaven", "minor_air_base")
    game.answer(scramble=True, intercept=True)
    raid(game, ["Redcastle", "Marches", "Ford"], "minor_factory", 1, 1, 1, bomber=1)
    assert game.units("Ford", "Red").get("bomber", 0) == survivors


@proves("air-base.bombers-never-defend")
@pytest.mark.parametrize(("defender", "survivors"), [("bomber", 2), ("fighter", 1)])
def test_a_bomber_never_hits_in_defence(play, defender, survivors):
    game = play(STRAIT, variant("add: {units: {bomber: {defence: 3}}}"))
    game.clear("Ford")
    game.put("Ford", "Blue", {defender: 1})
    game.during("redCombatMove")
    assert game.move(["Marches", "Ford"], infantry=2)
    game.dice(6, 6, then=1)
    game.after("redBattle")
    assert sum(game.units(space, "Red").get("infantry", 0) for space in ("Marches", "Ford")) == survivors
