import pytest

from tests.engines.histories import HIGH_THEN_LOW, LOW_ROLLS, NO_WAR_IN_THE_EAST, ROAD, first_rounds, proving
from tests.engines.triplea.moves import attack, headlines

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
_MENUS = ("Bribery", "Economic_conquest")
EUROPE = "advanced-europe-1941"


def live_through(game, faces, acts):
    """Gives the titles announced in each round. `acts` has what players have done before some of them."""
    announced = []
    for number, face in enumerate(faces, start=1):
        for space, player in acts.get(number, {}).items():
            game.clear(space)
            game.give(space, player)
        seen = len(game.messages())
        game.dice(then=face)
        game.after("endRoundStep")
        announced.append(headlines(game.messages()[seen:]))
    return announced


def take(game, player, title):
    """Presses a button at the start of the player's next turn, and says whether it was there."""
    game.during(f"turnStart{player}2{player}UserActions")
    wanted = title.replace(" ", "_")
    for menu in (name for name in game.actions() if name.rstrip("_0123456789").endswith(_MENUS)):
        if not any(wanted in offer for offer in game.actions()):
            game.act(menu)
            if not any(wanted in offer for offer in game.actions()):
                game.act(next(offer for offer in game.actions() if "_Back" in offer))
    return any(game.act(offer) for offer in game.actions() if wanted in offer)


def at_war(game, first, second):
    return "war" in game.relationship(first, second).lower()


def income(game, player):
    step = f"{player[0].lower()}{player[1:]}EndTurn"
    game.before(step)
    game.set_cash(player, 0)
    game.after(step)
    return game.cash(player)


@proving(LOW_ROLLS)
def test_low_rolls_lead_from_the_rhineland_to_prague_and_from_the_pact_to_war_on_the_allies(play):
    game = play(ROAD, NO_WAR_IN_THE_EAST)
    assert first_rounds(live_through(game, [1] * 16, {12: {"Warsaw": "Germany"}})) == LOW_ROLLS
    assert [game.owner(t) for t in ("Austria", "Bohemia", "Albania", "Sofia")] == ["Germany"] * 2 + [
        "Italy"
    ] * 2
    assert game.units("Austria", "Germany") == {"infantry": 2}
    assert "Italian_headquarters" in game.units("Rome")
    assert at_war(game, "Soviet_Union", "France")
    game.reload()


@proving(HIGH_THEN_LOW)
def test_high_rolls_stop_those_chains_and_lead_to_total_war(play):
    game = play(ROAD)
    acts = {10: {"Salonika": "Italy"}, 11: {"Athens": "Italy"}}
    assert first_rounds(live_through(game, [6] * 9 + [1, 1], acts)) == HIGH_THEN_LOW
    assert [game.owner(t) for t in ("Latvia", "Warsaw", "Ankara", "Sudetenland")] == [
        "Soviet_Union",
        "Germany",
        "Italy",
        None,
    ]


@proves("diplomacy.relations", "diplomacy.peace", "diplomacy.war")
def test_a_power_at_peace_earns_less_and_attacks_nobody_until_it_declares_war(play):
    game = play(ROAD)
    game.put("Rhineland", "Germany", infantry=2)
    game.during("germanyCombatMove")
    assert not (game.acting and game.move(["Rhineland", "Lorraine"], infantry=1))
    game.during("germanyNonCombatMove")
    assert not game.move(["Rhineland", "Lorraine"], infantry=1)
    assert income(game, "Germany") == 34 - 13 - 8
    game.after("endRoundStep")
    game.set_round(7)
    assert take(game, "Germany", "war on France")
    attack(game, ["Rhineland", "Lorraine"], "germany", infantry=1)
    assert income(game, "Germany") == 34
    assert not at_war(game, "Germany", "Soviet_Union")


@pytest.mark.slow
def test_a_game_of_ai_players_reaches_war(play):
    game = play(ROAD, ai="fast")
    game.play_rounds(13)
    battles = [entry.round for entry in game.history() if entry.text.startswith("Battle in")]
    assert at_war(game, "Germany", "United_Kingdom")
    assert battles
    assert min(battles) >= 10


@proves("v2.peace", "v2.aftermath", "atom-bomb.supply", "atom-bomb.strike")
@pytest.mark.parametrize("face", [1, 5])
def test_wonder_weapons(play, face):
    game = play(EUROPE, "wonder-weapons")
    game.set_round(18)
    game.dice(6, face)
    defenders = len(game.pieces("Ruhr"))
    game.during("turnStartUnited_States2United_StatesUserActions")
    game.dice(1, 1, 5)
    assert any(game.act(offer) for offer in game.actions()) is (face == 1)
    game.after("endRoundStep")
    assert len(game.pieces("Ruhr")) < defenders if face == 1 else len(game.pieces("Ruhr")) == defenders
    game.dice(face)
    assert income(game, "Germany") == (75 if face == 1 else 81)
    assert at_war(game, "Germany", "United_States") is (face != 1)
    assert at_war(game, "Germany", "Soviet_Union")


@proves("v2.aftermath")
def test_a_war_declared_after_the_peace_is_undone(play):
    game = play(ROAD, "wonder-weapons")
    game.set_round(20)
    game.dice(then=1)
    game.after("endRoundStep", 21)
    assert not at_war(game, "Germany", "United_Kingdom")
    assert take(game, "Germany", "war on France")
    assert at_war(game, "Germany", "United_Kingdom")
    game.during("italyPurchase")
    assert not at_war(game, "Germany", "United_Kingdom")


@proves("three-sides.soviet-side", "three-sides.victory")
@pytest.mark.parametrize("declares", [True, False])
def test_three_sides(play, declares):
    game = play(EUROPE, "three-sides")
    game.during("germanyPurchase")
    assert "peace" in game.relationship("Soviet_Union", "United_Kingdom")
    assert not declares or take(game, "United_Kingdom", "war on the Soviet")
    game.after("endRoundStep")
    assert (at_war(game, "Soviet_Union", "United_States"), income(game, "Soviet_Union")) == (
        declares,
        79 + 10 * declares,
    )
    game.clear("Berlin")
    game.give("Berlin", "Soviet_Union")
    for space, owner in game.owners().items() if declares else ():
        if owner in ("Germany", "United_Kingdom"):  # thrice America's production, but not Rome
            game.give(space, "Soviet_Union")
            game.clear(space)
    game.after("endRoundStep")
    assert list(game.winners() or []) == (["Soviet_Union"] if declares else [])


@proves("italy.independent", "italy.wars", "italy.growth")
def test_an_independent_italy_moves_last_has_its_own_wars_and_grows(play):
    game = play(ROAD, "five-players")
    assert [step for step in game.summary().steps if step.endswith("Place")][-1] == "italyPlace"
    game.set_round(7)
    assert take(game, "Germany", "war on France")
    game.during("germanyNonCombatMove")
    game.put("Austria", "Germany", infantry=1)
    assert not at_war(game, "Italy", "United_Kingdom")
    assert "alliance" in game.relationship("Italy", "Germany")
    assert take(game, "Italy", "Join Germany")
    assert (at_war(game, "Italy", "United_Kingdom"), at_war(game, "Italy", "Soviet_Union")) == (True, False)
    assert "Italian_supreme_headquarters" not in game.units("Rome")
    for space in ("Moscow", "Leningrad", "Urals", "Baku", "Stalingrad"):
        game.clear(space)
        game.give(space, "Italy")
    game.during("germanyPurchase")
    assert game.units("Rome")["Italian_supreme_headquarters"] == 1
