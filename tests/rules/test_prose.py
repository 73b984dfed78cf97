import pytest

from scengen.game.loading import load_game
from tests.games import STRAIT, variant


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("{at_war: {who: Red}}", "Red is not at war"),
        ("{at_war: {who: Red, with: Blue}}", "Red is not at war with Blue"),
        ("{at_war: {who: {}}}", "no power is at war"),
        ("{at_war: {who: [Blue, Green]}}", "it is not so that Blue or Green is at war"),
        ("{controls: {who: Red, in: Ford}}", "Red does not hold Ford"),
        ("{controls: {who: South, in: Lowlands}}", "the South side does not hold all of Lowlands"),
        (
            "{controls: {who: Red, in: Lowlands, at_least: 1}}",
            "it is not so that Red holds at least 1 of Lowlands",
        ),
    ],
)
def test_a_denial_is_put_plainly_where_that_keeps_its_meaning(condition, words):
    game = load_game(STRAIT, [variant(f"add: {{events: {{lull: {{if: {{not: {condition}}}}}}}}}")])
    assert game.scenario.events["lull"].condition.words(game.ruleset) == words
