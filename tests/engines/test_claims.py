"""A clause may be reported as carried only if a test in that engine is marked as proving it."""

import functools
import importlib
import pkgutil

import pytest

from scengen import Level, list_rules
from tests.cookbook import RECIPES, carried
from tests.games import COMBINATIONS


@functools.cache
def proven(engine, mark_name="proves"):
    package = importlib.import_module(f"tests.engines.{engine}")
    marks = []
    for module in pkgutil.iter_modules(package.__path__):
        if module.name.startswith("test_"):
            tests = vars(importlib.import_module(f"{package.__name__}.{module.name}")).values()
            marks += [mark for test in tests for mark in getattr(test, "pytestmark", ()) if callable(test)]
    cases = [case for mark in marks if mark.name == "parametrize" for case in mark.args[1]]
    marks += [mark for case in cases for mark in getattr(case, "marks", ())]
    return {clause for mark in marks if mark.name == mark_name for clause in mark.args}


@pytest.mark.parametrize(("scenario", "variants"), COMBINATIONS)
def test_every_claim_has_an_engine_test(scenario, variants):
    rules = list_rules(scenario, variants)
    for engine in ("triplea", "vassal"):
        claimed = {rule.id for rule in rules if getattr(rule, engine).level is not Level.MANUAL}
        assert claimed
        assert sorted(claimed - proven(engine)) == [], engine
    assert all(rule.triplea.note or rule.triplea.level is Level.ENFORCED for rule in rules)
    assert all(rule.vassal.note or rule.vassal.level is Level.ENFORCED for rule in rules)


@pytest.mark.parametrize("engine", ["triplea", "vassal"])
def test_every_recipe_is_played_in_each_engine_that_is_said_to_carry_it(engine):
    claimed = {recipe for recipe in RECIPES if carried(recipe, engine).level is not Level.MANUAL}
    assert len(claimed) >= 40
    assert sorted(claimed - proven(engine, "cooks")) == []
