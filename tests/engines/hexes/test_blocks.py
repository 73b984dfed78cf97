"""The rules of blocks, and a bare table, in VASSAL."""

import re

import pytest

import scengen
from tests.engines.hexes.table import COMBAT, MOVEMENT
from tests.engines.vassal.table import is_legal
from tests.games import STRAIT, built

pytestmark = pytest.mark.engine
proves = pytest.mark.proves
FEN, BARE = STRAIT.with_name("fen"), STRAIT.with_name("bare")
FIGHT = "Fight for this hex"


@pytest.fixture
def table(seat):
    table = seat(FEN)
    table.go_to("Red", MOVEMENT)
    return table


def engage(table):
    table.do("Staff", "Activate")
    assert is_legal(table.drag("Foot", "Fenny"))
    table.go_to("Red", COMBAT)


def test_the_engines_grid_numbers_the_hexes_as_ours_does(table):
    for space in ("A1", "B1", "A2", "I1", "H4", "I6"):
        table.place("Scouts", space)
        assert (table.where("Scouts"), table.steps(space)) == (space, [("Red infantry Scouts", 1)])


@proves("hex.movement", "terrain.hills")
def test_a_move_pays_for_the_ground(table):
    assert is_legal(table.drag("Tanks", "D4"))
    assert not is_legal(table.drag("Tanks", "B2"))
    assert is_legal(table.drag("Scouts", "B2")), "one hex is always allowed"
    assert not is_legal(table.drag("Scouts", "B1"))
    assert not is_legal(table.drag("Wardens", "F3")), "it is not its turn"


def test_a_refused_move_is_undone_and_undo_takes_back_a_move(table):
    table.ask("hotkey", "move_checks_refuse")
    assert "Refused" in table.drag("Scouts", "D1")
    assert table.where("Scouts") == "A2"
    table.drag("Scouts", "A1")
    table.ask("undo")
    assert (table.where("Scouts"), len(table.counters("A2"))) == ("A2", 1)


@proves("stacking.limit", "hex.zones")
def test_stacks_and_zones(table):
    assert is_legal(table.drag("Foot", "C3"))
    assert "full" in table.drag("Tanks", "C3")
    table.new().go_to("Red", MOVEMENT)
    table.place("Wardens", "D2")
    assert "zone of control" in table.drag("Foot", "C3")
    table.place("Wardens", "C4")
    assert is_legal(table.drag("Tanks", "B5"))
    assert "had to stop" in table.drag("Tanks", "A4")
    assert is_legal(table.drag("Scouts", "A1"))
    assert is_legal(table.drag("Scouts", "B1"))


@proves("hex.command")
def test_an_attack_needs_an_active_headquarters_which_then_loses_a_step(table):
    assert "headquarters" in table.drag("Foot", "Fenny")
    table.new().go_to("Red", MOVEMENT)
    engage(table)
    table.go_to("Blue")
    assert table.steps("C3") == [("Red headquarters Staff", 1)]


@proves("hex.combat", "hex.control")
def test_each_step_rolls_and_the_defender_fires_first(table):
    engage(table)
    table.dice(2, 2, 2, 3, 1, 2, 6)
    report = table.do("Wardens", FIGHT)
    assert table.ask("dice-left") == [], report
    assert table.steps("Fenny") == [("Blue infantry Wardens", 1), ("Red infantry Foot", 3)]
    assert table.owner("Fenny") == "Blue"
    assert not is_legal(table.do("Wardens", FIGHT)), "one round in a turn"
    table.go_to("Red", COMBAT, round=2)
    table.dice(6, 1, 1, 6)
    table.do("Wardens", FIGHT)
    assert (table.steps("Fenny"), table.owner("Fenny"), table.income("Red")) == (
        [("Red infantry Foot", 3)],
        "Red",
        5,
    )


def test_a_hit_falls_on_the_strongest_block(table):
    table.place("Home Guard", "Fenny")
    engage(table)
    table.dice(1, 6, *[6] * 8)
    table.do("Wardens", FIGHT)
    assert table.steps("Fenny")[:2] == [("Blue infantry Home Guard", 2), ("Blue infantry Wardens", 2)]


@proves("hex.supply")
def test_a_block_that_is_cut_off_loses_a_step(table):
    table.place("Tanks", "G1")
    table.go_to("Blue")
    assert (table.steps("G1"), table.steps("D3")) == ([("Red armour Tanks", 1)], [("Red infantry Foot", 4)])
    table.go_to("Red")
    assert not is_legal(table.do("Tanks", "Buy a step"))
    table.give("Red", "E1", "F1")
    table.press("Supply")
    assert is_legal(table.do("Tanks", "Buy a step"))


@proves("hex.sea-moves")
def test_a_sea_move_joins_friendly_ports(table):
    assert not is_legal(table.drag("Tanks", "Bluport"))
    table.new().go_to("Red", MOVEMENT)
    table.give("Red", "Bluport")
    assert is_legal(table.drag("Tanks", "Bluport"))
    assert table.cash("Red") == 9


