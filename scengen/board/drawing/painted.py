"""A board from a painted picture, and a point in each of its spaces."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from scengen.board.drawing.leaks import narrowest_place
from scengen.board.drawing.outcome import Drawing, assemble, clashing_names, undrawn
from scengen.board.drawing.planar import outlines
from scengen.board.drawing.recipe import Painted
from scengen.board.drawing.tracing import Numbers, spread, trace
from scengen.board.own_picture import OwnPicture
from scengen.board.shapes import Pixel, Scenery
from scengen.diagnostics import Fault, Finding, Severity, raise_on_errors, span_of

_SMALLEST_AREA = 1500  # square pixels: anything less is the inside of a letter or a symbol
_MOST_MISTAKES = 20  # each leak takes a search of its own

BORDER_LEAKS = Fault(
    "border-leaks",
    Severity.ERROR,
    """In a painted picture, no unbroken dark line parts the points of two spaces.

    The message gives the narrowest place on the way between them, which is usually the gap. Paint it shut or,
    if the border is there but pale, raise `darker_than`.""",
)
POINT_MISPLACED = Fault(
    "point-misplaced",
    Severity.ERROR,
    """A space's point lies outside the picture, or on a border or a letter.

    Points are `[x, y]` in pixels from the picture's top left corner, as a paint program shows them. If the
    whole space is as dark as a border, lower `darker_than`.""",
)
UNNAMED_AREA = Fault(
    "unnamed-area",
    Severity.WARNING,
    """A large area of a painted picture lies between spaces, and has no point.

    It becomes scenery that nobody can enter. Name it, add its point to the space that it belongs to, or list
    the point under `scenery`.""",
)


class _Point(NamedTuple):
    name: str
    at: Pixel


def draw_painted(painted: Painted, size: tuple[int, int] | None, folder: Path) -> Drawing:
    """Raises `InputError`."""
    raise_on_errors(clashing_names(painted.territories, painted.sea_zones))
    picture = OwnPicture.read(folder, painted.file, span_of(painted.file)).decoded()
    spaces = painted.territories | painted.sea_zones
    points = [_Point(name, spot) for name, spots in spaces.items() for spot in spots]
    cells: Numbers = ndimage.label(np.asarray(picture.convert("L")) >= painted.darker_than)[0]
    raise_on_errors(_misplaced(points, cells))
    raise_on_errors(islice(_leaks(points, cells), _MOST_MISTAKES))

    numbers = {name: number for number, name in enumerate(spaces, start=1)}
    owners = np.zeros(cells.max() + 1, dtype=np.int32)
    for name, (x, y) in points:
        owners[cells[y, x]] = numbers[name]
    wilderness = len(spaces) + 1
    findings = list(_set_aside(painted, cells, owners, wilderness))
    owned = spread(owners[cells], owners[cells] == 0)

    size = size or picture.size
    stretched = np.asarray(Image.fromarray(owned).resize(size, Image.Resampling.NEAREST))
    areas = trace(stretched, 2.5 * max(1, size[0] / picture.width))
    raise_on_errors(undrawn(name for name in spaces if numbers[name] not in areas))
    return assemble(
        size,
        land={name: areas[numbers[name]] for name in painted.territories},
        sea={name: areas[numbers[name]] for name in painted.sea_zones},
        scenery=Scenery(
            unplayable=outlines(areas[wilderness]) if wilderness in areas else (),
            picture=painted.file,
            picture_has_names=painted.has_names,
        ),
        wraps=painted.wraps,
        findings=findings,
    )


def _misplaced(points: list[_Point], cells: Numbers) -> Iterator[Finding]:
    height, width = cells.shape
    for name, (x, y) in points:
        if x >= width or y >= height:
            problem, remedy = "outside the picture", f"the picture is {width} by {height} pixels"
        elif not cells[y, x]:
            problem, remedy = "on a dark pixel", "move it off the line, or lower `darker_than`"
        else:
            continue
        message = f"the point of {name}, [{x}, {y}], is {problem}"
        yield POINT_MISPLACED.found(message, at=span_of(name), help=remedy, subjects=[name])


def _leaks(points: list[_Point], cells: Numbers) -> Iterator[Finding]:
    first: dict[int, _Point] = {}
    bounds = ndimage.find_objects(cells)
    for point in points:
        cell = int(cells[point.at[1], point.at[0]])
        if (other := first.setdefault(cell, point)).name != point.name:
            rows, columns = bounds[cell - 1]
            one, two = ((each.at[0] - columns.start, each.at[1] - rows.start) for each in (other, point))
            x, y = narrowest_place(cells[rows, columns] == cell, one, two)
            yield BORDER_LEAKS.found(
                f"{point.name} runs into {other.name} near [{x + columns.start}, {y + rows.start}]",
                at=span_of(point.name),
                related=[(span_of(other.name), "the other space")],
                help="close the border there with a dark line; if it is only pale, raise `darker_than`",
                subjects=[point.name, other.name],
            )


def _set_aside(painted: Painted, cells: Numbers, owners: Numbers, wilderness: int) -> Iterator[Finding]:
    """Give the large cells that have no point to the wilderness, but for those inside a single space."""
    height, width = cells.shape
    meant = {int(cells[y, x]) for x, y in painted.scenery if x < width and y < height}
    large = np.bincount(cells.ravel()) >= _SMALLEST_AREA
    kept = np.where((large | (owners > 0))[cells], cells, 0)
    touching = spread(kept, kept == 0)
    bounds = ndimage.find_objects(touching)
    named = owners.copy()
    for cell in (cell for cell in np.flatnonzero(large & (owners == 0)).tolist() if cell):
        window = tuple(slice(max(0, side.start - 1), side.stop + 1) for side in bounds[cell - 1])
        inside = touching[window] == cell
        around = set(named[touching[window][ndimage.binary_dilation(inside) & ~inside]].tolist()) - {0}
        if cell in meant or len(around) > 1:
            owners[cell] = wilderness
        if cell not in meant and len(around) > 1:
            depth = ndimage.distance_transform_cdt(np.pad(cells[window] == cell, 1))[1:-1, 1:-1]
            row, column = np.unravel_index(np.argmax(depth), depth.shape)
            spot = f"[{column + window[1].start}, {row + window[0].start}]"
            remedy = f"give a space the point {spot}, or list it under `scenery`"
            yield UNNAMED_AREA.found(f"the area at {spot} has no name", at=painted.span, help=remedy)
