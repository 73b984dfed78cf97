from collections import Counter

import pytest

from scengen.model.effects import CopyAdvance
from scengen.model.effects.advances import ResearchRolls
from scengen.triplea.names import identifier
from tests.engines import cards
from tests.engines.cards import WORLD, State, model
from tests.engines.triplea.moves import attack, headlines, lot
from tests.engines.world import eastern_front
from tests.games import variant

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
FIRST_TURN = "soviet_UnionIncomeEndTurn"


def state(game):
    powers = {identifier(power): power for power in model().powers}
    advances = {identifier(each.title): name for name, each in model().advances.items()}
    units = Counter()
    for space in model().map.spaces:
        for piece in game.pieces(space):
            unit = next((unit for unit in model().units if unit in piece.type.split("_")), piece.type)
            units[space, powers.get(piece.owner), unit] += 1
    return State(
        units,
        {power: game.cash(player) for player, power in powers.items()},
        {power: [advances[name] for name in game.technologies(player)] for player, power in powers.items()},
        {
            space: powers.get(owner)
            for space, owner in game.owners().items()
            if space in model().map.territories
        },
    )


def force(play, name, *later_dice):
    deck, dealt = cards.companions(name)
    game = play(WORLD, *cards.only(deck, dealt))
    game.dice(*lot(dealt.index(name), len(dealt)), *later_dice)
    return game


def choose_last_options(game):
    steps = game.summary().steps
    for step in steps[: steps.index(FIRST_TURN)]:
        if step.endswith("UserActions"):
            game.during(step)
            while offered := game.actions():
                assert game.act(max(offered, key=lambda name: ("Soviets" in name, name)))
    game.before(FIRST_TURN)


@pytest.mark.parametrize(("name", "card"), cards.cards_with_visible_effects())
def test_a_card_does_what_it_says_and_nothing_else(play, name, card):
    game = force(play, name, *([1] * 40 if isinstance(card.effects[0], ResearchRolls) else []))
    if isinstance(card.effects[0], CopyAdvance):
        game.grant("United_States", "Jets")
    before = state(game)
    choose_last_options(game)
    cards.assert_played(card, before, state(game))
    assert cards.title_of(name) in headlines(game.messages())


@pytest.mark.parametrize("name", ["german-recruits", "chemical-attack", "royal-navy-losses", "asian-factory"])
def test_a_choice_that_nobody_makes_still_takes_effect(play, name):
    game = force(play, name)
    before = state(game)
    game.before(FIRST_TURN)
    cards.assert_played(cards.loaded().scenario.decks["Axis"].cards[name], before, state(game))


@proves("events.immediate")
def test_units_arrive_as_attackers_where_their_place_has_fallen(play):
    game = force(play, "libyan-reinforcements")
    game.give("Libya", "United_Kingdom")
    before = state(game)
    game.before(FIRST_TURN)
    assert {space for space, _, _ in state(game).units - before.units} == {"Libya"}
    game.dice(then=1)
    game.answer(stay=True)
    game.after("germanyBattle")
    assert game.owner("Libya") == "Germany"


def test_borrowed_units_can_move_and_leave_at_the_end_of_the_round(play):
    game = force(play, "soviet-counterattack")
    game.during("soviet_UnionCombatMove")
    (space,) = [space for space in model().map.territories if "borrowed_armour" in game.units(space)]
    assert {piece.movement_left for piece in game.pieces(space, "borrowed_armour")} == {2}
    game.after("endRoundStep")
    assert "borrowed_armour" not in game.units(space)


@proves("card.california-earthquake")
def test_an_earthquake_stops_one_income(play):
    game = force(play, "california-earthquake")
    incomes = []
    for _ in range(2):
        game.before("united_StatesIncomeEndTurn")
        game.set_cash("United_States", 0)
        game.after("united_StatesIncomeEndTurn")
        incomes.append(game.cash("United_States"))
    assert incomes == [36 - model().value("Western United States"), 36]


@proves("card.russian-storms")
@pytest.mark.parametrize(("name", "strength"), [("russian-storms", 0), ("swedish-loan", 3)])
def test_storms_keep_aircraft_from_hitting(play, name, strength):
    game = force(play, name)
    game.put(eastern_front()[0], "Germany", fighter=1, armour=1)
    game.clear(eastern_front()[1], "flak")
    attack(game, eastern_front(), "germany", fighter=1, armour=1)
    assert sum(game.strengths("Germany")[0]) == 3 + strength


@proves("card.russian-winter")
@pytest.mark.parametrize(("name", "allowed"), [("russian-winter", False), ("swedish-loan", True)])
def test_winter_stops_one_turn_of_attacks(play, name, allowed):
    game = force(play, name)
    game.put(eastern_front()[0], "Germany", armour=2)
    game.during("germanyCombatMove")
    assert bool(game.move(eastern_front(), armour=1)) is allowed
    game.during("germanyCombatMove", 2)
    assert game.move(eastern_front(), armour=1)


@proves("events.immediate")
@pytest.mark.parametrize(("name", "fights"), [("blockade-runners", True), ("berlin-tanks", False)])
def test_units_put_among_enemies_fight_them(play, name, fights):
    game = force(play, name)
    game.clear("SZ 19")
    game.put("SZ 19", "United_Kingdom", transport=1)
    game.before("germanyBattle")
    game.dice(then=1)
    game.after("germanyBattle")
    assert bool(game.strengths("Germany")) is fights


@proves("events.draw")
@pytest.mark.parametrize("size", [6, pytest.param(23, marks=pytest.mark.slow)])
def test_every_card_comes_once_before_any_comes_again(play, size):
    deck = cards.loaded().scenario.decks["Axis"].cards
    dealt = list(deck) if size == len(deck) else cards.companions("berlin-tanks")[1][:size]
    game = play(WORLD, *cards.only("Axis", dealt))
    game.fair_dice(7)
    titles = [cards.title_of(name) for name in dealt]
    game.before(FIRST_TURN, len(titles) + 1)
    drawn = headlines(message for message in game.messages() if 'height="350"' in message.text)
    assert sorted(drawn[:-1]) == sorted(titles)
    assert drawn[:-1] != titles


def test_a_card_of_a_user_plays(play):
    own = variant("add:\n  decks:\n    Ours:\n      cards:\n        windfall: {do: [{money: 7, for: Japan}]}")
    game = play(WORLD, own)
    before = game.cash("Japan")
    game.during("soviet_UnionPurchase")
    assert game.cash("Japan") == before + 7
