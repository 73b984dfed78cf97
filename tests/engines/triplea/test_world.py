import re

import pytest

from scengen import InputError, list_rules
from scengen.triplea.names import identifier
from tests.engines.cards import WORLD, model
from tests.engines.triplea.moves import buy_and_wait
from tests.engines.world import axis_land_worth, eastern_front, neutral_border, seam
from tests.games import built

pytestmark = pytest.mark.engine
proves = pytest.mark.proves


@proves("tactics.income")
def test_income_comes_at_the_start_of_a_turn_and_not_at_its_end(play):
    game, incomes = play(WORLD), []
    for player in map(identifier, model().powers):
        game.set_cash(player, 0)
        game.during(f"{player[0].lower()}{player[1:]}Purchase")
        incomes.append(game.cash(player))
    assert incomes == [24, 32, 30, 25, 36]
    assert game.cash("Soviet_Union") == 24


@proves("tactics.unit-costs", "tactics.compositions")
def test_the_purchase_window_has_the_prices_and_the_notes_the_parts(play):
    game = play(WORLD)
    game.during("soviet_UnionPurchase")
    offers = game.offers("Soviet_Union")
    assert (offers["infantry"], offers["armour"], offers["battleship"], offers["carrier"]) == (3, 5, 24, 18)
    notes = next(built("triplea", WORLD).glob("map/games/*.xml")).read_text(encoding="utf-8")
    assert "2 bazooka" in notes
    assert "3 bazooka" not in notes


@proves("tactics.capacity")
@pytest.mark.parametrize(("cargo", "fits"), [({"infantry": 2}, True), ({"infantry": 1, "armour": 1}, False)])
def test_a_transport_has_room_for_two_infantry_or_one_other(play, cargo, fits):
    game = play(WORLD)
    zone = model().graph.coasts("Japan")[0]
    game.clear(zone)
    game.put(zone, "Japan", transport=1)
    game.put("Japan", "Japan", cargo)
    game.during("japanNonCombatMove")
    assert bool(game.move(["Japan", zone], cargo)) is fits


@proves("tactics.looping-map")
def test_a_ship_crosses_the_seam(play):
    game, (west, east, far) = play(WORLD), seam()
    for zone in (west, east, far):
        game.clear(zone)
    game.put(west, "Soviet_Union", submarine=1)
    game.during("soviet_UnionNonCombatMove")
    assert not game.move([west, far], submarine=1)
    assert game.move([west, east], submarine=1)


@proves("tactics.war-of-convenience")
@pytest.mark.parametrize(("holder", "allowed"), [("United_Kingdom", True), ("Japan", False)])
def test_allies_share_land(play, holder, allowed):
    game = play(WORLD)
    game.clear("Caucasus")
    game.give("Caucasus", holder)
    game.during("soviet_UnionNonCombatMove")
    assert bool(game.move(["Moscow", "Caucasus"], infantry=1)) is allowed


@proves("tactics.neutral-fee")
@pytest.mark.parametrize(("cash", "left"), [(3, 0), (2, 2)])
def test_a_neutral_costs_three(play, cash, left):
    game, (start, neutral) = play(WORLD), neutral_border()
    game.put(start, "Soviet_Union", infantry=1)
    game.during("soviet_UnionCombatMove")
    game.set_cash("Soviet_Union", cash)
    game.move([start, neutral], infantry=1)
    game.after("soviet_UnionBattle")
    assert (game.cash("Soviet_Union"), game.owner(neutral)) == (left, None if left else "Soviet_Union")


@proves("arrival.factory-sites", "arrival.limited", "arrival.unlimited")
def test_home_sites_take_any_number_and_new_factories_their_value(play):
    game, value = play(WORLD), model().value("India")
    buy_and_wait(game, "united_Kingdom", factory=1, infantry=20)
    assert not game.place("Western Canada", factory=1)
    assert game.place("India", factory=1)
    assert game.place("British Isles", infantry=12)
    game.during("united_KingdomPlace", 2)
    assert not game.place("India", infantry=value + 1)
    assert game.place("India", infantry=value)


@proves("victory.economic", "victory.individual")
@pytest.mark.parametrize(("worth", "taker"), [(83, "Germany"), (84, "Germany"), (84, "Japan")])
def test_the_axis_wins_at_84_and_its_greater_gainer_alone(play, worth, taker):
    game = play(WORLD)
    game.before("roundEndTechActivation")
    for territory in axis_land_worth(worth):
        game.clear(territory)
        game.give(territory, taker)
    game.after("endRoundStep")
    assert sorted(game.winners() or []) == (["Germany", "Japan"] if worth == 84 else [])
    champions = [name for m in game.messages() for name in re.findall(r"(\w+) is furthest", m.text)]
    assert champions == ([taker] if worth == 84 else [])


@proves("tactics.soviet-truce")
def test_the_soviet_union_may_not_attack_in_round_one(play):
    game, front = play(WORLD, "soviet-truce"), eastern_front()[::-1]
    game.put(front[0], "Soviet_Union", Soviet_armour=1)
    game.during("soviet_UnionCombatMove")
    assert not (game.acting and game.move(front, Soviet_armour=1))
    game.during("germanyCombatMove")
    assert game.move(front[::-1], infantry=1)
    game.undo()
    game.during("soviet_UnionCombatMove", 2)
    assert game.move(front, Soviet_armour=1)


@proves("tactics.head-start")
@pytest.mark.parametrize("variants", [(), ("axis-head-start",)])
def test_the_head_start(play, variants):
    game = play(WORLD, *variants)
    game.during("soviet_UnionPurchase")
    known = [game.technologies(player) for player in ("Germany", "Japan", "Soviet_Union")]
    assert known == ([["Jets"], ["Super_submarines"], []] if variants else [[], [], []])


@proves("anti-air.cumulative")
@pytest.mark.parametrize(("guns", "shots"), [({"flak": 1, "flak_2": 1}, 2), ({"flak": 1}, 1)])
def test_massed_guns_each_fire(play, guns, shots):
    game, (start, end) = play(WORLD, "event-cards"), eastern_front()
    game.clear(end)
    game.put(end, "Soviet_Union", guns)
    game.put(end, "Soviet_Union", artillery=1)
    game.put(start, "Germany", bomber=1)
    game.during("germanyCombatMove")
    assert game.move([start, end], bomber=1)
    game.dice()
    game.after("germanyBattle")
    assert (
        sum("artillery" not in roll.reason and "bomber" not in roll.reason for roll in game.rolls()) == shots
    )


@proves("events.balance")
def test_the_cards_load_alone_but_not_with_the_truce(play):
    assert "Soviet_Union" in play(WORLD, "event-cards").summary().players
    with pytest.raises(InputError, match="excludes"):
        list_rules(WORLD, ["event-cards", "soviet-truce"])


@pytest.mark.slow
def test_the_fast_ai_plays_five_rounds_with_every_variant_that_fits(play):
    game = play(WORLD, "axis-head-start", "sea-mines", "event-cards", ai="fast")
    before = game.owners()
    game.reload(ai="fast")
    game.play_rounds(2)
    game.reload(ai="fast")
    game.play_rounds(3)
    assert game.round == 6 or game.winners()
    assert any(" placed in " in entry.text and "rigger" not in entry.text for entry in game.history())
    assert game.owners() != before
