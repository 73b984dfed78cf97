import zipfile

import pytest
from lxml import etree, html

import scengen
from tests.robustness.random_games import RandomGame


def errors(*paths):
    return [
        (each.code, each.message) for each in scengen.validate(*paths).findings if each.severity == "error"
    ]


def contents(folder):
    """Each element of the game, in no order, and without the attribute that says only what is the default."""
    root = etree.parse(next(folder.glob("map/games/*.xml")))
    return sorted(
        (each.tag, sorted(set(each.items()) - {("water", "false")})) for each in root.iter(etree.Element)
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_random_game_builds_passes_both_validators_and_survives_import(seed, tmp_path):
    game = RandomGame(seed)
    folder, archive, module, rulebook = scengen.build(
        game.write(tmp_path / "a game"), out=tmp_path / "out"
    ).paths
    assert errors(folder, module) == []

    page = html.parse(rulebook, html.HTMLParser(encoding="utf-8")).getroot()
    assert all(name in page.text_content() for name in (*game.owners, *game.powers))
    for packed in (archive, module):
        names = zipfile.ZipFile(packed).namelist()
        assert len({name.casefold() for name in names}) == len(names)
        assert all(name.isascii() and not set(name) & set('<>:"\\|?*') for name in names)

    (imported,) = scengen.import_map(archive, tmp_path / "imported")
    again = scengen.build(imported.folder, targets=["triplea"], out=tmp_path / "again").paths[0]
    assert contents(again) == contents(folder)
