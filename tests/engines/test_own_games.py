"""What a designer makes by following the manual, in both engines."""

import contextlib

import pytest

import scengen
from tests.board.examples import game_on
from tests.engines.triplea.conftest import play, triplea  # noqa: F401
from tests.engines.vassal.table import Table, is_legal
from tests.games import PLAIN, built
from tests.manual import write_tutorial_files

pytestmark = pytest.mark.engine


@contextlib.contextmanager
def seated(scenario, *variants):
    table = Table(built("vassal", scenario, *variants))
    with contextlib.closing(table.engine):
        yield table


@pytest.mark.parametrize("way", ["geography", "picture", "svg", "hexes"])
def test_a_drawn_board_is_clean_and_plays(way, play, tmp_path):  # noqa: F811
    home, target = game_on(way, tmp_path / way)
    assert scengen.validate(tmp_path / way, built("triplea", tmp_path / way)).passes(strict=True)
    game = play(tmp_path / way)
    game.during("redCombatMove")
    assert game.move([home, target], tank=1)
    with seated(tmp_path / way) as table:
        table.new().go_to("Red", "Combat move")
        assert is_legal(table.move("Red tank", home, target))
        assert table.units(target)["Red tank"] == 1


def test_the_tutorials_game_in_triplea(play, tmp_path):  # noqa: F811
    game = play(write_tutorial_files(tmp_path))
    game.put("Eyrie", "Spire", airship=1)
    game.during("spireCombatMove")
    announced = game.messages()
    assert not game.move(["Eyrie", "Windgap", "Larkfield"], airship=1)
    assert game.move(["Highspire", "Eyrie", "Windgap", "Larkfield"], airship=1)
    game.reload(ai="fast")
    game.play_rounds(3)
    texts = " ".join(message.text for message in (*announced, *game.messages()))
    assert all(title in texts for title in ("The hill clans rise", "A rich cargo", "Gale"))


def test_the_tutorials_game_in_vassal(tmp_path):
    with seated(write_tutorial_files(tmp_path)) as table:
        table.new().go_to("Spire", "Combat move")
        assert is_legal(table.move("Spire airship", "Highspire", "Larkfield"))
        assert not is_legal(table.move("Spire pikeman", "Highspire", "Larkfield"))
        assert table.income("Amber") == 16
        table.put("Spice Sea", "Spire", "frigate")
        table.go_to("Ember")
        assert table.income("Amber") == 13


def test_an_event_after_a_phase_in_triplea(play):  # noqa: F811
    game = play(PLAIN, "levies")
    game.during("germanyCombatMove")
    before = game.cash("Germany")
    game.during("germanyNonCombatMove")
    assert game.cash("Germany") == before + 100


def test_levies_and_an_event_after_a_phase_in_vassal():
    with seated(PLAIN, "levies") as table:
        table.new().go_to("Germany", "Battles")
        before = table.cash("Germany")
        table.go_to("Germany", "Non-combat move")
        assert table.cash("Germany") == before + 100
        table.go_to("Russia")
        assert is_legal(table.order("China", "Buy infantry"))
        assert not is_legal(table.order("Ukraine", "Buy infantry")), "it has four units already"
