"""The set-up, units and borders as spreadsheets."""

import csv
import io
import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import scengen
from scengen.diagnostics.text import render
from scengen.loader.cells import csv_bytes, readings, xlsx_bytes
from tests.conftest import REPOSITORY
from tests.games import PLAIN

EUROPE = "advanced-europe-1941"


def in_tables(scenario, folder, suffix, board=None):
    """A copy of a scenario that reads all three tables from files."""
    shutil.copytree(scenario, folder)
    own = {}
    for file in folder.glob("*.yaml"):
        own |= yaml.load(file.read_bytes(), yaml.BaseLoader)
        file.unlink()
    own["map"] = yaml.load(board.read_bytes(), yaml.BaseLoader) if board else own["map"]
    for section in ("territories", "sea_zones"):
        del own["map"][section]
    for table, home in (("setup", own), ("units", own), ("borders", own["map"])):
        home[table] = scengen.export(scenario, table, out=folder / f"{table}{suffix}").name
    (folder / "scenario.yaml").write_text(yaml.safe_dump(own, sort_keys=False), encoding="utf-8")
    return folder


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_europes_tables_go_out_and_back(suffix, tmp_path):
    folder = in_tables(
        REPOSITORY / "sources" / EUROPE, tmp_path / "game", suffix, REPOSITORY / "maps/europe/map.yaml"
    )
    assert not scengen.diff(EUROPE, folder)
    if office := shutil.which("soffice"):
        resave = [
            office,
            f"-env:UserInstallation={(tmp_path / 'home').as_uri()}",
            "--headless",
            "--convert-to",
            "xlsx",
        ]
        files = list(folder.glob("*.xlsx"))
        subprocess.run(
            [*resave, "--outdir", tmp_path / "resaved", *files], check=True, capture_output=True
        ) if files else None
        for file in files:
            shutil.copy(tmp_path / "resaved" / file.name, file)
        assert not scengen.diff(EUROPE, folder)


def rewritten(rows, **options):
    stream = io.StringIO()
    csv.writer(stream, **options).writerows(rows)
    return stream.getvalue()


def decimals(rows, mark):
    return [[f"{cell}{mark}0" if cell.isdecimal() else cell for cell in row] for row in rows]


SAVED_FORMS = {
    "semicolons and decimal commas": lambda rows: rewritten(decimals(rows, ","), delimiter=";").encode(
        "cp1252"
    ),
    "tabs in UTF-16": lambda rows: rewritten(rows, delimiter="\t").encode("utf-16"),
    "all in quotes": lambda rows: rewritten(decimals(rows, "."), quoting=csv.QUOTE_ALL).encode(),
    "capitals": lambda rows: rewritten([[cell.upper() for cell in rows[0]], *rows[1:]]).encode(),
    "a title and empty rows": lambda rows: rewritten(
        [["My game", ""], [], rows[0], ["", ""], *rows[1:], []]
    ).encode(),
    "the scientific format": lambda rows: rewritten(
        [[f"{int(cell):.2E}" if cell.isdigit() else cell for cell in row] for row in rows]
    ).encode(),
    "a hint for Excel": lambda rows: ("sep=;\n" + rewritten(rows, delimiter=";")).encode(),
    "notes, and columns in another order": lambda rows: (
        rewritten(["Notes", *row[::-1]] for row in rows[:1]).encode()
        + rewritten(["check this", *row[::-1]] for row in rows[1:]).encode()
    ),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_table_as_people_save_it_gives_the_same_game(form, tmp_path):
    folder = in_tables(PLAIN, tmp_path / "game", ".csv")
    for file in folder.glob("*.csv"):
        file.write_bytes(
            SAVED_FORMS[form](list(csv.reader(io.StringIO(file.read_text(encoding="utf-8-sig")))))
        )
    assert not scengen.diff(PLAIN, folder)


@pytest.mark.parametrize(
    ("cell", "value", "message"),
    [
        ("C3", "two", "whole number"),
        ("B2", "Germny", 'did you mean "Germany"'),
        ("C4", "=1+1", "whole number"),
        ("C2", 1.5, "whole"),
    ],
)
def test_an_error_names_its_sheet_row_and_column(cell, value, message, tmp_path):
    folder = in_tables(PLAIN, tmp_path / "game", ".xlsx")
    book = openpyxl.load_workbook(folder / "setup.xlsx")
    book["setup"][cell] = value
    book.create_sheet("Ideas", 0).append(["Name", "Thought"])
    book.save(folder / "setup.xlsx")
    report = render(scengen.validate(folder).findings)
    assert f'setup.xlsx, sheet "setup", row {cell[1]}, column {cell[0]}' in report
    assert message in report


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Owner,Income\nGermany,3\n", "no row has the headings"),
        ("Space,Income,income\nBerlin,3,4\n", "two columns"),
        ("Space,Income\nBerlin,3\nberlin,4\n", "in row 2 already"),
        ("Space,Income\n,3\n", "has no Space"),
        ("Space,Income\n" + "Berlin\n" * 20_001, "more than 20,000 rows"),
    ],
    ids=range(5),
)
def test_a_table_that_is_unclear_is_refused(content, message, tmp_path):
    folder = in_tables(PLAIN, tmp_path / "game", ".csv")
    (folder / "setup.csv").write_text(content)
    assert message in render(scengen.validate(folder).findings)


CELLS = st.text("=+-@'\",;1a é", min_size=1, max_size=6).map(str.strip).filter(bool)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.lists(CELLS, min_size=1, max_size=3), min_size=1, max_size=3))
def test_any_text_comes_back_as_text(tmp_path_factory, rows):
    folder = tmp_path_factory.mktemp("cells")
    (folder / "t.csv").write_bytes(csv_bytes(rows))
    (folder / "t.xlsx").write_bytes(xlsx_bytes("t", rows))
    assert readings(folder / "t.csv")[0].rows == readings(folder / "t.xlsx")[0].rows == rows
    written = csv.reader(io.StringIO((folder / "t.csv").read_text(encoding="utf-8-sig")))
    assert not any(cell.startswith(("=", "+", "@")) for row in written for cell in row)
    assert not any(
        cell.data_type == "f" for row in openpyxl.load_workbook(folder / "t.xlsx").active for cell in row
    )


def test_an_export_does_not_replace_a_file_unasked(tmp_path):
    (out := tmp_path / "setup.csv").write_text("mine")
    with pytest.raises(scengen.InputError):
        scengen.export(PLAIN, "setup", out=out)
    assert out.read_text() == "mine"
    assert "Berlin" in scengen.export(PLAIN, "setup", out=out, overwrite=True).read_text(encoding="utf-8")


def test_a_published_package_has_its_tables(tmp_path):
    folder = in_tables(PLAIN, tmp_path / "game", ".csv")
    scengen.publish(folder, out=tmp_path / "out")
    (package,) = Path(tmp_path / "out").rglob("*source*.zip")
    assert not scengen.diff(PLAIN, package)
