"""What a scenario gets without writing it: standard units and factories, and shared events."""

from collections.abc import Callable
from functools import cache

from scengen.diagnostics import Fault, Finding, InputError, Severity, loose
from scengen.loader.locating import bundled_root, yaml_files
from scengen.loader.nodes import Null, Table, Text, texts
from scengen.loader.yaml_reader import read_yaml
from scengen.storage.naming import slug

NOT_BUNDLED = Fault(
    "not-a-bundled-scenario",
    Severity.ERROR,
    """`events_of` names a scenario that does not come with scengen.

    To use the events of a game of your own, copy its file of events into this scenario's folder.""",
)
_YES = ("true", "yes", "on", "y", "t", "1")


def add_standard_parts(
    tree: Table, findings: list[Finding], adapt: Callable[[Table], None] = lambda _: None
) -> None:
    if tree.like("imported") is not None:
        return
    asked = tree.like("standard_units")
    needs_units = tree.like("units") is None or (isinstance(asked, Text) and asked.lower() in _YES)
    needs_factories = tree.table("rules").like("factories") is None and not _has_counters(tree)
    if needs_units or needs_factories:
        standard = read_yaml(bundled_root() / "sources" / "standard.yaml", findings)
        adapt(standard)
        wanted = [key for key, needed in (("units", needs_units), ("rules", needs_factories)) if needed]
        _fill(tree, Table((key, standard[key]) for key in wanted))
        if needs_units:
            _put_first(tree.table("units"), list(standard.table("units")))


def may_have_standard_units(tree: Table) -> bool:
    return tree.like("imported") is None and not _has_counters(tree)


@cache
def standard_unit_names() -> frozenset[str]:
    """In their `loose` form."""
    return frozenset(map(loose, read_yaml(bundled_root() / "sources" / "standard.yaml", []).table("units")))


def default_to_land(tree: Table) -> None:
    """In a game of counters, a unit need not give its domain."""
    for unit in tree.table("units").values() if _has_counters(tree) else ():
        if isinstance(unit, Table) and unit.like("domain") is None:
            unit["domain"] = Text("land", unit.span)


def share_events(tree: Table, findings: list[Finding], adapt: Callable[[Table], None]) -> None:
    """Takes the events of the bundled scenario that `events_of` names. The tree's own replace them key by key."""
    for name in texts(tree.like("events_of")):
        folder = bundled_root() / "sources" / slug(name)
        if not (folder / "scenario.yaml").is_file():
            message, remedy = f'there is no bundled scenario "{name}"', "name one that `scengen list` shows"
            raise InputError([NOT_BUNDLED.found(message, at=name.span, help=remedy)])
        own, events = tree.table("events"), Table(span=name.span)
        for file in yaml_files(folder):
            events |= read_yaml(file, findings).table("events")
        adapt(Table([("events", events)]))
        for key, entry in own.items():
            present = events.key_like(key) or key
            if isinstance(entry, Null):
                events.pop(present, None)
            elif isinstance(entry, Table):
                kept = [
                    (part, value) for part, value in events.table(present).items() if entry.like(part) is None
                ]
                events[present] = Table([*kept, *entry.items()], entry.span)
            else:
                events[present] = entry
        tree[tree.key_like("events") or "events"] = events


def _has_counters(tree: Table) -> bool:
    is_bare = any(each.lower() not in _YES for each in texts(tree.like("referee")))
    return is_bare or tree.table("map").like("hexes") is not None


def _put_first(table: Table, names: list[str]) -> None:
    first = [table.key_like(name) for name in names]
    for key in [*first, *(key for key in table if key not in first)]:
        if key is not None:
            table[key] = table.pop(key)


def _fill(own: Table, standard: Table) -> None:
    """Add what `own` lacks, at any depth."""
    for key, value in standard.items():
        present = own.key_like(key)
        if present is None or own[present] == "":
            own[present or key] = value
        elif isinstance(inner := own[present], Table) and isinstance(value, Table):
            _fill(inner, value)
