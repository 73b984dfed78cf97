import pytest

from tests.engines.neutrals import GREEN_AT_PEACE, REPELLED
from tests.engines.triplea.moves import attack, buy_and_wait
from tests.engines.triplea.test_diplomacy import EUROPE, income, take
from tests.games import STRAIT

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
LAND = ("Free Town", "Uplands", "Outpost")


@pytest.fixture
def game(play):
    return play(STRAIT, "neutral-town")


def owners(game):
    return [game.owner(territory) for territory in LAND]


@proves("country.status", "neutral.inactive", "neutral.garrison", "neutral.overflight")
def test_a_neutral_left_alone_keeps_its_garrison_and_its_sky(game):
    game.during("redCombatMove")
    assert not game.move(["Redcastle", "Marches", "Free Town", "Ford"], fighter=1)
    assert game.move(["Redcastle", "Marches", "Ford"], fighter=1)
    game.after("endRoundStep")
    assert owners(game) == [None] * 3
    assert [game.units(t) for t in LAND] == [
        {"artillery": 1, "infantry": 2},
        {"infantry": 1},
        {"infantry": 2},
    ]


@proves("neutral.defence", "neutral.controller", "neutral.repelled", "neutral.possessions")
@pytest.mark.parametrize("wins", [True, False])
def test_an_attack_on_a_possession_brings_the_country_to_the_enemy(game, wins):
    game.put("Marches", "Red", tank=2)
    game.during("redCombatMove")
    assert game.move(["Marches", "Outpost"], tank=2)
    game.dice(1, 1 if wins else 6)
    game.before("redBattle")
    assert owners(game) == ["Blue", "Blue", None]
    game.during("bluePurchase")
    assert game.owner("Outpost") == ("Red" if wins else "Blue")
    assert game.units("Outpost", "Blue") == ({} if wins else {"Blue_infantry": 1})
    assert game.units("Free Town", "Blue") == {"artillery": 1, "Blue_infantry": 2}
    assert income(game, "Blue") == 12 + 4


@proves("neutral.decline", "neutral.who-may-attack")
@pytest.mark.parametrize("answer", ["Accept", "Leave"])
def test_a_repelled_attack_may_be_declined_and_only_some_may_attack(play, answer):
    game = play(STRAIT, REPELLED)
    attack(game, ["Marches", "Free Town"], dice=(1,), infantry=1)
    assert (owners(game), len(game.pieces("Free Town"))) == ([None] * 3, 2)
    game.during("turnEndRed2BlueUserActions")
    assert any(game.act(offer) for offer in game.actions() if answer in offer)
    game.during("blueCombatMove")
    assert (game.owner("Free Town"), len(game.pieces("Free Town"))) == (
        ("Blue", 2) if answer == "Accept" else (None, 3)
    )
    assert bool(game.move(["Ford", "Free Town"], Blue_infantry=1)) is (answer == "Accept")


@proves("neutral.bribery", "neutral.infantry-only", "neutral.liberation")
@pytest.mark.parametrize("face", [1, 2])
def test_a_bribed_neutral_is_the_bribers_own_land(game, face):
    game.dice(face)
    assert take(game, "Blue", "Bribe")
    assert not any("Bribe" in offer for offer in game.actions())
    assert (game.cash("Blue"), owners(game)) == (12, ["Blue" if face == 1 else None] * 3)
    if face == 1:
        assert game.units("Free Town") == {"Blue_infantry": 4}
        game.put("Free Town", "Blue", major_factory=1)
        buy_and_wait(game, "blue", tank=1, Blue_infantry=1)
        assert not game.place("Free Town", tank=1)
        assert game.place("Free Town", Blue_infantry=1)
        game.give("Uplands", "Red")
        game.put("Free Town", "Green", infantry=1)
        attack(game, ["Free Town", "Uplands"], "green", infantry=1)
        assert game.owner("Uplands") == "Blue"


@proves("neutral.economic-conquest", "neutral.interference")
@pytest.mark.parametrize(
    ("answer", "face", "won"),
    [("Stand_by", 2, True), ("Interfere", 2, False), ("Interfere", 1, True), ("Stand_by", 3, False)],
)
def test_a_neighbour_can_be_bought_unless_an_enemy_outbids(game, answer, face, won):
    assert take(game, "Red", "Invest")
    assert game.cash("Red") == 16
    game.during("turnEndRed2BlueUserActions")
    game.dice(face)
    assert any(game.act(offer) for offer in game.actions() if answer in offer)
    assert (game.owner("Free Town") == "Red", game.cash("Blue")) == (won, 11 if answer == "Interfere" else 15)
    assert won or not take(game, "Green", "Invest")


@proves("neutral.war-readiness")
@pytest.mark.parametrize("attacks", [True, False])
def test_an_attack_on_a_neutral_rouses_a_power_at_peace(play, attacks):
    game = play(STRAIT, GREEN_AT_PEACE)
    if attacks:
        attack(game, ["Marches", "Outpost"], infantry=1)
    assert income(game, "Green") == 4 + 2 * attacks


@proves("neutral.swedish-ore")
def test_on_the_real_board_an_enemy_in_oslo_costs_six_and_sweden_joins_the_nearest_enemy(play):
    game = play(EUROPE, "armed-neutrals", "wonder-weapons", "three-sides", "five-players", "sea-mines")
    game.put("Oslo", "Germany", tank=1)
    attack(game, ["Oslo", "Gotaland"], "germany", tank=1)
    assert (game.owner("Stockholm"), income(game, "Germany")) == ("Soviet_Union", 81)
    game.after("endRoundStep")
    game.clear("Oslo")
    game.give("Oslo", "United_Kingdom")
    game.put("Oslo", "United_Kingdom", infantry=1)
    assert income(game, "Germany") == 81 - 1 - 6
    game.reload()
