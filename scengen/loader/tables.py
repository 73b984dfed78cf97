"""The set-up, the units and the borders as tables: from rows to a tree, and back."""

import re
from collections.abc import Iterator
from pathlib import Path

from scengen.diagnostics import InputError, SourceFile, Span, loose, span_of
from scengen.loader.cells import SUFFIXES, Sheet, bad_table, readings
from scengen.loader.nodes import Items, Node, Table, Text, key_form, located, texts
from scengen.loader.yaml_reader import parse_yaml
from scengen.loader.yaml_writer import flow_text
from scengen.storage.neighbours import find_beside

TABLES = ("setup", "units", "borders")
Row = list[str | int]
_SPACE = ("space", "territory", "hex", "name")
_NAME_COLUMNS = {"setup": _SPACE, "units": ("unit", "name"), "borders": _SPACE}
_START_KEYS = (
    *("owner", "income", "factory", "air base", "naval bases", "victory points", "belongs to", "output"),
    *("home site", "triplea", "vassal"),
)
LISTS = (
    *(
        "naval bases",
        "supports",
        "targets",
        "lifts",
        "slips through",
        "repairs",
        "built in",
        "needs",
        "bought by",
    ),
    *("borders", "coasts"),
)
_PROSE, _REMARKS = ("text", "plural", "picture", "image"), ("notes", "note", "comment", "comments")
_NAMING = ("owner", "force", "factory", "air base", "belongs to", "based on", "becomes", "captured as")
_FORCE, _UNIT_MARK, _SEA = "force", "unit: ", ("sea", "sea zone", "water")
_WHOLE = re.compile(r"-?[1-9][0-9]{0,8}|0")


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
    naming = next(columns[each] for each in _NAME_COLUMNS[kind] if each in columns)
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
            if cell and index != naming and key_form(heading) not in _REMARKS:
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
            if sum(map(bool, row)) > 1 and {*map(key_form, row)} & {*_NAME_COLUMNS[kind]}
        )
        found += [(sheet, at) for at in [next(headers, None)] if at is not None]
    named = [each for each in found if loose(each[0].name).replace(" ", "") == kind]
    at, column = Span(SourceFile.at(path)), _NAME_COLUMNS[kind][0].capitalize()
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
    if key in _PROSE or key in _NAMING:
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
    return Text(re.sub(r"^([-+]?[0-9]+)[.,]0{1,2}$", r"\1", cell.replace("−", "-")), cell.span)


def _at(node: Node, span: Span) -> Node:
    if isinstance(node, Table):
        return Table(((Text(key, span), _at(value, span)) for key, value in node.items()), span)
    return Items((_at(item, span) for item in node), span) if isinstance(node, Items) else Text(node, span)


def _start(cells: Table) -> Table:
    start, units, force = Table(span=cells.span), Table(span=cells.span), cells.like(_FORCE)
    for heading, value in cells.items():
        if key_form(heading) in _START_KEYS:
            start[heading] = value
        elif key_form(heading) != _FORCE:
            name = heading[len(_UNIT_MARK) :] if heading.lower().startswith(_UNIT_MARK) else heading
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
        if old is value or (old == value and not _WHOLE.fullmatch(str(value))):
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
            if loose(kind) not in (*_SEA, "land", "territory"):
                raise bad_table(f'"{kind}" is no kind of space', kind.span, "write land or sea")
            seas.update([loose(name)] * (loose(kind) in _SEA))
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


def table_rows(kind: str, scenario: Table) -> list[Row]:
    """The header, and then a row for each entry."""
    records = list(
        {"setup": _setup_records, "units": _unit_records, "borders": _border_records}[kind](scenario)
    )
    first = {
        "setup": ["Space", "Owner", "Income"],
        "units": ["Unit", "Domain"],
        "borders": ["Space", "Kind", "Borders"],
    }
    headings = list(dict.fromkeys([*first[kind], *(heading for record in records for heading in record)]))
    if kind == "setup":
        units = [_unit_heading(unit) for unit in scenario.table("units")]
        headings = [
            *(each for each in headings if key_form(each) in (*_SPACE, *_START_KEYS)),
            "Force",
            *units,
        ]
    by_form = ({key_form(key): cell for key, cell in record.items()} for record in records)
    return [[*headings], *([record.get(key_form(each), "") for each in headings] for record in by_form)]


def _unit_heading(unit: str) -> str:
    is_taken = key_form(unit) in (*_START_KEYS, *_SPACE, *_REMARKS, _FORCE) or unit.lower().startswith(
        _UNIT_MARK
    )
    return _UNIT_MARK * is_taken + unit


def _record(entry: Table, *left_out: str) -> dict[str, str | int]:
    return {
        key_form(key).capitalize(): cell_of(key_form(key), value)
        for key, value in entry.items()
        if key_form(key) not in left_out
    }


def cell_of(key: str, value: Node) -> str | int:
    if key in LISTS and not isinstance(value, Table):
        names = texts(value)
        return flow_text(names) if re.search(r"[,;[{]", "".join(names)) else ", ".join(names)
    if not isinstance(value, Text):
        return re.sub(r'(?<=: )"(-?[0-9]+|true|false)"(?=[,}])', r"\1", flow_text(value))
    return int(value) if _WHOLE.fullmatch(value) and key not in (*_PROSE, *_NAMING) else str(value)


def _setup_records(scenario: Table) -> Iterator[dict[str, str | int]]:
    def counts(units: Table) -> dict[str, str | int]:
        return {_unit_heading(unit): cell_of("", count) for unit, count in units.items()}

    for space in scenario.table("setup"):
        start = scenario.table("setup", space)
        own = _record(start, "units", "forces") | counts(start.table("units"))
        yield from [{"Space": space, **own}] * bool(own)
        for force in start.table("forces"):
            yield {"Space": space, "Force": force, **counts(start.table("forces", force))}


def _unit_records(scenario: Table) -> Iterator[dict[str, str | int]]:
    return ({"Unit": name, **_record(scenario.table("units", name))} for name in scenario.table("units"))


def _border_records(scenario: Table) -> Iterator[dict[str, str | int]]:
    for section, kind in (("territories", "land"), ("sea_zones", "sea")):
        for name in scenario.table("map", section):
            yield {"Space": name, "Kind": kind, **_record(scenario.table("map", section, name))}
