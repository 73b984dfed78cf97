"""Files as people save them give the same game as the clean file, or a message that names the cause."""

import codecs
import re
import shutil

import pytest

import scengen
from scengen.game.loading import load_game
from tests.games import STRAIT, built

CLEAN = (STRAIT / "scenario.yaml").read_text(encoding="utf-8").replace("Dunes", "Dünes")
SAME = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "trailing spaces and tabs": CLEAN.replace("\n", " \n").replace("} \n", "}\t\n"),
    "defense": CLEAN.replace("defence", "defense"),
    "letter case": CLEAN.replace("owner: Red", "Owner: RED").replace("[Dünes]", "[DÜNES]"),
    "decomposed accents": CLEAN.replace("[Dünes]", "[Du\u0308nes]"),
    "anchors": CLEAN.replace("{infantry: 2}}}", "&two {infantry: 2}}}").replace(
        "units: {infantry: 2}}", "units: *two}"
    ),
}


def saved(folder, content, name="scenario.yaml"):
    folder.mkdir(parents=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def meaning(folder):
    return load_game(folder).scenario.model_dump()


@pytest.mark.parametrize("form", SAME)
def test_a_source_reads_the_same(form, tmp_path):
    assert SAME[form] != CLEAN
    folder = saved(tmp_path / "My Gämes" / "a game", SAME[form], "Scenario.YML")
    assert meaning(folder) == meaning(saved(tmp_path / "clean", CLEAN))


@pytest.mark.parametrize("name", ["NO", "1914", "null", "1e3", "010", "Москва"])
def test_a_name_is_never_a_value(name, tmp_path):
    game = load_game(saved(tmp_path / "game", CLEAN.replace("Marches", name))).ruleset
    assert (game.owner(name), name in game.graph.neighbours("Ford")) == ("Red", True)


@pytest.mark.parametrize(("name", "unprintable"), [("Łódź-Москва", []), ("東京", [("東京",)])])
def test_letters_that_the_board_cannot_print_are_pointed_out(name, unprintable, tmp_path):
    report = scengen.validate(saved(tmp_path / "game", CLEAN.replace("Marches", name)))
    assert [each.subjects for each in report.findings if each.code == "unprintable-name"] == unprintable


@pytest.mark.parametrize("count", [50, 51])
def test_a_script_repeats_at_most_fifty_times(count, tmp_path):
    event = f"\nevents:\n  purge: {{times: {count}, do: [{{remove: {count}, for: Red}}]}}"
    folder = saved(tmp_path / "game", CLEAN.replace("\nevents:", event))
    if count == 50:
        assert scengen.build(folder, out=tmp_path / "out").paths
    else:
        assert sum("50" in each.message + each.help for each in scengen.validate(folder).findings) == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\n  Red:", "\n\tRed:", "tab"),
        ("The Strait", "“The Strait”", "curly"),
        ("owner: Red", "owner: ‘Red’", "curly"),
    ],
)
def test_what_cannot_be_read_the_same_has_its_cause_named(old, new, cause, tmp_path):
    report = scengen.validate(saved(tmp_path / "game", CLEAN.replace(old, new, 1)))
    line = CLEAN.partition(old)[0].count("\n") + 1 + old.count("\n")
    assert not report.passes(strict=True)
    assert any(cause in each.message and each.at.line == line for each in report.findings)


@pytest.mark.parametrize("file", ["games/the-strait.xml", "polygons.txt", "centers.txt", "map.properties"])
@pytest.mark.parametrize("form", ["CRLF", "trailing spaces", "byte order mark", "UTF-16"])
def test_a_triplea_file_reads_the_same_or_its_encoding_is_named(file, form, tmp_path):
    def findings(folder):
        return {(each.code, each.subjects) for each in scengen.validate(folder).findings}

    clean = built("triplea", STRAIT)
    path = shutil.copytree(clean, tmp_path / "my maps" / clean.name) / "map" / file
    data = path.read_bytes()
    forms = {
        "CRLF": data.replace(b"\n", b"\r\n"),
        "trailing spaces": re.sub(rb"([>)])\n", rb"\1 \t\n", data) + b"\n",
        "byte order mark": codecs.BOM_UTF8 + data,
        "UTF-16": data.decode().encode("utf-16"),
    }
    path.write_bytes(forms[form])
    engine_misreads = form in ("byte order mark", "UTF-16") and not file.endswith(".xml")
    expected = findings(clean) | ({("wrong-encoding", ())} if engine_misreads else set())
    assert findings(tmp_path / "my maps" / clean.name) == expected
