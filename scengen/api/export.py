"""One of a game's tables as a spreadsheet."""

from collections.abc import Iterable
from pathlib import Path

from scengen.api.check import checked_game
from scengen.diagnostics import NotFoundError, suggest
from scengen.loader.cells import csv_bytes, xlsx_bytes
from scengen.loader.headings import TABLES
from scengen.loader.table_writing import table_rows
from scengen.storage.output import not_ours, write_file


def export(
    scenario: str | Path,
    table: str,
    variants: Iterable[str | Path] = (),
    *,
    out: str | Path,
    game: str | None = None,
    overwrite: bool = False,
) -> Path:
    """Write the `setup`, `units` or `borders` as a `.csv` or `.xlsx` file. Raises `InputError` and `NotFoundError`."""
    out = Path(out)
    if table not in TABLES:
        raise NotFoundError(f'there is no table "{table}": {suggest(table, TABLES)}')
    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise NotFoundError(f"{out.name} is no spreadsheet: end its name in .csv or .xlsx")
    checked, _ = checked_game(scenario, variants, game)
    if table == "borders" and checked.map.hexes:
        raise NotFoundError("a grid has no table of borders: its hexes say what touches what")
    rows = table_rows(table, checked.sources.tree)
    content = csv_bytes(rows) if out.suffix.lower() == ".csv" else xlsx_bytes(table, rows)
    if out.exists() and not overwrite and out.read_bytes() != content:
        raise not_ours(out, "what would be written (add --overwrite to replace it)")
    write_file(out, content)
    return out
