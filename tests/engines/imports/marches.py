"""Our own game in TripleA's idiom: as it is, imported, and imported without its author's wording."""

import functools
import tempfile
from pathlib import Path

import scengen
from tests.games import STRAIT

MARCHES = STRAIT.with_name("marches")
_SCRATCH = tempfile.TemporaryDirectory(prefix="scengen-marches-")


@functools.cache
def imported(*, worded=True):
    (game,) = scengen.import_map(MARCHES, Path(_SCRATCH.name) / str(worded) / "marches")
    if not worded:
        (game.folder / "wording.xml").unlink()
    return game
