"""How the spaces and borders of a drawing differ from those in the map's YAML."""

from collections.abc import Iterator
from dataclasses import dataclass

from scengen.board.drawing.outcome import Drawing
from scengen.diagnostics import Fault, Finding, Severity, loose, span_of, suggest
from scengen.loader.nodes import Items, Node, Table, Text, texts

STILL_IN_USE = Fault(
    "space-not-drawn",
    Severity.ERROR,
    """A map's canal, region, convoy route or exception names a space that the drawing does not have.

    The space was renamed or taken out in the drawing. `scengen draw` changes only the spaces and their
    borders, so mend these other entries by hand.
    """,
)

SECTIONS = {False: "territories", True: "sea_zones"}
"""The section of the map that lists a space, by whether the space is at sea."""
SHORTEST_BORDER = 4  # pixels: anything less is two corners that meet
Link = tuple[str, str]


@dataclass(frozen=True)
class MapChanges:
    """What would make a map's YAML agree with its drawing. False if they agree already."""

    new_territories: tuple[str, ...] = ()
    new_sea_zones: tuple[str, ...] = ()
    lost_spaces: tuple[str, ...] = ()
    """A space that changed between land and sea is both lost and new."""
    new_borders: tuple[Link, ...] = ()
    """Coastlines too, with the territory first."""
    lost_borders: tuple[Link, ...] = ()
    wraps: bool | None = None
    """What `wraps` must become, if it is wrong."""

    def __bool__(self) -> bool:
        return self != MapChanges()


def compare(drawing: Drawing, tree: Table) -> MapChanges:
    """The map is taken as written, since it may still lack spaces or name some that are gone."""
    drawn = {loose(name): space.sea for name, space in drawing.shapes.spaces.items()}
    listed = [(name, sea) for sea, section in SECTIONS.items() for name in tree.table(section)]
    kept = {loose(name) for name, sea in listed if drawn.get(loose(name)) == sea}
    new = {name: space.sea for name, space in drawing.shapes.spaces.items() if loose(name) not in kept}

    exceptions = tree.table("exceptions")
    canals = {_pair(*texts(tree.table("canals", name).like("joins"))) for name in tree.table("canals")}
    unlinked = _pairs(exceptions.like("borders_without_link")) | canals
    borders = {_pair(*link): link for link, length in drawing.borders.items() if length >= SHORTEST_BORDER}
    allowed = borders.keys() | _pairs(exceptions.like("links_without_border")) | canals

    standing = set()
    lost: dict[tuple[str, str], None] = {}
    for name, key, other in _written_links(tree):
        pair = _pair(name, other)
        at_sea = key == "coasts" or drawn.get(loose(name), False)
        if loose(name) not in kept:
            continue  # the whole entry goes
        if pair in allowed and drawn.get(loose(other)) == at_sea:
            standing.add(pair)
        else:
            lost[name, other] = None
    wraps = str(tree.like("wraps")).casefold() in ("true", "yes", "on", "1")
    return MapChanges(
        new_territories=tuple(str(name) for name, sea in new.items() if not sea),
        new_sea_zones=tuple(str(name) for name, sea in new.items() if sea),
        lost_spaces=tuple(str(name) for name, sea in listed if drawn.get(loose(name)) != sea),
        new_borders=tuple((str(a), str(b)) for p, (a, b) in borders.items() if p not in standing | unlinked),
        lost_borders=tuple((str(a), str(b)) for a, b in lost),
        wraps=None if wraps == drawing.shapes.wraps else drawing.shapes.wraps,
    )


def lost_but_in_use(drawing: Drawing, tree: Table) -> Iterator[Finding]:
    drawn = {loose(name) for name in drawing.shapes.spaces}
    lost = {loose(name) for section in SECTIONS.values() for name in tree.table(section)} - drawn
    for section in ("canals", "regions", "convoy_routes", "exceptions"):
        for name in _values(tree.table(section)):
            if loose(name) in lost:
                yield STILL_IN_USE.found(
                    f"{name} is not in the drawing",
                    at=span_of(name),
                    help=suggest(name, drawing.shapes.spaces, "draw it, or take it out here"),
                    subjects=[name],
                )


def _written_links(tree: Table) -> Iterator[tuple[str, str, str]]:
    for section in SECTIONS.values():
        for name in tree.table(section):
            for key in ("borders", "coasts"):
                yield from ((name, key, other) for other in texts(tree.table(section, name).like(key)))


def _pair(*names: str) -> frozenset[str]:
    return frozenset(map(loose, names))


def _pairs(node: Node | None) -> set[frozenset[str]]:
    return {_pair(*texts(item)) for item in node} if isinstance(node, Items) else set()


def _values(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for child in node.values() if isinstance(node, Table) else node:
            yield from _values(child)
