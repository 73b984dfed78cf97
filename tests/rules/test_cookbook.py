"""The recipes as sources. Each engine's `test_cookbook.py` plays them."""

import pytest

import scengen
from tests.conftest import REPOSITORY
from tests.cookbook import FOLDER, RECIPES, TOGETHER, own_rules, page


def test_the_page_is_up_to_date():
    assert page() == (REPOSITORY / "docs" / "cookbook.md").read_text(encoding="utf-8")


def test_each_recipe_is_in_one_group():
    assert sorted(" ".join(TOGETHER).split()) == RECIPES


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_needs_no_way_out_and_shows_in_the_rules_and_the_differences(recipe):
    source = FOLDER / f"{recipe}.yaml"
    assert "triplea:" not in source.read_text(encoding="utf-8")
    assert own_rules(recipe) or recipe == "turn-order"  # which is data, as the set-up is
    assert scengen.diff("cookbook", "cookbook", variants=[recipe])
