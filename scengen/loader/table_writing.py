"""Writing the set-up, the units and the borders as tables."""

import re
from collections.abc import Iterator

from scengen.loader.headings import (
    FORCE,
    LISTS,
    NAMING,
    PROSE,
    REMARKS,
    SPACE,
    START_KEYS,
    UNIT_MARK,
    WHOLE,
)
from scengen.loader.nodes import Node, Table, Text, key_form, texts
from scengen.loader.yaml_writer import flow_text

Row = list[str | int]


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
            *(each for each in headings if key_form(each) in (*SPACE, *START_KEYS)),
            "Force",
            *units,
        ]
    by_form = ({key_form(key): cell for key, cell in record.items()} for record in records)
    return [[*headings], *([record.get(key_form(each), "") for each in headings] for record in by_form)]


def _unit_heading(unit: str) -> str:
    is_taken = key_form(unit) in (*START_KEYS, *SPACE, *REMARKS, FORCE) or unit.lower().startswith(UNIT_MARK)
    return UNIT_MARK * is_taken + unit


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
    return int(value) if WHOLE.fullmatch(value) and key not in (*PROSE, *NAMING) else str(value)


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
