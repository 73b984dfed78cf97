"""Cases from the five rule texts that lie just outside those of the other tests."""

import pytest

from tests.engines.histories import NO_WAR_IN_THE_EAST, ROAD
from tests.engines.triplea.moves import attack, buy_and_wait
from tests.engines.triplea.test_diplomacy import EUROPE, at_war, live_through, take
from tests.games import STRAIT, variant

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@proves("factory.placement")
def test_new_aircraft_appear_at_the_factory_and_never_on_a_carrier(game):
    game.put("North Sound", "Red", carrier=1)
    buy_and_wait(game, fighter=2, carrier=1)
    assert game.place("North Sound", carrier=1)
    assert not game.place("North Sound", fighter=1)
    assert game.place("Redcastle", fighter=2)


@proves("factory.upgrade", "factory.one-per-territory")
def test_an_upgrade_and_a_new_factory_can_be_held_together(game):
    game.clear("Green Isle")
    game.give("Green Isle", "Red")
    game.put("Green Isle", "Red", minor_factory=1)
    buy_and_wait(game, minor_factory=2, major_factory=1, major_factory_upgrade=1)
    assert (game.placeable("Green Isle"), game.placeable("Marches")) == (
        {"major_factory_upgrade": 1},
        {"minor_factory": 1},
    )
    assert game.place("Green Isle", major_factory_upgrade=1)
    game.during("redPlace", 2)
    assert (game.units("Green Isle"), game.placeable("Green Isle")) == ({"major_factory": 1}, {})


@proves("event.soviet-cooperation", "event.middle-east-pact")
@pytest.mark.parametrize("declares", [True, False])
def test_soviet_cooperation_and_all_that_needs_it_end_when_germany_declares_war(play, declares):
    game = play(ROAD, NO_WAR_IN_THE_EAST)
    live_through(game, [1] * 13, {12: {"Warsaw": "Germany"}})
    game.dice(then=6)
    assert not declares or take(game, "Germany", "war on the Soviet")
    game.after("endRoundStep")
    later = [title for titles in live_through(game, [1, 1], {}) for title in titles]
    assert ("The Middle East pact" in later, at_war(game, "Soviet_Union", "France")) == (not declares,) * 2


@proves("event.baku-reconnaissance")
@pytest.mark.parametrize("conqueror", ["Germany", "Soviet_Union"])
def test_the_allies_look_at_baku_only_when_poland_has_fallen_to_germany(play, conqueror):
    announced = live_through(play(ROAD), [1] * 12, {12: {"Warsaw": conqueror}})
    assert ("Baku reconnaissance" in announced[-1]) is (conqueror == "Germany")


@proves("event.german-volunteers")
def test_germany_may_try_for_a_lesson_in_each_turn_of_the_civil_war_and_not_after(play):
    game = play(ROAD)
    live_through(game, [1] * 4, {})
    game.dice(then=6)
    assert take(game, "Germany", "tanks in Spain")
    assert not any("Spain" in offer for offer in game.actions())
    game.after("endRoundStep")
    game.during("turnStartGermany2GermanyUserActions")
    tanks = game.units("Berlin").get("tank", 0)
    game.dice(3)
    assert any(game.act(offer) for offer in game.actions() if "tanks_in_Spain" in offer)
    assert game.units("Berlin")["tank"] == tanks + 1
    game.after("endRoundStep")
    assert "Nationalist Spain" in live_through(game, [1], {})[0]
    assert not take(game, "Germany", "aircraft in Spain")


@proves("mines.laying")
def test_an_action_is_offered_in_its_own_step_only(play):
    choice = "{place: {infantry: 1}, in: [Redcastle, Vale], for: Red}"
    game = play(
        STRAIT,
        "arsenal",
        "sea-mines",
        variant(f"add: {{decks: {{Ours: {{cards: {{levy: {{do: {choice}}}}}}}}}}}"),
    )
    game.put("North Sound", "Red", battleship=1)
    offered = []
    for step in [
        step for step in game.summary().steps if "red" in step.lower() and step.endswith("UserActions")
    ]:
        game.during(step)
        offered.append(["mines" in action for action in game.actions()])
    assert offered == [[False, False], [True]]


