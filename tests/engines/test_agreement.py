"""The evaluator, TripleA and VASSAL play generated games alike, wherever a clause is said to be enforced."""

import contextlib
import os

import pytest

import scengen
from tests.engines.agreement import Lockstep, NeedsPlayersError
from tests.engines.triplea.conftest import triplea  # noqa: F401
from tests.engines.vassal.table import Table
from tests.generated.scripted import OldEngineWriter, ScriptWriter, enforced_game

pytestmark = pytest.mark.engine
FIRST, COUNT = map(int, os.environ.get("SCENGEN_AGREEMENT", "0,2").split(","))
TRIES = 10


@pytest.mark.parametrize("number", range(FIRST, FIRST + COUNT))
def test_all_three_agree_for_three_rounds(number, triplea, tmp_path, record_property):  # noqa: F811
    """A game that is not valid, or that comes to a battle, makes way for the next."""
    writer_class = ScriptWriter if triplea.is_current else OldEngineWriter
    for seed in range(number * TRIES, (number + 1) * TRIES):
        folder = tmp_path / str(seed)
        if (game := enforced_game(seed, folder / "game", writer_class)) is None:
            continue
        print(folder)
        paths = scengen.build(folder / "game", targets=["triplea", "vassal"], out=folder).paths
        running, table = triplea.start(paths[0]), Table(paths[2])
        with contextlib.closing(table.engine), contextlib.suppress(NeedsPlayersError):
            record_property("done", dict(Lockstep(game, running, table.new(start=False), seed).play()))
            assert running.stderr == ""
            return
    pytest.fail(f"none of {TRIES} games could be played through")
