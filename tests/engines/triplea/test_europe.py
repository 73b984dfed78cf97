"""The rules on the real board."""

import itertools

import pytest

from scengen.game.loading import load_game
from scengen.ruleset.mechanisms import Convoys, Minors
from scengen.triplea.names import identifier
from tests.engines.triplea.moves import attack, buy_and_wait, dates

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
EUROPE = "advanced-europe-1941"


@pytest.fixture(scope="module")
def model():
    return load_game(EUROPE).ruleset


@proves("naval-base.coastline", "naval-base.launch", "naval-base.purchase")
def test_north_italy_launches_only_where_it_has_a_base(play):
    game = play(EUROPE)
    buy_and_wait(game, "italy", destroyer=2, naval_base_E=1)
    assert game.cash("Italy") == 100 - 16 - 10
    assert not game.place("SZ 28", destroyer=1)
    assert game.place("SZ 27", destroyer=1)
    assert game.place("North Italy", naval_base_E=1)
    game.during("italyPlace", 2)
    assert game.place("SZ 28", destroyer=1)


@proves("minors.nations", "minors.vichy-fleet")
@pytest.mark.parametrize("variants", [(), ("vichy-fleet",)])
def test_the_minors_are_germanys_to_move(play, model, variants):
    game = play(EUROPE, *variants)
    owners = game.owners()
    assert {owners[territory] for territory in model.required(Minors).land} == {"Germany"}
    assert "Axis_minor_infantry" in game.units("Ploesti", "Germany")
    assert "Axis_minor_infantry" not in game.units("Berlin")
    assert ("Axis_minor_battleship" in game.units("SZ 27", "Germany")) is bool(variants)


@proves("convoy.routes")
def test_each_route_is_an_unbroken_way_for_ships(play, model):
    game = play(EUROPE)
    game.during("united_KingdomNonCombatMove")
    for route in model.map.convoy_routes.values():
        for zone in route[1:-1]:
            game.clear(zone)
        for start, end in itertools.pairwise(route[1:-1]):
            game.put(start, "United_Kingdom", destroyer=1)
            assert game.move([start, end], destroyer=1)
            game.clear(end)
    game.put("SZ 1", "United_Kingdom", destroyer=1)
    assert not game.move(["SZ 1", "SZ 3"], destroyer=1)


def test_a_raided_convoy_and_a_ruined_base_on_the_real_board(play, model):
    game = play(EUROPE)
    zone = next(zone for zone in model.required(Convoys).zones if model.owner(zone) == "United Kingdom")
    beside = next(space for space in model.graph.neighbours(zone) if model.map.is_sea(space))
    for space in (zone, beside):
        game.clear(space)
    game.put(beside, "Germany", submarine=1)
    game.put("Bialystok", "Soviet_Union", minor_air_base=1)
    game.during("germanyCombatMove")
    assert game.move([beside, zone], submarine=1)
    game.answer(bomb=True, target="minor_air_base")
    assert game.move(["Warsaw", "Bialystok"], bomber=1)
    game.dice(4)
    game.after("germanyBattle")
    assert game.owner(zone) == "Germany"
    assert "destroyed_air_base" in game.units("Bialystok")


@proves("season.calendar")
def test_each_round_opens_with_its_date(play):
    game = play(EUROPE)
    game.during("germanyPurchase", 5)
    assert dates(game.messages()) == [
        "Spring 1941",
        "Summer 1941",
        "Autumn 1941",
        "Winter 1941",
        "Spring 1942",
    ]


def defend(game, round, start, end, attacker, defender, unit, face):
    """One tank attacks one unit, which rolls this face. Says whether the tank was hit."""
    game.set_round(round)
    for space, owner, name in ((start, attacker, "tank"), (end, defender, unit)):
        game.clear(space)
        game.give(space, owner)
        game.put(space, owner, {name: 1})
    attack(game, [start, end], attacker[0].lower() + attacker[1:], (6, face), tank=1)
    return "tank" not in game.units(start) | game.units(end)


@proves("season.soviet-winter")
@pytest.mark.parametrize(
    ("round", "way", "hits"),
    [
        (4, ("Warsaw", "Bialystok"), True),
        (3, ("Warsaw", "Bialystok"), False),
        (4, ("Posen", "Warsaw"), False),
    ],
)
def test_soviet_infantry_at_home_hits_on_a_three_in_winter(play, round, way, hits):
    assert defend(play(EUROPE), round, *way, "Germany", "Soviet_Union", "Soviet_infantry", 3) is hits


