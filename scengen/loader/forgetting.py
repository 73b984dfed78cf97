"""Names that an overlay has removed from an imported game."""

from collections.abc import Collection, Container

from scengen.diagnostics import span_of
from scengen.loader.nodes import Items, Table, Text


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
