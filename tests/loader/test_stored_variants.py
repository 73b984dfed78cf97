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
    assert (game.start_of("Urals").units["artillery"], game.value("Turkestan")) == (2, 1)
    assert game.start_of("Smolensk").units == {"infantry": 5}
    assert "tank" not in game.start_of("Bialystok").units


def test_a_standing_rule_is_found_by_its_name_in_lower_case():
    stored = variant("""
        add:
          standing: {demilitarised-rhineland: {title: No troops}}
        remove: [standing.soviet-union-at-peace]
    """)
    before, after = (load_game("road-to-war", each).scenario.standing for each in ([], [stored]))
    assert [name.lower() for name in before if name not in after] == ["soviet-union-at-peace"]
    assert [rule.title for rule in after.values() if rule.title] == ["No troops"]