@proves("hex.production")
def test_a_block_is_raised_with_one_step_in_a_city(seat):
    table = seat(FEN)
    assert not is_legal(table.at("B3", "Raise infantry"))
    assert not is_legal(table.at("Bluham", "Raise infantry"))
    assert is_legal(table.at("Redham", "Raise armour"))
    assert not is_legal(table.at("Redham", "Raise infantry")), "it has 2 left"
    assert (table.steps("Redham"), table.cash("Red")) == ([("Red armour", 1)], 2)


@proves("hex.blocks")
def test_the_enemy_learns_nothing_of_a_block_until_it_fights(seat):
    table = seat(FEN, seat="Red")
    reports = [table.do("Scouts", "Buy a step"), table.at("Redham", "Raise armour")]
    table.go_to("Red", MOVEMENT)
    reports += [table.drag("Scouts", "D5"), table.drag("Tanks", "A4"), table.do("Tanks", "Lose a step")]
    assert all(reports)
    assert not any(
        word in "".join(reports) for word in ("infantry", "armour", "Scouts", "Tanks", " 2 ", " 8 ")
    )
    table.new(seat="Red")
    reds = [table.named(name) for name in ("Staff", "Foot", "Tanks", "Scouts")]
    assert len({table.ask("shown", piece)[1] for piece in reds}) == 4
    saved = table.ask("save")
    table.ask("load", saved)
    table.ask("sit", "Blue")
    (seen,) = {repr(table.ask("shown", piece)) for piece in reds}
    assert "Red block" in seen
    assert (table.ask("may-drag", reds[0]), table.ask("may-drag", table.named("Wardens"))) == (False, True)
    table.ask("sit", "Red")
    table.go_to("Red", MOVEMENT)
    engage(table)
    hidden = table.ask("shown", table.named("Wardens"))[1]
    table.dice(*[6] * 8)
    table.do("Wardens", FIGHT)
    assert table.ask("shown", table.named("Wardens"))[1] != hidden
    table.place("Foot", "D3")
    table.go_to("Blue")
    assert table.ask("shown", table.named("Wardens"))[1] == hidden


@proves("hex.setups")
def test_another_set_up(seat):
    table = seat(FEN, start=False)
    table.ask("hotkey", "set_up_1")
    assert (table.where("Foot"), table.where("Wardens"), table.where("Staff")) == (
        "A1",
        "H1",
        "Reinforcements",
    )
    table.ask("hotkey", "set_up_0")
    table.press("Start game")
    table.ask("hotkey", "set_up_1")
    assert (table.where("Foot"), table.where("Staff")) == ("D3", "C3")


def hand(table, power):
    return [row[0] for row in table.ask("pieces", "Card", "CurrentMap") if row[1] == f"Hand of {power}"]


@proves("events.hands")
def test_cards_are_drawn_in_secret_played_discarded_and_shuffled_back(table):
    assert (table.ask("may-open", "Hand of Red", "Red"), table.ask("may-open", "Hand of Red", "Blue")) == (
        True,
        False,
    )
    table.ask("chat")
    for count in (1, 2, 2):
        table.ask("map-button", "Hand of Red", "Draw")
        assert len(hand(table, "Red")) == count
    report = table.ask("chat")
    assert report.count("gets a card") == 2
    assert "Windfall" not in report
    cards = {row[1].split("_")[-1]: row[0] for row in table.ask("pieces", "Card", "Card")}
    assert "Fog" in table.choose(cards["Fog"], "Discard")
    table.ask("map-button", "Hand of Blue", "Shuffle the discards back")
    assert table.cash("Red") == 10
    assert "Windfall" in table.choose(cards["Windfall"], "Play")
    assert (table.cash("Red"), hand(table, "Red")) == (17, [])
    for _ in range(2):
        table.ask("map-button", "Hand of Blue", "Draw")
    assert hand(table, "Blue") == [cards["Fog"]]
    table.ask("draw")


@proves("table.bare")
def test_a_bare_table_checks_nothing(seat):
    table = seat(BARE)
    assert is_legal(table.drag("Able", "5.6"))
    assert table.where("Able") == "5.6"
    assert "put in 2.1" in table.drag("Baker", "2.1")
    table.do("Able", "Lose a step")
    assert table.steps("5.6") == [("North squad Able", 1)]
    assert re.search(r"rolls 2d6: [1-6],[1-6]\n", table.press("2d6"))
    assert "North, Fire" in table.press("Next phase")
    assert "Rout" in table.ask("charts")
    table.ask("draw")


@pytest.mark.parametrize("game", [FEN, BARE])
def test_the_validator_finds_nothing_in_what_is_built(game):
    assert scengen.validate(game, built("vassal", game), built("triplea", game)).passes(strict=True)
