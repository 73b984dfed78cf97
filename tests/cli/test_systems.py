"""Windows and macOS, with their rules simulated."""

import contextlib
import platform
import plistlib
import re
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

import scengen
from scengen.storage.triplea_folder import maps_folder
from scengen.triplea.engine import installation
from tests.games import STRAIT, variant

KEY = "MAP_FOLDER_OVERRIDE"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def set_on_linux(home, _):
    text = f'<!DOCTYPE map SYSTEM "preferences.dtd"><map><entry key="{KEY}" value="My Käse/maps"/></map>'
    put(home / ".java/.userPrefs/games/strategy/triplea/settings/prefs.xml", text.encode())


def set_on_macos(home, _):
    tree = {"/games/strategy/triplea/": {"settings/": {KEY: "My Käse/maps"}}}
    put(
        home / "Library/Preferences/games.strategy.triplea.plist",
        plistlib.dumps(tree, fmt=plistlib.FMT_BINARY),
    )


def set_on_windows(_, monkeypatch):
    name = "/M/A/P_/F/O/L/D/E/R_/O/V/E/R/R/I/D/E"
    keys = {r"Software\JavaSoft\Prefs\games\strategy\triplea\settings": {name: ("/My /K/u00e4se\\maps", 1)}}
    registry = SimpleNamespace(
        HKEY_CURRENT_USER=keys,
        OpenKey=lambda root, path: contextlib.nullcontext(root[path]),
        QueryValueEx=lambda values, name: values[name],
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)


@pytest.mark.parametrize(
    ("system", "move"), [("Linux", set_on_linux), ("Darwin", set_on_macos), ("Windows", set_on_windows)]
)
def test_a_maps_folder_that_was_moved_in_triplea_is_used_if_it_exists(system, move, home, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: system)
    move(home, monkeypatch)
    assert maps_folder() == home / "triplea/downloadedMaps"
    Path("My Käse/maps").mkdir(parents=True)
    assert maps_folder() == Path("My Käse/maps")


@pytest.mark.parametrize("inside", ["Contents/Resources/app/bin", "Contents/java/app/bin"])
def test_triplea_is_found_in_a_macos_bundle(inside, home, monkeypatch):
    assert Path("/Applications/TripleA.app") in installation.USUAL_PLACES
    (folder := home / "TripleA.app" / inside).mkdir(parents=True)
    with zipfile.ZipFile(folder / "game.jar", "w") as jar:
        jar.writestr(installation.TELLTALES["current"], bytes(8))
    monkeypatch.delenv("SCENGEN_TRIPLEA", raising=False)
    monkeypatch.setattr(installation, "USUAL_PLACES", [home / "TripleA.app"])
    monkeypatch.setattr(installation, "_find_java", lambda _: home)
    assert installation.find_installation().home == folder / "game.jar"


@pytest.mark.parametrize(
    ("map_name", "title", "problem"),
    [("STR_ait", "Other", "is also called"), ("other", None, "also has a game"), ("other", "Other", None)],
)
def test_install_goes_by_the_names_in_map_yml(map_name, title, problem, home):
    own = (scengen.install(STRAIT, maps_folder="first").map_folder / "map.yml").read_text()
    title = title or re.search("game_name: *([^,}\n]*)", own)[1]
    text = f"map_name: {map_name}\ngames:\n- game_name: {title}\n  file_name: a.xml"
    put(home / "maps/download-master/inner/map.yml", text.encode())
    put(home / "maps/broken/map.yml", b"[")
    with pytest.raises(scengen.InputError, match=problem) if problem else contextlib.nullcontext():
        scengen.install(STRAIT, maps_folder="maps")
    assert (home / "maps/strait").exists() is not bool(problem)


def test_every_written_name_suits_windows_and_macos(home):
    units = variant("add: {units: {aux: {domain: land, cost: 2}, Tank!: {domain: land, cost: 9}}}")
    for number in range(8):
        Path(f"a-house-rule-with-a-long-name-{number}.yaml").write_text(f"format: 1\ntitle: Rule {number}")
    scengen.build(STRAIT, [units, *sorted(home.glob("*.yaml"))], out="build")
    paths = [path.relative_to(home).as_posix() for path in (home / "build").rglob("*")]
    assert len({path.casefold() for path in paths}) == len(paths) > 50
    assert [
        path for path in paths if re.search(r'(?i)/(aux|con|nul|prn)(\.|/|$)|[<>:"|?*]|[. ]$', path)
    ] == []
    assert max(map(len, paths)) + len(r"C:\Users\Alexandra\Documents\Games") < 260
