import zipfile
from pathlib import Path

import pytest

import scengen
from tests.cli.test_build import snapshot

DEAR = "format: 1\nbase: {base}\nchange: {{units: {{tank: {{cost: 6}}}}}}\n"


def package_of(release):
    return next(path for path in release.paths if "source" in path.name)


def test_a_release_is_reproducible_and_its_sources_build_the_same_bytes_elsewhere(run):
    first, second = (scengen.publish("strait", ["arsenal"], out=out) for out in ("one", "two"))
    assert snapshot(first.folder) == snapshot(second.folder)
    ours = scengen.build("strait", ["arsenal"], out="ours")
    zipfile.ZipFile(package_of(first)).extractall("elsewhere")
    Path("strait").rename("gone")
    (unpacked,) = Path("elsewhere").iterdir()
    theirs = scengen.build(unpacked, out="theirs")
    assert (theirs.name, snapshot("theirs")) == (ours.name, snapshot("ours"))

    Path("dear.yaml").write_text(DEAR.format(base=unpacked))
    assert [change.text for change in scengen.diff(unpacked, "dear.yaml")] == ["tank costs 6, was 5"]


def test_a_package_that_was_damaged_in_the_cache_is_unpacked_again(run, monkeypatch):
    monkeypatch.setenv("SCENGEN_CACHE", str(Path("cache").absolute()))
    package = package_of(scengen.publish("strait"))
    assert scengen.diff("strait", package) == []
    (unpacked,) = Path("cache").rglob("scenario.yaml")
    whole = unpacked.read_text(encoding="utf-8")
    unpacked.write_text(whole[: len(whole) // 2], encoding="utf-8")
    assert scengen.diff("strait", package) == []


def test_a_scenario_with_errors_is_not_published(run):
    Path("bad.yaml").write_text("format: 1\nchange: {units: {tnak: {cost: 6}}}")
    assert run("publish", "strait", "--variant", "bad.yaml").exit_code == 1
    assert not Path("build").exists()


def test_install_replaces_only_its_own_map(run):
    scengen.install("strait", maps_folder="maps")
    (installed,) = (path for path in Path("maps").iterdir() if not path.name.startswith("."))
    scengen.install("strait", maps_folder="maps")
    Path("other", installed.name).mkdir(parents=True)
    Path("other", installed.name, "mine.txt").write_text("mine")
    with pytest.raises(scengen.InputError):
        scengen.install("strait", maps_folder="other")
    assert snapshot(Path("other", installed.name)) == {Path("mine.txt"): b"mine"}


@pytest.mark.parametrize("command", [("import", "--out", "out"), ("validate",), ("build",), ("install",)])
def test_an_archive_that_leads_out_of_its_folder_is_refused(run, command):
    with zipfile.ZipFile("bad.zip", "w") as archive:
        archive.writestr("map/games/game.xml", "<game/>")
        archive.writestr("../escaped.txt", "")
    result = run(command[0], "bad.zip", *command[1:])
    assert result.exit_code == 1
    assert "../escaped.txt" in result.output
    assert not Path("../escaped.txt").exists()


def test_a_package_that_reaches_outside_itself_is_refused(run):
    release = scengen.publish("strait")
    with zipfile.ZipFile(package_of(release)) as good, zipfile.ZipFile("bad.zip", "w") as bad:
        for name in good.namelist():
            is_scenario = name.endswith("scenario.yaml")
            bad.writestr(
                name, f"format: 1\ntitle: T\nmap: {Path.cwd()}/strait\n" if is_scenario else good.read(name)
            )
    result = run("build", "bad.zip")
    assert result.exit_code == 1
    assert "outside" in result.stderr


def test_our_own_map_imports_and_takes_an_overlay(run):
    folder = scengen.build("strait", targets=["triplea"]).paths[0]
    original = snapshot(folder)
    assert run("import", folder, "--out", "imported").exit_code == 0
    again = scengen.build("imported", out="again")
    assert (scengen.diff(folder, again.paths[0]), snapshot(folder)) == ([], original)
    Path("dear.yaml").write_text(DEAR.format(base=folder))
    result = run("diff", "dear.yaml")
    assert (result.exit_code, result.stdout) == (1, "tank costs 6, was 5\n")
    assert scengen.publish("dear.yaml").overlay_only
