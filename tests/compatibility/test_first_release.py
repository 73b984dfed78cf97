"""Programs and files from release 5800a4e go on working. These tests use the public interface alone."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

import scengen
from tests.compatibility.interface import STORED, facts, run
from tests.engines.triplea.installation import find_installation

MEANINGS = json.loads((STORED / "meanings.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def stored_files(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))
    with zipfile.ZipFile("import.zip") as imported:
        imported.extractall("import")


def holds(now, then):
    """Whether a JSON value has all that an earlier one had. It may have gained keys."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == (pytest.approx(then, abs=1e-4) if isinstance(then, float) else then)


def test_every_public_name_argument_command_flag_and_json_key_is_still_there():
    promised = (STORED / "interface.txt").read_text(encoding="utf-8").splitlines()
    assert len(promised) > 900
    assert sorted(set(promised) - facts()) == []


@pytest.mark.parametrize("games", MEANINGS)
def test_a_stored_game_still_says_all_that_it_said(games):
    found = json.loads(run("diff", *games.split(), "--format", "json"))["differences"]
    assert MEANINGS[games]
    assert [then for then in MEANINGS[games] if not any(holds(now, then) for now in found)] == []


@pytest.mark.parametrize("game", ["starter", "isles", "package.zip", "import", "overlay-package.zip"])
def test_a_stored_game_builds(game):
    assert {path.suffix for path in scengen.build(game).paths} >= {".zip", ".vmod", ".html"}


def test_a_stored_board_is_used_as_it_was_drawn():
    assert scengen.validate("isles").findings == ()
    folder = scengen.build("isles", targets=["triplea"]).paths[0]
    with zipfile.ZipFile("isles.zip") as then:
        for name in ("polygons.txt", "centers.txt", "place.txt"):
            assert (folder / "map" / name).read_bytes() == then.read(f"isles/map/{name}")


def test_a_stored_import_builds_the_map_that_it_came_from():
    folder = scengen.build("import", targets=["triplea"]).paths[0]
    assert scengen.diff("isles.zip", folder) == []
    with zipfile.ZipFile("isles.zip") as then:
        for name in (name for name in then.namelist() if name.endswith(".png")):
            assert (folder / name.removeprefix("isles/")).read_bytes() == then.read(name)


def test_a_folder_that_the_first_release_wrote_is_known_as_ours_until_it_is_edited():
    shutil.copytree("import", "edited")
    Path("edited/units.yaml").write_text("# mine")
    assert scengen.import_map("isles.zip", "import")
    with pytest.raises(scengen.InputError, match="left alone"):
        scengen.import_map("isles.zip", "edited")


@pytest.mark.parametrize("stored", ["package.zip", "isles.zip"])
def test_a_stored_package_or_map_installs(stored):
    assert scengen.validate(scengen.install(stored, maps_folder="maps").map_folder).passes()


def test_a_stored_baseline_accepts_what_it_accepted():
    report = scengen.validate("careless.yaml", baseline="baseline.json")
    assert sorted(each.code for each in report.accepted) == [
        "curly-quotes",
        "isolated-territory",
        "no-victory",
    ]
    assert report.passes(strict=True)


@pytest.mark.engine
def test_stored_playtest_records_still_count():
    """They count where they are merged, although today's XML for the same sources is not the same."""
    then = json.loads(Path("playtest.json").read_text())
    if find_installation().api != "v1_9":
        then["summary"]["setting"]["engine"] = "2"
        Path("games.jsonl").write_text(Path("games.jsonl").read_text().replace('"1.9"', '"2"'))
    words = "playtest isles --games 0 --rounds 3 --merge games.jsonl --format json"
    now = json.loads(run(*words.split()))
    assert now.keys() >= then.keys()
    assert now["summary"]["finished"] == 3
    assert holds(now["summary"], then["summary"])
