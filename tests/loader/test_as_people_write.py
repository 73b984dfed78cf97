"""Sources as people write and save them."""

import codecs
import shutil

import pytest

import scengen
from scengen.model.calendar import Calendar
from scengen.storage.text import read_source
from tests.findings.cases import BASES

GAME = BASES["game"]["scenario.yaml"]
CHEAP = "format: 1\nchange: {units: {foot: {cost: 2}}}\n"
HEXES = "format: 1\nhexes: {columns: 2, rows: 2}\n"


@pytest.fixture
def save(tmp_path):
    def folder_with(content, folder="game", name="scenario.yaml"):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / folder

    return folder_with


def found(folder, code):
    return [each for each in scengen.validate(folder).findings if each.code == code]


@pytest.mark.parametrize(
    "words", ["Ford", "Dünes", "½", "Köln ½ × 2°", "© ™ §§ ±", "Москва", "東京", "─────"]
)
def test_bytes_become_the_text_that_was_saved(words, tmp_path):
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    encodings += ["cp1252"] * (words.encode("cp1252", "ignore").decode("cp1252") == words)
    for text in (f"title: {words}\n", f"# {words * 5}\n{GAME}"):
        for encoding in encodings:
            (tmp_path / "file").write_bytes(text.encode(encoding))
            assert read_source(tmp_path / "file").text == text, encoding


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (GAME.replace("Ford", "Лес").encode("cp1251"), 5),
        (GAME.replace("Ford", "Köln").encode() + "# it’s\n".encode("cp1252"), GAME.count("\n") + 1),
        (codecs.BOM_UTF8 + GAME.replace("Ford", "Köln").encode("cp1252"), 5),
    ],
    ids=["Windows-1251", "one line of Windows-1252", "a false mark"],
)
def test_a_file_that_is_not_unicode_opens_with_a_warning_at_its_first_such_line(content, line, save):
    report = scengen.validate(save(content))
    (warning,) = (each for each in report.findings if each.code == "not-utf8")
    assert (report.passes(), warning.at.line) == (True, line)
    assert "Windows-1252" in warning.message
    assert "UTF-8" in warning.help


@pytest.mark.parametrize(
    ("start", "dates"),
    [
        ("Spring -218", ["Spring 218 BC", "Spring 217 BC"]),
        ("Spring 218 BC", ["Spring 218 BC", "Spring 217 BC"]),
        ("spring 218 b.c.e.", ["Spring 218 BC", "Spring 217 BC"]),
        ("Spring 1 BC", ["Spring 1 BC", "Spring 1 AD"]),
        ("Spring-1941", ["Spring 1941", "Spring 1942"]),
    ],
)
def test_years_before_the_era_count_down(start, dates):
    calendar = Calendar(start=start)
    assert [calendar.meaning().date_of(number) for number in (1, 5)] == dates
    assert [calendar.round_of(date) for date in dates] == [1, 5]


@pytest.mark.parametrize("null", ["null", "Null", "NULL", "~"])
@pytest.mark.parametrize(
    ("old", "with_null", "without"),
    [
        ("Deep: {}", "Deep: {}", "Deep:"),
        ("capital: Hill,", "capital: {},", ""),
        ("Ford: {income: 2}", "Ford: {{income: 2, owner: {0}, units: {0}}}", "Ford: {income: 2}"),
        ("title: Example", "title: Example\ndescription: {0}\nrules: {0}", "title: Example"),
    ],
)
def test_null_is_an_empty_entry(null, old, with_null, without, save):
    written = save(GAME.replace(old, with_null.format(null)))
    assert scengen.diff(written, save(GAME.replace(old, without), "plain")) == []


def test_a_power_may_be_called_null(save):
    named = save(GAME.replace("Red", "null").replace("income: 2", "income: 2, owner: null"), "owned")
    assert len(scengen.diff(save(GAME.replace("Red", "null")), named)) == 1


@pytest.mark.parametrize(
    ("title", "is_cut_short"),
    [
        ("Scenario #2", True),
        ("The #one war", True),
        ("Scenario # 2", True),
        ("'Scenario #2'", False),
        ("Scenario#2", False),
        ("Scenario  # a working title", False),
    ],
)
def test_a_hash_that_cuts_a_title_short_is_pointed_out(title, is_cut_short, save):
    warnings = found(save(GAME.replace("Example", title)), "hash-starts-comment")
    assert [each.help for each in warnings] == [f'put it in quotes: "{title}"'] * is_cut_short


