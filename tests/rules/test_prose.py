import pytest

from scengen.game.loading import load_game
from scengen.ruleset.wording import a, uncapitalised
from tests.games import STRAIT, variant


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("{at_war: {who: Red}}", "Red is not at war"),
        ("{at_war: {who: Red, with: Blue}}", "Red is not at war with Blue"),
        ("{at_war: {who: {}}}", "no power is at war"),
        ("{at_war: {who: [Blue, Green]}}", "neither Blue nor Green is at war"),
        ("{controls: {who: Red, in: Ford}}", "Red does not hold Ford"),
        ("{controls: {who: South, in: Lowlands}}", "the South side does not hold all of Lowlands"),
        (
            "{controls: {who: Red, in: Lowlands, at_least: 1}}",
            "Red holds none of Lowlands",
        ),
        ("{controls: {who: {}, in: Ford}}", "no power holds Ford"),
        ("{from: round 2, season: Winter}", "either it is not Winter or it is before Summer 1900"),
        ("{production: {who: Red, at_least: 9}}", "the territories of Red are worth less than 9"),
        ("{occupies: {who: Red, in: Ford}}", "there are no units of Red in Ford"),
        ("{not: {season: Winter}}", "it is Winter"),
    ],
)
def test_a_denial_is_put_plainly(condition, words):
    game = load_game(STRAIT, [variant(f"add: {{events: {{lull: {{if: {{not: {condition}}}}}}}}}")])
    assert game.scenario.events["lull"].condition.words(game.ruleset) == words


def test_an_article_goes_by_the_sound():
    nouns = ("U-boat", "unit", "uhlan", "Army", "tank")
    assert [a(noun).split()[0] for noun in nouns] == ["a", "a", "an", "an", "a"]


def test_a_title_keeps_the_capitals_of_abbreviations_in_a_sentence():
    titles = ("Heavy Bombers", "V-2 Rockets", "U-boats", "ASDIC", "Long-Range Aircraft")
    assert [*map(uncapitalised, titles)] == [
        "heavy bombers",
        "V-2 rockets",
        "U-boats",
        "ASDIC",
        "long-range aircraft",
    ]
