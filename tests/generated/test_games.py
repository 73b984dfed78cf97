from hypothesis import given, seed, settings

from tests.generated import trial
from tests.generated.strategy import UNTIMED, games, numbered_game


def build_if_valid(game, folder):
    """Whether `validate` passed it. A stage that fails raises."""
    if (valid := trial.valid_part(game, folder / "game")) is not None:
        built = trial.build(valid, folder / "game", folder / "out")
        trial.check_rules(built)
        trial.check_output(built)
    return valid is not None


def test_a_game_gets_a_located_error_or_builds_every_target(tmp_path_factory):
    outcomes = []

    @seed(1)
    @settings(UNTIMED, max_examples=10)
    @given(games(like=numbered_game(0)))
    def attempt(game):
        outcomes.append(build_if_valid(game, tmp_path_factory.mktemp("generated")))

    attempt()
    assert sum(outcomes) > len(outcomes) / 2
