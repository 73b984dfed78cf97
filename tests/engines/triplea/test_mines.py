import pytest

from tests.games import STRAIT

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@pytest.fixture
def game(play):
    return play(STRAIT, "arsenal", "sea-mines")


@proves("mines.laying")
def test_a_battleship_lays_mines_for_five_and_its_whole_turn(game):
    game.put("West Sound", "Red", battleship=1)
    game.during("redMinesUserActions")
    (offer,) = game.actions()
    assert game.act(offer)
    assert (game.units("West Sound"), game.cash("Red")) == ({"battleship": 1, "minefield": 1}, 15)
    for step in ("redCombatMove", "redNonCombatMove"):
        game.during(step)
        assert not game.move(["West Sound", "North Sound"], battleship=1)
    game.during("redNonCombatMove", 2)
    assert game.move(["West Sound", "North Sound"], battleship=1)


@proves("mines.strike", "mines.submarines", "mines.charts")
@pytest.mark.parametrize(
    ("ship", "layer", "face", "sinks"),
    [
        ("destroyer", "Red", 1, True),
        ("destroyer", "Red", 2, False),
        ("submarine", "Red", 1, False),
        ("destroyer", "Green", 1, False),
    ],
)
def test_an_enemy_surface_ship_sinks_on_a_one(game, ship, layer, face, sinks):
    game.clear("South Sound")
    game.put("South Sound", "Blue", {ship: 1})
    game.during("blueNonCombatMove")
    game.put("East Sound", layer, minefield=1)
    game.dice(face)
    game.move(["South Sound", "East Sound"], {ship: 1})
    assert ship not in game.units("South Sound")
    assert (ship not in game.units("East Sound")) is sinks


@proves("mines.sweeping")
@pytest.mark.parametrize("sweeper", ["battleship", "destroyer"])
def test_only_a_battleship_sweeps_mines_for_eight(game, sweeper):
    game.put("West Sound", "Blue", minefield=1)
    game.put("West Sound", "Red", {sweeper: 1})
    game.during("redMinesUserActions")
    for offer in (offer for offer in game.actions() if "Sweep" in offer):
        assert game.act(offer)
    swept = sweeper == "battleship"
    assert ("minefield" not in game.units("West Sound"), game.cash("Red")) == (swept, 12 if swept else 20)