@proves("neutral.bribery")
def test_nobody_bribes_in_another_powers_turn(play):
    game = play(STRAIT, "neutral-town")
    game.during("turnEndRed2BlueUserActions")
    assert game.actions() == []
    assert take(game, "Blue", "Bribe")


@proves("neutral.interception")
@pytest.mark.parametrize(("route", "face", "left"), [(["SZ 13"], 3, 1), (["SZ 13"], 4, 2), (["Oslo"], 3, 2)])
def test_a_neutrals_fighter_intercepts_a_landing_and_no_march(play, route, face, left):
    game = play(EUROPE, "armed-neutrals")
    for space in ("SZ 13", "SZ 14", "Oslo", "Estonia"):
        game.clear(space)
    game.give("Estonia", "Germany")
    game.put("Estonia" if route == ["SZ 13"] else "Oslo", "Germany", infantry=2)
    game.put("SZ 13" if route == ["SZ 13"] else "SZ 12", "Germany", transport=1)
    game.during("germanyCombatMove")
    assert route == ["Oslo"] or game.move(["Estonia", "SZ 13"], infantry=2)
    assert game.move([*route, "Stockholm"], infantry=2)
    game.dice(face)
    game.before("germanyBattle")
    assert game.units("Stockholm", "Germany") == {"infantry": left}
    game.dice(then=2)
    game.after("germanyBattle")
    assert len(game.strengths("Germany")[0]) == left


@proves("neutral.border-war")
@pytest.mark.parametrize(("face", "owner", "units"), [(3, "Soviet_Union", 0), (4, None, 1)])
def test_a_border_war_that_is_won_ends_finlands_infantry_and_not_its_neutrality(play, face, owner, units):
    game = play(ROAD, "armed-neutrals")
    game.set_round(9)
    game.before("germanyPurchase")
    game.dice(face)
    assert take(game, "Soviet_Union", "Border war")
    assert (game.owner("Vyborg"), len(game.pieces("Vyborg")), game.owner("Southern Finland")) == (
        owner,
        units,
        None,
    )


@proves("italy.theatre-command")
@pytest.mark.parametrize(
    ("post", "malta", "strength"), [("Rome", False, 3), ("Rome", True, 4), ("Burgundy", False, 4)]
)
def test_italian_aircraft_are_stronger_on_the_front_of_their_headquarters(play, post, malta, strength):
    game = play(EUROPE, "independent-italy")
    game.clear("Rome", "theatre_headquarters")
    game.put(post, "Italy", theatre_headquarters=1)
    for space, holder in {"Vichy": "United_Kingdom", **({"Malta": "Italy"} if malta else {})}.items():
        game.clear(space)
        game.give(space, holder)
    game.put("Vichy", "United_Kingdom", infantry=1)
    game.put("North Italy", "Italy", Italian_fighter=1, major_air_base=1)
    attack(game, ["North Italy", "Vichy"], "italy", Italian_fighter=1)
    assert game.strengths("Italy") == [[strength]]


@proves("italy.spoils")
@pytest.mark.parametrize("surrenders", [True, False])
def test_italy_keeps_what_it_stands_on_of_a_minor_and_nothing_of_a_major_power(play, surrenders):
    game = play(ROAD, "independent-italy")
    game.before("germanyPurchase")
    held = {"Salonika": "Germany", "Crete": "Germany", "Corsica": "Italy"}
    for space, holder in (
        held | (dict.fromkeys(("Athens", "Paris"), "Germany") if surrenders else {})
    ).items():
        game.clear(space)
        game.give(space, holder)
    game.put("Salonika", "Italy", Italian_infantry=1)
    game.before("germanyPurchase", 2)
    after = ["Italy", "Germany", "Germany"] if surrenders else list(held.values())
    assert [game.owner(space) for space in held] == after
