import pytest

import scengen

pytestmark = pytest.mark.engine


def test_the_ai_plays_the_game_that_a_new_user_starts_with(play, tmp_path):
    game = play(scengen.new(tmp_path / "first").parent, ai="fast")
    game.reload(ai="fast")
    game.play_rounds(3)
    texts = [entry.text for entry in game.history()]
    assert all(any(words in text for text in texts) for words in (" buy ", " moved from ", " placed in "))
