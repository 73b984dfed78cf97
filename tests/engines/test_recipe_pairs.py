"""Any two recipes start together in both engines, or give an error that names both.

`SCENGEN_PAIRS=0,100` tries the first hundred pairs of a fixed shuffle.
"""

import itertools
import os
import random
from types import SimpleNamespace

import pytest

import scengen
from tests.cookbook import RECIPES
from tests.engines.triplea.conftest import cook, play, triplea
from tests.games import built
from tests.generated.playing import play_in_vassal

__all__ = ["cook", "play", "triplea"]
PAIRS = list(itertools.combinations(RECIPES, 2))
random.Random(1).shuffle(PAIRS)
CHOSEN = PAIRS[slice(*map(int, os.environ.get("SCENGEN_PAIRS", "0,2").split(",")))]


def errors_of(pair):
    try:
        scengen.list_rules("cookbook", pair)
    except scengen.InputError as error:
        return str(error)
    return ""


@pytest.mark.engine
@pytest.mark.parametrize("pair", CHOSEN, ids="+".join)
def test_two_recipes_start_together(pair, cook):
    if said := errors_of(pair):
        assert all(recipe in said for recipe in pair)
        return
    play_in_vassal(SimpleNamespace(module=built("vassal", "cookbook", *pair)))
    game = cook(*pair)
    game.play_rounds(1)
    assert game.round == 2


def test_two_recipes_that_clash_are_both_named():
    said = errors_of(("years-bc", "own-calendar"))
    assert "years-bc" in said
    assert "own-calendar" in said
