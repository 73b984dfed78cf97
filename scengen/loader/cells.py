"""The cells of a CSV or XLSX file, in and out."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from scengen.diagnostics import Fault, InputError, Severity, SourceFile, Span
from scengen.diagnostics.spans import CELL_MARK
from scengen.loader.nodes import Text
from scengen.storage.text import read_source

SUFFIXES = (".csv", ".tsv", ".xlsx")
MOST_ROWS, MOST_COLUMNS, LARGEST_WORKBOOK = 20_000, 500, 32 * 2**20
SEPARATORS = ",;\t|"
BAD_TABLE = Fault(
    "bad-table",
    Severity.ERROR,
    """A spreadsheet cannot be read as a set-up, as units or as borders.

    Start from what `scengen export` writes. The header is the first row with a column `Space` or `Unit`, and a title
    may stand above it. A table has at most 20,000 rows and 500 columns, and a workbook unpacks to at most 32 MB.""",
)
# A spreadsheet would run such a cell of a CSV file as a formula, so it is written with an apostrophe first.
_LIKE_A_FORMULA = re.compile(r"'*(?:[=+@]|-(?![0-9]+$))")


@dataclass(frozen=True)
class Sheet:
    name: str
    separator: str
    rows: list[list[str]]

    def located(self, file: SourceFile) -> list[list[Text]]:
        shown = [[re.sub(r"[\x00-\x1f¦]", " ", cell) for cell in row] for row in self.rows]
        source = replace(file, text="\n".join(map(CELL_MARK.join, shown)), sheet=self.name)
        return [
            [
                Text(cell, Span(source, number, start, max(1, len(cell))))
                for cell, start in zip(
                    row, accumulate((len(each) + len(CELL_MARK) for each in row), initial=1), strict=False
                )
            ]
            for number, row in enumerate(self.rows, 1)
        ]


def bad_table(message: str, at: Span, remedy: str) -> InputError:
    return InputError([BAD_TABLE.found(message, at=at, help=remedy)])


def readings(path: Path) -> list[Sheet]:
    """Each sheet of a workbook, or a text file as each separator would split it. Raises `InputError`."""
    at = Span(SourceFile.at(path))
    try:
        if path.suffix.lower() == ".xlsx":
            sheets = list(_worksheets(path, at))
        else:
            text = read_source(path).text
            sheets = [
                Sheet("", mark, [list(map(from_csv, row)) for row in _split(text, mark)])
                for mark in SEPARATORS
            ]
    except InputError:
        raise
    except Exception as error:  # the library has no error of its own for a damaged workbook
        raise bad_table(f"{path.name} cannot be read: {error}", at, "save it again, as CSV or XLSX") from None
    if any(
        len(each.rows) > MOST_ROWS or max(map(len, each.rows), default=0) > MOST_COLUMNS for each in sheets
    ):
        raise bad_table(f"{path.name} has more than 20,000 rows or 500 columns", at, "delete the rest")
    return sheets


def from_csv(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def for_csv(cell: str | int) -> str:
    return f"'{cell}" if _LIKE_A_FORMULA.match(str(cell)) else str(cell)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for row in islice(reader, MOST_ROWS + 1):
        yield _trimmed(row)


def _trimmed(row: list[str]) -> list[str]:
    while row and not row[-1].strip():
        row.pop()
    return row


def _worksheets(path: Path, at: Span) -> Iterator[Sheet]:
    import openpyxl  # slow to import

    with zipfile.ZipFile(path) as archive:
        if sum(each.file_size for each in archive.infolist()) > LARGEST_WORKBOOK:
            raise bad_table(
                f"{path.name} unpacks to more than 32 MB", at, "put this table in a workbook of its own"
            )
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=cached)
        for cached in (True, False)
    )
    for shown, written in zip(values.worksheets, formulas.worksheets, strict=True):
        for each in (shown, written):
            each.reset_dimensions()  # some programs state them wrongly
        pairs = islice(zip(shown.iter_rows(), written.iter_rows(), strict=True), MOST_ROWS + 1)
        yield Sheet(
            shown.title, "", [_trimmed([_text(*cell) for cell in zip(*pair, strict=True)]) for pair in pairs]
        )


def _text(shown: Any, written: Any) -> str:
    """A formula that was never worked out stays as it is written, and so is refused where it stands."""
    value = written.value if shown.value is None and shown.data_type == "n" else shown.value
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value).strip()


def csv_bytes(rows: Sequence[Sequence[str | int]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    stream = io.StringIO(newline="")
    csv.writer(stream).writerows(map(for_csv, row) for row in rows)
    return stream.getvalue().encode("utf-8-sig")


def xlsx_bytes(title: str, rows: Sequence[Sequence[str | int]]) -> bytes:
    import openpyxl
    from openpyxl.styles import Font

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for row in rows:
        sheet.append([None if cell == "" else cell for cell in row])
    for column in sheet.iter_cols():
        column[0].font = Font(bold=True)
        width = min(40, 2 + max(len(str(cell.value or "")) for cell in column))
        sheet.column_dimensions[column[0].coordinate.rstrip("1")].width = width
        for cell in (each for each in column if isinstance(each.value, str)):
            cell.data_type, cell.quotePrefix = "s", bool(_LIKE_A_FORMULA.match(str(cell.value)))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
