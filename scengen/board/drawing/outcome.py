"""What every way of drawing a board comes to."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

from scengen.board.drawing.planar import contacts, outlines
from scengen.board.shapes import Scenery, Shapes, SpaceShape
from scengen.diagnostics import Fault, Finding, Severity, loose, span_of

NAME_TAKEN = Fault(
    "space-name-taken",
    Severity.ERROR,
    """A drawing gives one name to a territory and a sea zone, or spells one name in two ways.

    Names that differ only in case, spaces or hyphens count as the same. Rename one of the two.
    """,
)
NOTHING_TO_DRAW = Fault(
    "territory-without-land",
    Severity.ERROR,
    """A drawing leaves a space with no room on the board.

    It lies off the board, is covered by others, or is too small to see. In geography the first claim wins, so
    put the smaller territory first; give an island `enlarge` or `thicken`.
    """,
)


@dataclass(frozen=True)
class Drawing:
    """Outlines, as yet with no labels or slots, and their borders."""

    shapes: Shapes
    borders: Mapping[tuple[str, str], float]
    """The length in pixels of each border. The space that `shapes` lists first comes first."""
    findings: tuple[Finding, ...] = ()


def assemble(
    size: tuple[int, int],
    land: Mapping[str, BaseGeometry],
    sea: Mapping[str, BaseGeometry],
    scenery: Scenery,
    *,
    wraps: bool = False,
    findings: Iterable[Finding] = (),
) -> Drawing:
    """Measure the borders of areas whose corners are whole pixels, and which meet edge to edge."""
    areas = {**land, **sea}
    names = list(areas)
    lengths = contacts(list(areas.values()), size[0] if wraps else None)
    spaces = {name: SpaceShape(outlines(area), name in sea) for name, area in areas.items()}
    borders = {(names[a], names[b]): row[b] for a, row in enumerate(lengths) for b in sorted(row) if a < b}
    return Drawing(Shapes(*size, wraps, spaces, scenery), borders, tuple(findings))


def clashing_names(territories: Iterable[str], sea_zones: Iterable[str]) -> Iterator[Finding]:
    """A territory may be named many times, if it is spelt the same each time."""
    seen: dict[str, str] = {}
    for name in (*dict.fromkeys(territories), *dict.fromkeys(sea_zones)):
        if loose(name) in seen:
            yield NAME_TAKEN.found(
                f"the name {name} is already taken",
                at=span_of(name),
                help="rename one of the two, or spell a territory's name the same way each time",
                subjects=[name],
                related=[(span_of(seen[loose(name)]), "first used here")],
            )
        seen.setdefault(loose(name), name)


def undrawn(names: Iterable[str], remedy: str = "make it larger, or the board's `size`") -> Iterator[Finding]:
    for name in names:
        message = f"no room on the board is left for {name}"
        yield NOTHING_TO_DRAW.found(message, at=span_of(name), help=remedy, subjects=[name])