@proves("season.desert-summer")
@pytest.mark.parametrize(
    ("round", "attacker", "defender", "unit", "hits"),
    [
        (2, "Germany", "United_Kingdom", "infantry", False),
        (3, "Germany", "United_Kingdom", "infantry", True),
        (2, "United_Kingdom", "Italy", "Italian_infantry", True),
    ],
)
def test_only_italian_infantry_hits_on_a_two_in_the_desert_summer(
    play, round, attacker, defender, unit, hits
):
    assert defend(play(EUROPE), round, "Tunis", "Gabes", attacker, defender, unit, 2) is hits


@proves("season.harsh-weather")
@pytest.mark.parametrize(("round", "strength", "blitzes"), [(1, 3, True), (4, 2, True), (5, 3, False)])
def test_harsh_weather(play, round, strength, blitzes):
    game = play(EUROPE, "harsh-weather")
    game.set_round(round)
    game.clear("Rovno")
    game.during("germanyCombatMove")
    assert bool(game.move(["Warsaw", "Rovno", "Gomel"], tank=1)) is blitzes
    assert game.move(["Warsaw", "Bialystok"], fighter=1)
    game.clear("Gomel")
    game.after("germanyBattle")
    assert game.strengths("Germany")[0] == [strength]


@proves("neutral.closed")
def test_neutrals_cannot_be_entered(play, model):
    game = play(EUROPE)
    start = next(
        t
        for t in model.map.territories
        if model.owner(t) == "Germany" and "Switzerland" in model.graph.neighbours(t)
    )
    game.put(start, "Germany", tank=1)
    game.during("germanyCombatMove")
    assert not game.move([start, "Switzerland"], tank=1)
    assert game.move(["Warsaw", "Bialystok"], tank=1)


@proves("victory.capitals")
@pytest.mark.parametrize(
    ("taken", "by", "winners"),
    [
        (["Moscow", "London"], "Italy", ["Germany", "Italy"]),
        (["Moscow"], "Germany", []),
        (["Berlin", "Rome"], "United_States", ["Soviet_Union", "United_Kingdom", "United_States"]),
    ],
)
def test_capitals_win(play, taken, by, winners):
    game = play(EUROPE)
    for capital in taken:
        game.clear(capital)
        game.give(capital, by)
    game.after("endRoundStep")
    assert sorted(game.winners() or []) == winners


def test_players_see_no_bookkeeping(play, model):
    game = play(EUROPE)
    players = [identifier(power) for power in model.powers]
    assert game.summary().hidden_players == ["Events"]
    for phase in ("Purchase", "CombatMove", "NonCombatMove", "Place"):
        buy_and_wait(game, "germany", infantry=1) if phase == "Purchase" else game.during(f"germany{phase}")
        pieces = [piece for space in model.map.spaces for piece in game.pieces(space)]
        assert {piece.owner for piece in pieces} - {None, "Neutral"} <= set(players)
        assert min(piece.movement_left for piece in pieces) >= 0
        for name in game.offers("Germany"):
            assert "-9" not in game.tooltip(name, "Germany")
            assert "no_air_base" not in game.tooltip(name, "Germany") + name


def test_the_fast_ai_buys_moves_fights_and_takes_land_after_a_reload(play):
    game = play(EUROPE, ai="fast")
    before = game.owners()
    game.reload(ai="fast")
    game.after("germanyEndTurn")
    texts = [entry.text for entry in game.history()]
    assert all(
        any(words in text for text in texts)
        for words in (" buy ", " moved from ", "Battle in", " placed in ")
    )
    assert game.owners() != before


@pytest.mark.slow
def test_the_fast_ai_plays_five_rounds_with_a_reload(play, model):
    game = play(EUROPE, ai="fast")
    before = game.owners()
    game.play_rounds(2)
    game.reload(ai="fast")
    game.play_rounds(3)
    history = game.history()
    assert game.round == 6 or game.winners()
    assert any(" placed in SZ " in entry.text for entry in history)
    attacks = [
        entry.text for entry in history if entry.step.endswith("CombatMove") and "Non" not in entry.step
    ]
    assert any("fighter" in text and " moved from " in text for text in attacks)
    assert any(entry.dice for entry in history)
    assert sum(before[space] != owner for space, owner in game.owners().items()) >= 5
