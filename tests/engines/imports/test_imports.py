"""Imported games, with the real engines as judges. Those on published maps need `../shared`."""

import zipfile

import pytest

import scengen
from tests.engines.imports.game_dump import GameDump
from tests.engines.triplea.conftest import triplea  # noqa: F401
from tests.engines.triplea.moves import lot
from tests.engines.vassal.table import Table, is_legal
from tests.games import STRAIT, built

pytestmark = pytest.mark.engine

OVERLAY = """\
format: 1
base: {base}
game: {game}
change:
  units: {{armour: {{cost: 6}}}}
add:
  rules:
    air_bases:
      sizes: {{small: {{cost: 5, capacity: 3}}}}
  setup:
    Germany: {{air_base: small}}
"""


def game_file(folder):
    (found,) = folder.glob("map/games/*.xml")
    return found


def test_our_own_game_comes_back_the_same_and_a_change_is_seen(tmp_path):
    original = built("triplea", STRAIT, "arsenal")
    (imported,) = scengen.import_map(original, tmp_path / "imported")
    (tmp_path / "dear.yaml").write_text("format: 1\nchange: {units: {tank: {cost: 6}}}")
    folders = [
        scengen.build(imported.folder, variants, targets=["triplea"], out=tmp_path / "out").paths[0]
        for variants in ([], [tmp_path / "dear.yaml"])
    ]
    in_place = scengen.build(original, targets=["triplea"], out=tmp_path / "in-place").paths[0]
    first, unimported, same, changed = GameDump(tmp_path).read(
        *map(game_file, (original, in_place, *folders))
    )
    assert len(first) > 500
    assert first == unimported == same != changed


@pytest.fixture
def classic(shared):
    return shared / "real-maps" / "world_war_ii_classic.zip"


def test_an_overlay_adds_air_bases_and_dearer_tanks_to_a_published_map(classic, tmp_path, triplea):  # noqa: F811
    overlay = tmp_path / "airfields.yaml"
    overlay.write_text(OVERLAY.format(base=classic, game="classic"))
    assert len(scengen.diff(overlay)) == 3
    folder, _, module = scengen.build(overlay, targets=["triplea", "vassal"], out=tmp_path / "out").paths
    game = triplea.start(folder)
    game.during("germanPurchase")
    assert (game.offers("Germans")["armour"], game.offers("Germans")["air_base"]) == (6, 5)
    game.during("germanCombatMove")
    assert not game.move(["East Europe", "Karelia S.S.R."], fighter=1)
    assert game.move(["Germany", "East Europe", "Karelia S.S.R."], fighter=1)
    if triplea.is_current:  # 1.9 on Java 17 cannot reload this map even unchanged
        game.reload()

    table = Table(module).new()
    try:
        assert "pays 6" in table.order("Russia", "Buy armour")
        assert not is_legal(table.order("Germany", "Buy armour"))
        assert "not carried" in zipfile.ZipFile(module).read("rules.html").decode()
    finally:
        table.engine.close()


def test_mines_and_cards_run_on_a_published_map(classic, tmp_path, triplea):  # noqa: F811
    variants = [STRAIT.parent / "classic-bindings.yaml", "sea-mines", "event-cards"]
    folder = scengen.build(classic, variants, game="classic", targets=["triplea"], out=tmp_path).paths[0]
    game = triplea.start(folder)
    tanks = game.units("Germany")["armour"]
    game.dice(*lot(1, 23), *lot(1, 31))
    game.during("germanMinesUserActions")
    assert (game.units("Germany")["armour"], game.cash("Germans")) == (tanks + 4, 32 - 6)
    (offer,) = game.actions()
    assert game.act(offer)
    assert game.units("Central Mediteranean Sea Zone")["minefield"] == 1
    assert "minefield" not in game.units("Baltic Sea Zone")
    if triplea.is_current:
        game.during("germanPurchase")
        game.reload(ai="fast")
        game.play_rounds(1)
        assert game.round == 2


def test_new_advances_stand_beside_those_that_a_map_has_by_default(classic, tmp_path, triplea):  # noqa: F811
    variants = [STRAIT.parent / "classic-bindings.yaml"]
    folder = scengen.build(classic, variants, game="classic", targets=["triplea"], out=tmp_path).paths[0]
    game = triplea.start(folder)
    game.during("germanTech")
    game.set_cash("Germans", 40)
    game.dice(*[6] * 8, then=1)
    assert game.research(8)
    game.after("germanEndTurn")
    known = " ".join(game.technologies("Germans")).lower()
    assert ("jet" in known, "better_fighters" in known) == (True, True)
