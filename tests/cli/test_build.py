import json
import random
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from lxml import etree, html

import scengen
from tests.games import COMBINATIONS, built


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def test_builds_in_separate_processes_give_identical_bytes(run, monkeypatch):
    for seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        words = ["build", "strait", "--variant", "arsenal", "--variant", "sea-mines", "--out", seed]
        subprocess.run([sys.executable, "-m", "scengen", *words], check=True, capture_output=True)
    assert snapshot("1") == snapshot("2")
    assert {path.suffix for path in snapshot("1")} >= {".vmod", ".zip", ".html", ".xml"}


def test_a_schematic_board_is_the_same_in_every_process(run, monkeypatch):
    for seed in ("1", "2", "3"):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        monkeypatch.setenv("SCENGEN_CACHE", f"cache-{seed}")
        words = ["build", "cookbook", "--target", "triplea", "--out", seed]
        subprocess.run([sys.executable, "-m", "scengen", *words], check=True, capture_output=True)
    assert snapshot("1") == snapshot("2") == snapshot("3")


def test_three_faults_give_three_located_messages_and_leave_the_last_build(run):
    assert run("build", "strait").exit_code == 0
    before = snapshot("build")
    edit("strait/scenario.yaml", "  Dunes: {owner", "  Dunse: {owner")
    edit("strait/scenario.yaml", "units: {infantry: 2, artillery: 1}", "units: {infantry: 2, destroyer: 1}")
    edit("strait/scenario.yaml", "money: 20}", "money: 20, money: 21}")
    result = run("build", "strait")
    assert result.exit_code == 1
    assert len(re.findall(r"^error\[.*\n +--> strait/scenario.yaml:\d+:\d+", result.stderr, re.M)) == 3
    assert 'did you mean "Dunes"' in result.stderr
    assert snapshot("build") == before


def test_an_unknown_scenario_is_a_usage_error_with_the_nearest_name(run):
    result = run("build", "world-tactic")
    assert (result.exit_code, "world-tactics" in result.stderr) == (2, True)


def test_a_users_text_stays_text_in_every_output(run):
    hostile = "<b>R&D</b> $x$ {1+1} 'q' \\"
    edit("strait/scenario.yaml", "title: The Strait", f"title: {json.dumps(hostile)}")
    edit("strait/scenario.yaml", "  north-wins:\n", f"  north-wins:\n    title: {json.dumps(hostile)}\n")
    folder, _, module, rulebook = scengen.build("strait").paths
    assert etree.parse(next(folder.glob("map/games/*.xml"))).find("info").get("name") == hostile
    assert hostile in html.parse(rulebook).findtext(".//title")
    assert "<b>R" not in (folder / "map" / "notifications.properties").read_text()
    assert "$x$" not in zipfile.ZipFile(module).read("buildFile.xml").decode()
    assert scengen.validate(folder, module).passes(strict=True)


@pytest.mark.parametrize("seed", range(40))
def test_a_damaged_source_gives_findings_and_never_a_traceback(run, seed):
    chance = random.Random(seed)
    text = Path("strait/scenario.yaml").read_text(encoding="utf-8")
    word = chance.choice(list(re.finditer(r"[\w-]+", text)))
    damage = chance.choice(["", "0", "-1", "[]", "{}", "null", "true", "é", "Ford", "tank", "99999", "*a"])
    Path("strait/scenario.yaml").write_text(
        text[: word.start()] + damage + text[word.end() :], encoding="utf-8"
    )
    result = run("rules", "strait")
    assert result.exit_code == 0 or (result.exit_code == 1 and "help: " in result.stderr)


@pytest.mark.parametrize(("scenario", "variants"), COMBINATIONS)
def test_all_that_ships_is_clean_under_strict_and_so_is_what_it_builds(scenario, variants):
    reports = [scengen.validate(scenario, variants=variants)]
    reports += [scengen.validate(built(target, scenario, *variants)) for target in ("triplea", "vassal")]
    assert [f.message for report in reports for f in report.findings if f.severity != "note"] == []


def test_the_rulebook_has_a_users_card_and_says_what_each_engine_leaves_to_players(run):
    card = "{title: Windfall, do: [{money: 7, for: Blue}, {manual: Shake hands.}]}"
    Path("luck.yaml").write_text(f"format: 1\nadd: {{decks: {{Luck: {{cards: {{windfall: {card}}}}}}}}}")
    (rulebook,) = scengen.build("strait", ["luck.yaml"], targets=["rulebook"]).paths
    text = html.parse(rulebook).getroot().text_content()
    assert all(words in text for words in ("Windfall", "Shake hands.", "players apply it"))
    assert not re.search(r'(src|href)="(?!data:|#)', rulebook.read_text(encoding="utf-8"))


def test_rules_and_queries_answer_as_json(run):
    rules = json.loads(run("rules", "strait", "--format", "json").stdout)
    assert "air-base.capacity" in json.dumps(rules)
    launch = run("query", "advanced-europe-1941", "launch", "North Italy").stdout
    assert "SZ 27" in launch
    assert "Bluehaven" in run("query", "strait", "defenders", "Ford").stdout
    assert "Bluehaven" not in run("query", "strait", "defenders", "Vale").stdout
    assert "Marches" in run("query", "strait", "route", "Redcastle", "Ford").stdout
    assert "Ford" not in run("query", "strait", "reach", "infantry", "Redcastle").stdout


def test_variants_that_clash_are_both_named(run):
    for name, cost in (("cheap", 4), ("dear", 6)):
        Path(f"{name}.yaml").write_text(f"format: 1\nchange: {{units: {{tank: {{cost: {cost}}}}}}}")
    result = run("build", "strait", "--variant", "cheap.yaml", "--variant", "dear.yaml")
    assert result.exit_code == 1
    assert "cheap.yaml" in result.stderr
    assert "dear.yaml" in result.stderr


def test_missing_bindings_are_listed(run):
    result = run("build", "strait", "--variant", "event-cards")
    assert result.exit_code == 1
    assert all(role in result.stderr for role in ("bind", "Berlin", "Solomon Sea"))
