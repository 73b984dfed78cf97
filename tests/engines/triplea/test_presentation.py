"""What a player meets in a round in which nobody moves."""

import statistics
from collections import Counter

import javaproperties
import pytest

from tests.engines.triplea.moves import dates, headlines
from tests.games import built

pytestmark = pytest.mark.engine
ROUNDS = 8
GAMES = [
    ("advanced-europe-1941", "sea-mines", "armed-neutrals", "harsh-weather"),
    ("road-to-war", "armed-neutrals"),
    ("world-tactics", "sea-mines", "event-cards"),
]


# TripleA 1.9 takes half a minute for a round with many bulletins, where today's takes a second.
@pytest.mark.parametrize(
    "sources",
    [pytest.param(each, id=each[0], marks=[pytest.mark.slow] * (n > 0)) for n, each in enumerate(GAMES)],
)
def test_a_round_has_one_bulletin_and_usually_a_short_history(play, sources):
    game = play(*sources)
    game.fair_dice()
    for _ in range(ROUNDS):
        seen = len(game.messages())
        game.play_rounds(1)
        # The engine's own report of income goes to one player, and the result of a free discovery comes later.
        notices = [m for m in game.messages()[seen:] if "<table" in m.text and " gains: " not in m.text]
        assert len(notices) == 1
        assert len(dates(notices)) == 1 or len(headlines(notices)) == 2
    assert statistics.median(Counter(entry.round for entry in game.history()).values()) <= 55


def test_a_round_that_was_not_foreseen_is_told_in_parts(play, monkeypatch):
    monkeypatch.setattr("scengen.triplea.lower.scripts.bulletin.MOST_BULLETINS", 0)
    game = play("road-to-war", "three-sides")
    game.play_rounds(2)
    assert dates(game.messages()) == ["Summer 1935", "Winter 1935"]
    assert headlines(game.messages()) == ["Franco-Soviet treaty", "The diplomacy phase", "Rhineland"]


def test_the_tabs_hold_everything_that_is_on_sale_and_every_building_has_a_tooltip(play):
    game, folder = play(*GAMES[0]), built("triplea", *GAMES[0]) / "map"
    tabs = javaproperties.loads((folder / "production_tabs.Germany.properties").read_text())
    listed = {
        tabs[key.replace("units", "name")]: value.split(":")
        for key, value in tabs.items()
        if "tab_units" in key
    }
    assert list(listed) == [
        "Army and air",
        "Navy",
        "Axis minor units",
        "Buildings",
        "Upgrades",
        "Naval bases",
    ]
    assert set(game.offers("Germany")) <= {name for names in listed.values() for name in names}
    tooltips = javaproperties.loads((folder / "tooltips.properties").read_text())
    assert all(f"tooltip.unit.{name}" in tooltips for tab in list(listed)[2:] for name in listed[tab])
