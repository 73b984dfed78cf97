"""Games made by chance, whose every name is awkward, in the real engines."""

import contextlib
import html

import pytest

from scengen.ruleset.wording import capitalised
from scengen.triplea.names import territory_names
from scengen.vassal.language.text import as_plain
from tests.engines.triplea.conftest import play, triplea  # noqa: F401
from tests.engines.vassal.table import Table
from tests.games import built
from tests.robustness.random_games import RandomGame

pytestmark = pytest.mark.engine
MOST_CHOICES = 20
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))]


@pytest.mark.parametrize("seed", SEEDS)
def test_triplea_plays_it(seed, play, tmp_path):  # noqa: F811
    source = RandomGame(seed)
    game = play(source.write(tmp_path), ai="fast")
    assert set(game.owners()) == set(territory_names([*source.land, *source.seas]).values())
    game.play_rounds(2)
    assert any(" buy " in entry.text for entry in game.history())


@pytest.mark.parametrize("seed", SEEDS)
def test_vassal_plays_it_and_reports_names_as_written(seed, tmp_path):
    source = RandomGame(seed)
    power, (start, end) = source.powers[0], source.land[:2]
    table = Table(built("vassal", source.write(tmp_path)))
    with contextlib.closing(table.engine):
        table.new().go_to(power, "Combat move")
        table.put(start, power, source.horse)
        horse = as_plain(capitalised(f"{power} {source.horse}"))
        piece = next(piece for piece, name in table.pieces(as_plain(start)) if name == horse)
        table.ask("chat")
        table.ask("drag", "Board", *table.point(end), piece)
        assert f"{start} to {end}." in html.unescape(table.ask("chat"))
        before = table.units()
        table.ask("reload")
        assert table.units() == before
        for _ in range(MOST_CHOICES if "choose" in str(source.scenario) else 0):
            table.ask("answer", 1)
        table.go_to(power, round=3)
