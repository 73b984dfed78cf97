import pytest

from scengen.api.boards import game_layout
from scengen.api.check import checked_game
from scengen.vassal.lower import lower_game
from tests.games import STRAIT, variant


def routines(*variants):
    game, _ = checked_game(STRAIT, ("arsenal", *variants))
    return lower_game(game.ruleset, game_layout(game)).target.routines


@pytest.mark.parametrize(
    ("routine", "added"),
    [
        ("draw_advance", "decks: {advance: {cards: {windfall: {do: {money: 1, for: Red}}}}}"),
        ("toggle_advance", "options: {advance: {}}"),
    ],
)
def test_a_deck_or_an_option_does_not_take_the_place_of_a_routine_of_research(routine, added):
    assert routines(variant(f"add: {{{added}}}"))[routine] == routines()[routine]
