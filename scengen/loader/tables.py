"""Reading the set-up, the units and the borders from tables."""

import re
from pathlib import Path

from scengen.diagnostics import InputError, SourceFile, Span, loose, span_of
from scengen.loader.cells import SUFFIXES, Sheet, bad_table, readings
from scengen.loader.headings import (
    FORCE,
    LISTS,
    NAME_COLUMNS,
    NAMING,
    PROSE,
    REMARKS,
    SEA,
    START_KEYS,
    UNIT_MARK,
    WHOLE,
)
from scengen.loader.nodes import Items, Node, Table, Text, key_form, located, texts
from scengen.loader.yaml_reader import CONTROL_CHARACTER, parse_yaml
from scengen.storage.neighbours import find_beside


def read_tables(scenario: Table, board: Table, folder: Path, map_folder: Path) -> list[Path]:
    """Puts each spreadsheet that is named in its place, and gives their paths. Raises `InputError`."""
    paths = []
    for kind, home, beside in (
        ("setup", scenario, folder),
        ("units", scenario, folder),
        ("borders", board, map_folder),
    ):
        key = home.key_like(kind)
        if key and isinstance(name := home[key], Text) and name.lower().endswith(SUFFIXES):
            paths.append(find_beside(name, [beside], name.span))
            entries = read_table(kind, paths[-1])
            if kind == "borders":
                del home[key]
                _add_spaces(home, entries)
            else:
                home[key] = entries
    return paths


def read_table(kind: str, path: Path) -> Table:
    sheet, first = find_sheet(kind, path)
    header, *rows = sheet.located(SourceFile.at(path))[first:]
    columns: dict[str, int] = {}
    for index, heading in enumerate(header):
        if heading and columns.setdefault(key_form(heading), index) != index:
            raise bad_table(f'there are two columns "{heading}"', heading.span, "delete or rename one")
    naming = next(columns[each] for each in NAME_COLUMNS[kind] if each in columns)
    entries, names = Table(span=header[0].span), dict[str, Text]()
    for row in (each for each in rows if any(each) and each != header):
        name = row[naming] if naming < len(row) else Text("", row[0].span)
        if not name:
            raise bad_table(f"this row has no {header[naming]}", name.span, "fill it in, or clear the row")
        cells = Table(span=name.span)
        for index, cell in enumerate(row):
            heading = header[index] if index < len(header) else Text("")
            if cell and not heading:
                raise bad_table("this column has no heading", cell.span, "give it one, such as Notes")
            if not cell or key_form(heading) in REMARKS:
                continue
            for text in filter(CONTROL_CHARACTER.search, (heading, cell)):
                raise bad_table("this cell holds a control character", text.span, "type it again")
            if index != naming:
                cells[heading] = value_of(key_form(heading), cell)
        entry = entries.setdefault(names.setdefault(loose(name), name), Table(span=name.span))
        assert isinstance(entry, Table)
        _merge(entry, _start(cells) if kind == "setup" else cells)
    return entries


def find_sheet(kind: str, path: Path) -> tuple[Sheet, int]:
    """The sheet that holds the table, and the index of its header. Raises `InputError`."""
    found = []
    for sheet in readings(path):
        headers = (
            at
            for at, row in enumerate(sheet.rows)
            if sum(map(bool, row)) > 1 and {*map(key_form, row)} & {*NAME_COLUMNS[kind]}
        )
        found += [(sheet, at) for at in [next(headers, None)] if at is not None]
    named = [each for each in found if loose(each[0].name).replace(" ", "") == kind]
    at, column = Span(SourceFile.at(path)), NAME_COLUMNS[kind][0].capitalize()
    if not found:
        raise bad_table(
            f"no row has the headings, with a column {column}",
            at,
            f"compare it with `scengen export GAME {kind}`",
        )
    if len(found) > 1 and not named and found[0][0].name:
        sheets = " and ".join(f'"{sheet.name}"' for sheet, _ in found)
        raise bad_table(f"each of the sheets {sheets} may be meant", at, f'call the right one "{kind}"')
    return max(named or found, key=lambda each: len(each[0].rows[each[1]]))


