import os
import subprocess
import sys
from pathlib import Path

import pytest

import scengen
from scengen.storage.updates import update_folder
from tests.cli.test_build import edit, snapshot

BUILD = [sys.executable, "-m", "scengen", "build", "strait"]


def visible(folder):
    return {path: data for path, data in snapshot(folder).items() if not path.name.startswith(".")}


def test_a_cached_build_is_the_same_as_a_fresh_one_and_a_damaged_cache_is_made_again(run, monkeypatch):
    def build(cache, out):
        monkeypatch.setenv("SCENGEN_CACHE", cache)
        assert subprocess.run([*BUILD, "--out", out], capture_output=True, check=True).stderr == b""
        return visible(out)

    first = build("cache", "kept")
    edit("strait/scenario.yaml", "Dunes: {owner: Blue, income: 1}", "Dunes: {owner: Red, income: 5}")
    cached = build("cache", "kept")
    assert first != cached == build("empty cache", "fresh")
    for number, entry in enumerate(Path("cache/results").iterdir()):
        entry.write_bytes([b"", entry.read_bytes()[:-1], entry.read_bytes()[:-1] + b"\x55\x55"][number % 3])
    assert build("cache", "mended") == cached


def test_a_full_disk_leaves_the_last_build(run):
    resource = pytest.importorskip("resource")
    run("build", "strait")
    before = visible("build")
    edit("strait/scenario.yaml", "money: 20", "money: 21")
    result = subprocess.run(
        BUILD,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)),
    )
    assert (result.returncode, result.stderr[:6], visible("build")) == (2, b"error:", before)
    assert run("build", "strait").exit_code == 0
    assert visible("build") != before


@pytest.mark.parametrize("step", range(7))
def test_an_interruption_at_any_step_leaves_the_last_files(step, tmp_path, monkeypatch):
    update_folder(tmp_path, {"map/a": b"1", "map/old/b": b"2", "map/same": b"3", "zip": b"4"})
    before, replace, steps = visible(tmp_path), Path.replace, iter(range(100))

    def interrupted(source, target):
        if next(steps) == step:
            raise KeyboardInterrupt
        return replace(source, target)

    newer = {"map/a": b"5", "map/new/c": b"6", "map/same": b"3", "zip": b"7"}
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(Path, "replace", interrupted)
        update_folder(tmp_path, newer)
    assert visible(tmp_path) == before
    update_folder(tmp_path, newer)
    assert visible(tmp_path) == {Path(name): data for name, data in newer.items()}
    assert not (tmp_path / "map/old").exists()


def test_two_builds_at_once_leave_one_whole_build(run):
    Path("other").mkdir()
    Path("other/strait.yaml").write_text(Path("strait/scenario.yaml").read_text().replace("Dunes", "Sands"))
    sources = ["strait", "other/strait.yaml"]
    alone = [
        visible(scengen.build(source, out=f"alone{n}").paths[0].parent) for n, source in enumerate(sources)
    ]
    both = [subprocess.Popen([*BUILD[:-1], source], stdout=subprocess.DEVNULL) for source in sources]
    assert [process.wait() for process in both] == [0, 0]
    assert visible("build/strait") in alone


@pytest.mark.parametrize("mine", ["strait.vmod", "the_strait/map/notes.txt", "the_strait/map/map.properties"])
def test_a_users_file_is_never_replaced_or_removed(mine, run):
    folder = scengen.build("strait").paths[0]
    Path("build/strait/evening.vsav").write_text("saved")
    assert run("build", "strait").exit_code == 0
    (folder.parent / mine.replace("the_strait", folder.name)).write_text("mine")
    before = snapshot("build")
    edit("strait/scenario.yaml", "money: 20", "money: 21")
    assert "would-overwrite" in run("build", "strait").stderr
    assert snapshot("build") == before
    assert before[Path("strait/evening.vsav")] == b"saved"


def test_nothing_depends_on_the_platforms_encoding(run):
    edit("strait/scenario.yaml", "Dunes", "Дюны")
    scengen.build("strait", out="here")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    strict = [sys.executable, "-X", "warn_default_encoding", "-W", "error::EncodingWarning", "-m", "scengen"]
    for words in ("build strait --out there", "query strait reach tank Ford", "publish strait", "new fresh"):
        subprocess.run([*strict, *words.split()], env=ascii_only, check=True, capture_output=True)
    assert visible("here") == visible("there")