@pytest.mark.parametrize("name", ["Ford", "Red", "foot", "West", "west-wins"])
def test_a_name_that_starts_with_a_dollar_keeps_it(name, save):
    folder = save(GAME.replace(name, f"${name}"))
    assert scengen.validate(folder).passes()
    changes = scengen.diff(save(GAME, "plain"), folder)
    assert any(f"${name}" in f"{each.path} {each.new}" for each in changes)


@pytest.mark.parametrize("by_name", [True, False])
def test_a_variant_beside_its_scenario_applies_only_when_asked_for(by_name, save):
    save(GAME)
    folder = save(CHEAP, name="cheap.yaml")
    assert scengen.diff(save(GAME, "plain"), folder) == []
    changes = scengen.diff(folder, variants=["cheap" if by_name else folder / "cheap.yaml"])
    assert [each.text for each in changes] == ["foot costs 2, was 3"]


def test_a_package_holds_the_variant_that_lay_beside_its_scenario(save, tmp_path):
    save(GAME)
    folder = save(CHEAP, name="cheap.yaml")
    release = scengen.publish(folder, ["cheap"], out=tmp_path / "out")
    (package,) = (path for path in release.paths if path.name.endswith("source.zip"))
    shutil.rmtree(folder)
    assert [each.text for each in scengen.diff(save(GAME, "plain"), package)] == ["foot costs 2, was 3"]


@pytest.mark.parametrize("named", ["", "scenario.yaml", "drawing.yaml", "map.yaml"])
def test_the_first_drawing_writes_the_map(named, save):
    save("format: 1\ntitle: G\nmap: map.yaml\n")
    folder = save(HEXES, name="drawing.yaml")
    assert scengen.draw(folder / named, write=True).territories == 4
    assert "B2" in (folder / "map.yaml").read_text()


@pytest.mark.parametrize("has_digest", [True, False])
def test_a_board_is_stale_from_a_change_of_its_drawing_until_it_is_drawn_again(has_digest, save):
    folder = save(HEXES, name="drawing.yaml")
    shapes = scengen.draw(folder, write=True).shapes_file
    if not has_digest:
        lines = shapes.read_text().splitlines()
        shapes.write_text("\n".join(line for line in lines if "drawn_from" not in line))
    save(f"# A comment is no change.\n{HEXES}".replace("\n", "\r\n"), name="drawing.yaml")
    assert not found(folder / "map.yaml", "stale-board")
    save(HEXES.replace("2}", "2, names: {Hill: A1}}"), name="drawing.yaml")
    assert found(folder / "map.yaml", "stale-board")
    scengen.draw(folder, write=True)
    assert not found(folder / "map.yaml", "stale-board")


def test_a_build_warns_when_the_file_of_outlines_has_changed(save, tmp_path):
    save("format: 1\ntitle: G\nmap: map.yaml\npowers: {Red: {side: West}, Blue: {side: East}}\n")
    save("setup: {Hill: {owner: Red}, Bay: {forces: {Blue: {destroyer: 1}}}}", name="setup.yaml")
    for name in ("board.svg", "drawing.yaml"):
        folder = save(BASES["svg"][name], name=name)
    scengen.draw(folder, write=True)

    def is_stale():
        built = scengen.build(folder, targets=["triplea"], out=tmp_path / "out")
        return "stale-board" in [each.code for each in built.findings]

    assert not is_stale()
    save(BASES["svg"]["board.svg"].replace('x="20"', 'x="19"'), name="board.svg")
    assert is_stale()


def test_a_first_unit_of_ones_own_keeps_the_standard_ones_or_says_how_to(tmp_path):
    scengen.new(tmp_path / "fresh")
    source = tmp_path / "fresh" / "scenario.yaml"
    (tmp_path / "fresh" / "more.yaml").write_text("units: {marine: {based_on: infantry, cost: 4}}")
    assert scengen.validate(source.parent).passes()
    source.write_text(source.read_text().replace("standard_units: true", ""))
    remedies = {each.help for each in found(source.parent, "unknown-name")}
    assert remedies == {"to keep the standard units beside your own, add the line `standard_units: true`"}