def value_of(key: str, cell: Text) -> Node:
    if key in PROSE or key in NAMING:
        return cell
    if cell.startswith(("{", "[")):
        try:
            return _at(parse_yaml(SourceFile("", f"cell: {cell}"), [])["cell"], cell.span)
        except InputError as error:
            raise bad_table(error.findings[0].message, cell.span, "close its brackets, as in YAML") from None
    if key in LISTS:
        return Items(
            (Text(part.strip(), cell.span) for part in re.split("[,;\n]", cell) if part.strip()), cell.span
        )
    if re.fullmatch(r"-?[0-9][.,]?[0-9]{0,8}[Ee][+]0[0-9]", cell):  # a spreadsheet's scientific format
        return Text(f"{float(cell.replace(',', '.')):.12g}", cell.span)
    return Text(re.sub(r"^([-+]?[0-9]+)[.,]0{1,2}$", r"\1", cell.replace("−", "-")), cell.span)


def _at(node: Node, span: Span) -> Node:
    if isinstance(node, Table):
        return Table(((Text(key, span), _at(value, span)) for key, value in node.items()), span)
    return Items((_at(item, span) for item in node), span) if isinstance(node, Items) else Text(node, span)


def _start(cells: Table) -> Table:
    start, units, force = Table(span=cells.span), Table(span=cells.span), cells.like(FORCE)
    for heading, value in cells.items():
        if key_form(heading) in START_KEYS:
            start[heading] = value
        elif key_form(heading) != FORCE:
            name = heading[len(UNIT_MARK) :] if heading.lower().startswith(UNIT_MARK) else heading
            units[Text(name, span_of(heading))] = value
    if units:
        start |= (
            {"forces": Table([(force, units)], cells.span)} if isinstance(force, Text) else {"units": units}
        )
    return start


def _merge(entry: Table, more: Table) -> None:
    """A name may have several rows, so long as they do not disagree."""
    for key, value in more.items():
        old = entry.setdefault(entry.key_like(key) or key, value)
        if old is value or (old == value and not WHOLE.fullmatch(str(value))):
            continue
        if isinstance(old, Table) and isinstance(value, Table):
            _merge(old, value)
        elif isinstance(old, Items) and isinstance(value, Items):
            old += value
        else:
            raise bad_table(
                f"{key} was given for this name in row {old.span.line} already",
                value.span,
                "keep one of them",
            )


def _add_spaces(board: Table, entries: Table) -> None:
    """One column may list all neighbours, of land and sea alike."""
    seas = set(map(loose, board.table("sea_zones")))
    for name in entries:
        entry = entries.table(name)
        for kind in texts(entry.pop(entry.key_like("kind") or "", None)):
            if loose(kind) not in (*SEA, "land", "territory"):
                raise bad_table(f'"{kind}" is no kind of space', kind.span, "write land or sea")
            seas.update([loose(name)] * (loose(kind) in SEA))
    sections = {key: board.table(key) for key in ("territories", "sea_zones")}

    def space(name: str) -> Table:
        section = sections["sea_zones" if loose(name) in seas else "territories"]
        entry = section[section.key_like(name) or name] = section.table(name) or Table(span=span_of(name))
        return entry

    for name in entries:
        _merge(space(name), Table((k, v) for k, v in entries.table(name).items() if key_form(k) not in LISTS))
    known = {loose(name) for section in sections.values() for name in section}
    for name in entries:
        for other in (each for key in ("borders", "coasts") for each in texts(entries.table(name).like(key))):
            is_coast = (loose(name) in seas) != (loose(other) in seas) and loose(other) in known
            here, there = (other, name) if is_coast and loose(name) in seas else (name, other)
            entry, key = space(here), "coasts" if is_coast else "borders"
            entry[entry.key_like(key) or key] = Items([*texts(entry.like(key)), located(there)], other.span)
    for key, section in sections.items():
        board[board.key_like(key) or key] = section
