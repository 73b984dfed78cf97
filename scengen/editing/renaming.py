"""The new content of each of a scenario's files, when a space, unit or power gets another name."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from scengen.board.shapes_file import FILE_NAME, RENAMED, with_renamed
from scengen.board.staleness import digest_of_drawing, drawing_digest, drawn_files
from scengen.diagnostics import Fault, Severity, SourceFile, loose, span_of
from scengen.editing.values import put
from scengen.game.mentions import mentions, pattern_of, removals, renamed_path
from scengen.loader.cells import for_csv
from scengen.loader.headings import LISTS
from scengen.loader.nodes import Items, Table, Text, key_form, texts
from scengen.loader.table_writing import cell_of
from scengen.loader.tables import find_sheet, read_table, value_of
from scengen.loader.yaml_editing import quoted
from scengen.loader.yaml_reader import parse_yaml
from scengen.markup import escaped
from scengen.storage.text import encoded_like, read_source

CANNOT_RENAME = Fault(
    "cannot-rename",
    Severity.ERROR,
    """`scengen rename` has changed nothing, because the new name is taken or the game is not yours to change.

    A bundled game, an imported one, and the base of a variant keep their names.""",
)


@dataclass(frozen=True)
class Renaming:
    sort: str
    old: str
    new: str

    def in_yaml(self, path: Path, *, is_a_map: bool = False, note_it: bool = False) -> bytes:
        """With `note_it`, the file also tells bundled parts the new name."""
        source = read_source(path)
        tree = parse_yaml(source, [])
        whole = Table([("map", tree)]) if is_a_map else tree
        text = self._edited(source.text, mentions(whole, self.sort), removals(whole))
        noted = tree.table("renamed", f"{self.sort}s").items()
        first = next((key for key, name in noted if name == self.old), self.old if note_it else None)
        if first is not None:
            text = put(text, ("renamed", f"{self.sort}s", first), None if first == self.new else self.new)
        return encoded_like(path.read_bytes(), source.text, text)

    def in_drawing(self, recipe_file: Path | None, folder: Path) -> dict[Path, bytes]:
        """The recipe, the outlines that it reads, and the finished shapes."""
        files: dict[Path, bytes] = {}
        digests = ("", "")
        if recipe_file:
            source = read_source(recipe_file)
            recipe = parse_yaml(source, [])
            text = self._edited(source.text, _drawn_names(recipe))
            files[recipe_file] = encoded_like(recipe_file.read_bytes(), source.text, text)
            drawn = {path: path.read_bytes() for path in drawn_files(recipe, folder)}
            for path in drawn if recipe.table("outlines") else ():
                files[path] = drawn[path] = self._in_outlines(path)
            digests = (
                drawing_digest(recipe_file),
                digest_of_drawing(parse_yaml(SourceFile("", text), []), drawn.values()),
            )
        if (shapes := folder / FILE_NAME).is_file():
            text = read_source(shapes).text
            names = json.loads(text).get(RENAMED, {})
            first = next((key for key, name in names.items() if name == self.old), self.old)
            names = {key: name for key, name in (names | {first: self.new}).items() if key != name}
            files[shapes] = encoded_like(
                shapes.read_bytes(), text, with_renamed(text, names).replace(*digests, 1)
            )
        return files

    def in_table(self, kind: str, path: Path) -> bytes:
        entries = read_table(kind, path)
        tree = Table([("map", Table([("territories", entries)]))] if kind == "borders" else [(kind, entries)])
        cells = {
            (each.span.line or 0, each.span.cell) for each in mentions(tree, self.sort) if self._is_it(each)
        }
        sheet, first = find_sheet(kind, path)
        # A name that has several rows is known by the first of them.
        naming = {span_of(name).cell for name in entries if (span_of(name).line, span_of(name).cell) in cells}
        cells |= {
            (number, column)
            for number, row in enumerate(sheet.rows[first + 1 :], first + 2)
            for column in naming
            if column < len(row) and self._is_it(row[column])
        }
        changed = {
            (row, column): self._in_cell(key_form(sheet.rows[first][column]), sheet.rows[row - 1][column])
            for row, column in cells
        }
        if not changed:
            return path.read_bytes()
        return (
            _in_csv(path, sheet.separator, changed)
            if sheet.separator
            else _in_xlsx(path, sheet.name, changed)
        )

    def _is_it(self, name: str) -> bool:
        return loose(self.old) in (loose(name), loose(name.removeprefix("$")))

    def _in_cell(self, heading: str, cell: str) -> str:
        if heading in LISTS and not cell.startswith("{"):
            names = texts(value_of(heading, Text(cell)))
            return str(
                cell_of(heading, Items(Text(self.new) if self._is_it(each) else each for each in names))
            )
        if self._is_it(cell):
            return self.new
        new = quoted(self.new) if cell.startswith(("{", "[")) else self.new
        pattern = rf"""(^|[,:[{{]\s*)(["']?){pattern_of(self.old)}\2(?=\s*(?:$|[,:\]}}]))"""
        return re.sub(pattern, lambda found: found[1] + new, cell, flags=re.IGNORECASE)

    def _in_outlines(self, path: Path) -> bytes:
        text = read_source(path).text
        is_svg = path.suffix.lower() == ".svg"
        new = escaped(self.new) if is_svg else json.dumps(self.new, ensure_ascii=False)[1:-1]
        before = r"""(?:\b(?:id|label|name|data-name)\s*=\s*["']|<title>)""" if is_svg else r':\s*"'
        pattern = rf"""({before}){pattern_of(self.old)}(?=["'<])"""
        return encoded_like(
            path.read_bytes(), text, re.sub(pattern, lambda found: found[1] + new, text, flags=re.IGNORECASE)
        )

    def _edited(self, text: str, names: Iterable[Text], paths: Iterable[Text] = ()) -> str:
        wanted = {
            each.span: (each, "$" * (loose(each) != loose(self.old)) + self.new)
            for each in names
            if self._is_it(each)
        }
        wanted |= {
            each.span: (each, new)
            for each in paths
            if (new := renamed_path(each, self.old, self.new)) != each
        }
        starts = [0, *accumulate(map(len, re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)))]
        for span, (old, new) in sorted(
            wanted.items(), key=lambda entry: (entry[0].line, entry[0].column), reverse=True
        ):
            at = starts[(span.line or 1) - 1] + (span.column or 1) - 1
            plain = r"\s+".join(map(re.escape, old.split()))
            found = re.compile(rf"""(&\S+\s+)?("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|{plain})""", re.DOTALL).match(
                text, at
            )
            if found:
                text = text[: found.start(2)] + _spelt_like(found[2], new) + text[found.end(2) :]
        return text


def _spelt_like(written: str, name: str) -> str:
    if written.startswith("'"):
        return "'" + name.replace("'", "''") + "'"
    if written.startswith('"') or quoted(name.removeprefix("$")) != name.removeprefix("$"):
        return json.dumps(name, ensure_ascii=False)
    # A name that was broken over two lines stays so.
    gaps = iter(re.findall(r"\s+", written))
    return re.sub(" ", lambda _: next(gaps, " "), name)


def _drawn_names(recipe: Table) -> Iterator[Text]:
    claims = recipe.table("geography").like("land")
    tables = [
        recipe.table(*path.split("."))
        for path in (
            "labels",
            "slots",
            "geography.sea.zones",
            "picture.territories",
            "picture.sea_zones",
            "hexes.names",
        )
    ]
    for claim in (each for each in claims if isinstance(each, Table)) if isinstance(claims, Items) else ():
        yield from texts(claim.like("name"))
        tables.append(claim.table("split"))
    yield from (Text(key, span_of(key)) for table in tables for key in table)
    yield from texts(recipe.table("outlines").like("sea_zones"))


def _in_csv(path: Path, separator: str, changed: dict[tuple[int, int], str]) -> bytes:
    """Only the rows that change are written anew."""
    text = read_source(path).text
    lines, parts, taken = io.StringIO(text, newline="").readlines(), [], 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for number, row in enumerate(reader, 1):
        written, taken = "".join(lines[taken : reader.line_num]), reader.line_num
        if any((number, column) in changed for column in range(len(row))):
            stream = io.StringIO(newline="")
            writer = csv.writer(
                stream, delimiter=separator, lineterminator=written[len(written.rstrip("\r\n")) :]
            )
            writer.writerow(
                for_csv(changed[number, at]) if (number, at) in changed else cell
                for at, cell in enumerate(row)
            )
            written = stream.getvalue()
        parts.append(written)
    return encoded_like(path.read_bytes(), text, "".join(parts))


def _in_xlsx(path: Path, title: str, changed: dict[tuple[int, int], str]) -> bytes:
    import openpyxl  # slow to import

    book, stream = openpyxl.load_workbook(path), io.BytesIO()
    for (row, column), text in changed.items():
        book[title].cell(row, column + 1, text).data_type = "s"
    book.save(stream)
    return stream.getvalue()
