"""`scengen rename`."""

import shutil

import pytest

import scengen
from scengen.api.check import checked_game
from scengen.game.loading import load_game
from scengen.storage import together
from tests.board.examples import game_on
from tests.conftest import REPOSITORY
from tests.editing.test_tables import in_tables
from tests.games import PLAIN, STRAIT


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names(scenario):
    rules = load_game(scenario).ruleset
    spaces = rules.map.grid.cities if rules.map.grid else rules.map.spaces
    return [
        (kind, str(name))
        for kind, each in (("space", spaces), ("unit", rules.units), ("power", rules.powers))
        for name in each
    ]


def there_and_back(scenario, project, chosen):
    before = files(project)
    for kind, name in chosen:
        assert scengen.rename(scenario, name, f"New {name}", kind=kind)
    assert {(kind, f"New {name}") for kind, name in chosen} <= set(names(scenario))
    variants = sorted((scenario / "variants").glob("*.yaml"))[:4]
    for variant in ([], variants) if scenario.name == "strait" else ([], *([each] for each in variants)):
        assert [each for each in checked_game(scenario, variant)[1] if each.code == "stale-board"] == []
    for kind, name in reversed(chosen):  # one name's new form may be another's old one
        scengen.rename(scenario, f"New {name}", name, kind=kind)
    assert files(project) == before


def copied(name, project, *, with_maps):
    scenario = shutil.copytree(REPOSITORY / "sources" / name, project / "sources" / name)
    if with_maps and (board := load_game(name).map_folder).parent.name == "maps":
        shutil.copytree(board, project / "maps" / board.name)
    return scenario


BUNDLED = sorted(path.parent.name for path in REPOSITORY.glob("sources/*/scenario.yaml"))


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_every_name_of_a_bundled_game(name, tmp_path):
    scenario = copied(name, tmp_path, with_maps=True)
    there_and_back(scenario, tmp_path, names(scenario))


@pytest.mark.parametrize(
    ("name", "with_maps"), [("road-to-war", False), ("punic-wars", True), ("road-to-war-blocks", False)]
)
def test_a_name_of_each_kind(name, with_maps, tmp_path):
    scenario = copied(name, tmp_path, with_maps=with_maps)
    there_and_back(scenario, tmp_path, list(dict(reversed(names(scenario))).items()))


def test_every_name_of_a_game_with_every_word(tmp_path):
    scenario = shutil.copytree(STRAIT, tmp_path / "strait")
    there_and_back(scenario, tmp_path, names(scenario))


@pytest.mark.parametrize("way", ["picture", "svg"])
def test_the_drawing_follows(way, tmp_path):
    home, _ = game_on(way, tmp_path / way)
    scengen.rename(tmp_path / way, home, "Far Away")
    assert scengen.validate(tmp_path / way).passes(strict=True)
    assert not scengen.draw(tmp_path / way).changes


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_tables_follow(suffix, tmp_path):
    folder = in_tables(PLAIN, tmp_path / "game", suffix)
    before, pairs = files(folder), (("Baltic", "=East, Sea"), ("infantry", "foot"), ("Germany", "Empire"))
    for old, new in pairs:
        scengen.rename(folder, old, new)
    assert {new for _, new in pairs} <= {name for _, name in names(folder)}
    for old, new in pairs:
        scengen.rename(folder, new, old)
    assert not scengen.diff(PLAIN, folder)
    assert suffix == ".xlsx" or files(folder)[folder / "setup.csv"] == before[folder / "setup.csv"]


def test_only_names_change(tmp_path):
    file = shutil.copytree(PLAIN, tmp_path / "game") / "scenario.yaml"
    text = (
        file.read_text()
        .replace("title: Plain", "title: Berlin  # Berlin\ndescription: Berlin")
        .replace("\n", "\r\n")
    )
    file.write_bytes(text.encode("utf-16"))
    scengen.rename(file, "berlin", "Köln: am Rhein")
    head, _, rest = text.partition("calendar")
    assert file.read_bytes().decode("utf-16") == head + "calendar" + rest.replace(
        "Berlin", '"Köln: am Rhein"'
    )


@pytest.mark.parametrize(
    ("old", "new"), [("Berlin", "north-sea"), ("Russia", "Axis"), ("tank", "Infantry"), ("Berlin", " ")]
)
def test_a_name_that_is_taken_is_refused(old, new, tmp_path):
    folder = shutil.copytree(PLAIN, tmp_path / "game")
    before = files(folder)
    with pytest.raises(scengen.InputError, match=r"taken|one line"):
        scengen.rename(folder, old, new)
    assert files(folder) == before


@pytest.mark.parametrize("is_killed", [False, True])
def test_an_interruption_loses_nothing(is_killed, tmp_path, monkeypatch):
    folder = shutil.copytree(STRAIT, tmp_path / "game")
    before, rewrite, written = files(folder), together.rewrite, []

    def failing(path, content):
        written.append(path)
        if len(written) == 2:
            raise KeyboardInterrupt
        rewrite(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(together, "rewrite", failing)
        if is_killed:
            patch.setattr(together, "roll_back", lambda _: None)
        scengen.rename(folder, "Red", "Crimson")
    assert (files(folder) != before) == is_killed
    scengen.rename(folder, "Red", "Crimson")
    scengen.rename(folder, "Crimson", "Red")
    assert files(folder) == before


@pytest.mark.parametrize("journal", ["", "[]", '{"scenario.yaml": 1}', '{"scenario.yaml": [1, 2]}'])
def test_a_damaged_journal_is_a_finding(journal, tmp_path):
    folder = shutil.copytree(STRAIT, tmp_path / "game")
    (folder / together.JOURNAL).write_text(journal)
    with pytest.raises(scengen.InputError, match="is damaged"):
        scengen.rename(folder, "Red", "Crimson")
