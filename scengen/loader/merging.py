"""Territories that `absorb` others, and names that an overlay has removed from an imported game."""

from collections.abc import Collection, Container

from scengen.diagnostics import Fault, Finding, Severity, loose, span_of
from scengen.loader.nodes import Items, Node, Table, Text, texts

CANNOT_ABSORB = Fault(
    "cannot-absorb",
    Severity.ERROR,
    """A territory `absorbs` something that is no other territory of the map.""",
)


def merge_territories(tree: Table, findings: list[Finding]) -> None:
    land = tree.table("map", "territories")
    for name in list(land):
        for written in texts(land.table(name).like("absorbs")):
            if (gone := land.key_like(written)) is None or gone == name:
                message = f'there is no other territory "{written}"'
                findings.append(CANNOT_ABSORB.found(message, at=span_of(written), help="name a neighbour"))
            else:
                _absorb(tree, Text(name, span_of(written)), gone)


def _absorb(tree: Table, name: Text, gone: str) -> None:
    land, setup = tree.table("map", "territories"), tree.table("setup")
    for table in (land, setup):
        if key := table.key_like(gone):
            _add_up(table.setdefault(table.key_like(name) or name, Table(span=name.span)), table.pop(key))
    for pairs in tree.table("map", "exceptions").values():
        if isinstance(pairs, Items):
            pairs[:] = [each for each in pairs if gone not in texts(each)]
    own = land.table(name)
    absorbed = own.pop(str(own.key_like("absorbs")))
    _rename(tree, loose(gone), name)
    if key := own.key_like("borders"):
        own[key] = Items([each for each in texts(own[key]) if loose(each) != loose(name)], name.span)
    own[Text("absorbs", name.span)] = absorbed


def _add_up(into: Node, other: Node) -> None:
    for key, value in other.items() if isinstance(into, Table) and isinstance(other, Table) else ():
        assert isinstance(into, Table)
        own = into.like(key)
        if isinstance(own, Table):
            _add_up(own, value)
        elif isinstance(own, Text) and isinstance(value, Text) and own.isdecimal() and value.isdecimal():
            into[into.key_like(key) or key] = Text(str(int(own) + int(value)), own.span)
        elif own is None or key in ("borders", "coasts"):
            into[into.key_like(key) or key] = value if own is None else Items([*texts(own), *texts(value)])


def _rename(node: Node, old: str, new: Text) -> Node:
    if isinstance(node, Text):
        return new if loose(node) == old else node
    if isinstance(node, Items):
        renamed = [_rename(each, old, new) for each in node]
        node[:] = [each for place, each in enumerate(renamed) if each != new or new not in renamed[:place]]
    else:
        node.update({key: _rename(each, old, new) for key, each in node.items()})
    return node


def forget_removed(tree: Table, overlays: Collection[object]) -> None:
    """Overlays that remove a unit or a space need not know of the lists that an import has made of its own accord."""
    if not (overlays and tree.table("imported")):
        return
    advances, board = tree.table("rules", "research", "advances"), tree.table("map")
    for gains in (advances.table(name, "units") for name in advances):
        for unit in [each for each in gains if _is_lost(each, tree.table("units"), overlays)]:
            del gains[unit]
    spaces = {*board.table("territories"), *board.table("sea_zones")}
    for members in board.table("regions").values():
        if isinstance(members, Items):
            members[:] = [
                each for each in members if not (isinstance(each, Text) and _is_lost(each, spaces, overlays))
            ]


def _is_lost(name: str, declared: Container[str], overlays: Container[object]) -> bool:
    """A slip in the overlay's own text must still be reported."""
    return name not in declared and span_of(name).file not in overlays
