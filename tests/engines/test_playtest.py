import json
from dataclasses import replace

import pytest

import scengen
from scengen.game.loading import load_game
from scengen.playtesting.records import Record, Setting
from scengen.playtesting.report import report_lines
from scengen.playtesting.statistics import wilson
from scengen.playtesting.summary import against_the_odds, summarise
from tests.engines.triplea.installation import find_installation
from tests.games import STRAIT, variant

LOPSIDED = variant("add: {setup: {Marches: {units: {tank: 40}}}}")


@pytest.fixture
def engine():
    return find_installation()


@pytest.mark.engine
def test_a_lopsided_game_is_reported_as_such_and_a_run_resumes_and_merges(engine, tmp_path):
    def run(games, out, **options):
        return scengen.playtest(STRAIT, [LOPSIDED], games=games, rounds=3, out=tmp_path / out, **options)

    first = run(2, "here")
    assert first.summary.favours is None
    with first.results.open("a") as results:
        results.write('{"format":1,"id":"cut off')
    assert run(3, "here").summary.finished == 3
    merged = run(4, "there", merge=[first.results, first.results])
    assert len(merged.results.read_text().splitlines()) == 1
    assert (merged.summary.finished, merged.summary.favours) == (4, "North")
    assert merged.summary.changes["Ford"] >= 1
    assert merged.summary.placed
    assert merged.summary.threats["Bluehaven"][-1] == 1
    assert "Redcastle" not in merged.summary.threats
    assert all(words in merged.report.read_text() for words in ("AI games", "It is lopsided", "<polyline"))


@pytest.mark.engine
def test_a_game_that_runs_out_of_time_is_a_hang_and_never_a_draw(engine, tmp_path):
    played = scengen.playtest(STRAIT, games=1, minutes=0, out=tmp_path)
    assert (played.summary.finished, json.loads(played.results.read_text())["ending"]) == (0, "hang")
    assert "ended in a hang" in " ".join(report_lines(played.summary))


@pytest.mark.engine
def test_two_rule_sets_are_compared_and_a_foreign_file_is_refused(engine, tmp_path):
    gift = variant("add: {events: {gift: {when: round-end, do: [{give: Vale, to: Blue}]}}}")
    options = {"games": 4, "rounds": 1, "ai": "passive", "out": tmp_path}
    played = scengen.playtest(
        STRAIT, [variant("change: {setup: {Vale: {income: 9}}}")], against=gift, **options
    )
    assert (played.summary.favours, played.against.favours) == ("North", "South")
    assert "North is more than noise (Fisher's exact test, p = 0.029)" in " ".join(
        report_lines(played.summary, played.against)
    )
    assert "within noise" in " ".join(report_lines(played.summary, played.summary))
    with pytest.raises(scengen.InputError, match="not the record"):
        scengen.playtest(STRAIT, merge=[STRAIT / "scenario.yaml"], **options)


@pytest.mark.engine
def test_with_passive_players_events_are_held_against_their_chances(engine, tmp_path):
    omen = variant("add: {events: {omen: {roll: 1-2, do: [{money: 1, for: Red}]}}}")
    played = scengen.playtest(STRAIT, [omen], games=30, rounds=2, ai="passive", jobs=1, out=tmp_path)
    summary, page = played.summary, played.report.read_text()
    assert ("Of 1 events" in page, "lopsided" in page, "Never bought" in page) == (True, False, False)
    assert summary.chances == {"Omen": pytest.approx(5 / 9)}
    assert 0 < summary.events["Omen"] < 1
    assert against_the_odds(replace(summary, events={"Omen": 0.6})) == []
    assert against_the_odds(replace(summary, events={"Omen": 0.9})) == ["Omen"]


@pytest.mark.parametrize(("south", "is_level"), [(9, True), (8, False)])
def test_a_game_that_ends_level_counts_for_nobody_and_is_mentioned(south, is_level):
    setting = Setting(game="strait", rules="0", engine="2", ai="fast", rounds=1)
    record = Record(id="a", setting=setting, ending="limit", production=[{"North": 9, "South": south}])
    summary = summarise(load_game(STRAIT).ruleset, setting, [record])
    assert [each.leads for each in summary.sides] == [not is_level, 0]
    assert ("  No one side was ahead in 1 game." in report_lines(summary)) is is_level


def test_the_interval_is_wilsons():
    assert wilson(30, 60) == pytest.approx((0.377, 0.623), abs=0.001)
    assert wilson(0, 10) == pytest.approx((0, 0.278), abs=0.001)


@pytest.mark.engine
def test_the_players_own_settings_are_left_alone(engine, tmp_path, monkeypatch):
    """As on Windows and macOS, Java here keeps its preferences in one place whatever its command line says."""
    (settings := tmp_path / "player").mkdir()
    monkeypatch.setenv("_JAVA_OPTIONS", f"-Djava.util.prefs.userRoot={settings}")
    assert scengen.playtest(STRAIT, games=1, rounds=1, out=tmp_path).summary.finished == 1
    assert list(settings.iterdir()) == []
