"""Output stays as it is unless a change means to alter it. Only the engine tests show that it is right."""

import re
import zipfile

import pytest
from click.testing import CliRunner
from lxml import etree

from scengen.cli import main
from tests.games import COMBINATIONS, PLAIN, STRAIT, built

SMALL_GAMES = {
    "plain": (PLAIN,),
    "every-word": (STRAIT, "arsenal", "neutral-town", "every-word"),
}


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_the_triplea_xml(name, golden):
    game = etree.parse(next(built("triplea", *SMALL_GAMES[name]).glob("map/games/*.xml")))
    (notes,) = game.xpath("//property[@name='notes']")
    notes.getparent().remove(notes)  # the rules text has a snapshot of its own
    text = etree.tostring(game, encoding="unicode").replace("games.strategy.triplea.", "")
    golden(f"{name}.triplea.txt", re.sub(r"\s+(?=<option|</attachment>)", "", text) + "\n")


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_the_vassal_build_file(name, golden):
    with zipfile.ZipFile(built("vassal", *SMALL_GAMES[name])) as module:
        text = module.read("buildFile.xml").decode()
    # The backslashes that nest a piece's traits would make up most of the file.
    golden(f"{name}.vassal.txt", re.sub(r"\\+\t", "\t", text))


@pytest.mark.parametrize(
    ("name", "scenario", "variants"),
    [
        *((name, scenario, variants) for name, (scenario, *variants) in SMALL_GAMES.items()),
        *((f"{scenario}+{variants[-1]}", scenario, variants) for scenario, variants in COMBINATIONS),
    ],
)
def test_the_rules_text(name, scenario, variants, golden):
    options = [word for variant in variants for word in ("--variant", variant)]
    result = CliRunner().invoke(main, ["rules", str(scenario), *options], env={"COLUMNS": "110"})
    assert result.exit_code == 0, result.output
    golden(f"{name}.rules.txt", result.stdout)
