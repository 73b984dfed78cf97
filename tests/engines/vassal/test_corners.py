"""Rare cases in which a module must do as the core does. They share one module, which takes seconds to open."""

import pytest

from tests.games import PLAIN, variant

pytestmark = pytest.mark.engine
CORNERS = variant("""
add:
  powers:
    Britain: {conquers_for: {Canada: Ukraine}}
    Canada: {side: Allies}
  setup:
    Turkey: {units: {infantry: 1}}
  events:
    among-them:
      when: turn-start
      turn: Germany
      if: {occupies: {who: [Germany, Russia], in: Berlin, whose: enemies}}
      do: [{money: 100, for: Germany}]
    outsider:
      when: turn-start
      turn: Germany
      if: {occupies: {who: [Germany, Russia], in: London, whose: enemies}}
      do: [{money: 1, for: Germany}]
    mutiny: {when: turn-start, turn: Russia, do: [{remove: 1, for: {controller_of: Turkey}}]}
    plague: {when: turn-start, turn: Britain, do: [{remove: 1}]}
    first-victory: {when: turn-end, turn: Germany, if: {from: round 2}, do: [{win: Axis}]}
    second-victory: {when: turn-end, turn: Russia, if: {from: round 2}, do: [{win: Allies}]}
""")
REMOVE = "Remove this unit for the event"


@pytest.fixture
def table(sit):
    return sit(PLAIN, CORNERS)


@pytest.mark.parametrize(("moscow", "owner"), [("Russia", "Russia"), ("Germany", "Canada")])
def test_land_that_is_freed_for_an_ally_is_not_conquered_for_another_power(table, moscow, owner):
    table.go_to("Britain", "Combat move")
    table.clear("Ukraine")
    for space, holder in (("Ukraine", "Germany"), ("Moscow", moscow), ("Poland", "Britain")):
        table.order(space, f"Give to {holder}")
    table.clear("Poland")
    table.put("Poland", "Britain", "infantry")
    table.move("Britain infantry", "Poland", "Ukraine")
    assert table.owner("Ukraine") == owner


def test_the_enemies_of_some_powers_are_none_of_those_powers(table):
    assert table.cash("Germany") == 40 + 1


def test_no_unit_is_removed_for_the_holder_of_land_that_nobody_holds(table):
    assert "to be removed" not in table.go_to("Russia")
    assert REMOVE not in table.ask("menu", table.piece("Turkey", "Neutral infantry"))


def test_the_owners_choose_where_any_power_loses_units_and_neutrals_lose_none(table):
    assert "The owners choose up to 1 to be removed." in table.go_to("Britain")
    assert "Refused" in table.choose(table.piece("Turkey", "Neutral infantry"), REMOVE)
    table.choose(table.piece("Karelia", "Russia infantry"), REMOVE)
    assert (table.units("Turkey"), table.units("Karelia")) == ({"Neutral infantry": 1}, {})


def test_the_first_side_to_win_stays_the_winner_when_the_players_go_on(table):
    log = table.go_to("Germany", round=3)
    assert (table.value("Winner"), log.count("Victory for")) == ("Axis", 1)
