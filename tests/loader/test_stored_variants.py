"""Variants that were written against earlier releases of the bundled scenarios."""

from scengen.game.loading import load_game
from tests.games import variant


def test_a_variant_of_the_first_european_set_up_applies_to_the_balanced_one():
    stored = variant("""
        add:
          setup: {Urals: {units: {artillery: 2}}, Turkestan: {income: 1}}
        change:
          setup: {Smolensk: {units: {infantry: 5}}}
        remove: [setup.Bialystok.units.tank]
    """)
    game = load_game("advanced-europe-1941", [stored]).ruleset
    units = {(stack.space, stack.unit): stack.count for stack in game.stacks}
    assert (units["Urals", "artillery"], game.value("Turkestan")) == (2, 1)
    assert [(stack.unit, stack.count) for stack in game.stacks_in("Smolensk")] == [("infantry", 5)]
    assert ("Bialystok", "tank") not in units
