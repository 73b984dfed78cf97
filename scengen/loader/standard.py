"""The units and factories that a scenario gets if it declares none."""

from scengen.diagnostics import Finding
from scengen.loader.locating import bundled_root
from scengen.loader.nodes import Table, Text
from scengen.loader.yaml_reader import read_yaml

_YES = ("true", "yes", "on", "y", "t", "1")


def add_standard_parts(tree: Table, findings: list[Finding]) -> None:
    if tree.like("imported") is not None:
        return
    asked = tree.like("standard_units")
    needs_units = tree.like("units") is None or (isinstance(asked, Text) and asked.lower() in _YES)
    needs_factories = tree.table("rules").like("factories") is None
    if needs_units or needs_factories:
        standard = read_yaml(bundled_root() / "sources" / "standard.yaml", findings)
        wanted = [key for key, needed in (("units", needs_units), ("rules", needs_factories)) if needed]
        _fill(tree, Table((key, standard[key]) for key in wanted))
        if needs_units:
            _put_first(tree.table("units"), list(standard.table("units")))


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
