"""What a designer writes under `triplea:` and `vassal:` acts in that engine, and not without it."""

import contextlib

import pytest

from scengen import Level, list_rules
from tests.engines.triplea.conftest import play, triplea
from tests.engines.vassal.table import Table
from tests.games import PLAIN, built

__all__ = ["play", "triplea"]
either = pytest.mark.parametrize("is_passed", [True, False])


@pytest.mark.engine
@either
def test_triplea_takes_options_properties_and_attachments(play, is_passed):
    game = play(PLAIN, *["passed-through"] * is_passed)
    assert game.production("Denmark") == (7 if is_passed else 2)
    game.during("germanyCombatMove")
    assert bool(game.move(["Berlin", "Poland", "Ukraine"], tank=1)) is not is_passed
    assert bool(game.move(["Poland", "Turkey"], infantry=1)) is not is_passed
    assert game.move(["Berlin", "Baltic", "Karelia"], fighter=1, bomber=1)
    game.after("germanyBattle")
    # With low luck, 3 and 4 + 1 are a certain hit and a die at 2.
    assert ([2] in game.strengths("Germany"), "infantry" in game.units("Karelia")) == (
        is_passed,
        not is_passed,
    )


@pytest.mark.engine
def test_vassal_takes_properties_and_traits():
    table = Table(built("vassal", PLAIN, "passed-through"))
    with contextlib.closing(table.engine):
        table.new()
        assert table.value("Weather") == "fair"
        for unit, maker in (("tank", "Works"), ("infantry", "")):
            piece, found = table.ask("pieces", f"Germany {unit}", "Foundry")[0]
            assert (found or "", "Name it" in str(table.ask("menu", piece))) == (maker, bool(maker))
        climates = [table.ask("pieces", space, "Climate")[0][1] for space in ("Denmark", "Poland")]
        assert [each or "" for each in climates] == ["wet", ""]


def test_each_is_listed_as_for_its_engine_only():
    rules = {rule.id: rule for rule in list_rules(PLAIN, ["passed-through"])}
    for own, other in (("triplea", "vassal"), ("vassal", "triplea")):
        rule = rules[f"{own}.unit-tank"]
        assert (getattr(rule, own).level, getattr(rule, other).level) == (Level.ENFORCED, Level.MANUAL)
        assert "only" in getattr(rule, other).note
