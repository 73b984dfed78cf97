"""A board from the named shapes of an SVG or GeoJSON file.

Drawn shapes overlap and leave cracks, so they are painted into a grid of pixels, and traced from that.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from scengen.board.drawing.named_shapes.geojson import read_geojson
from scengen.board.drawing.named_shapes.sheet import NamedShape, Sheet
from scengen.board.drawing.named_shapes.svg import read_svg
from scengen.board.drawing.outcome import Drawing, assemble, clashing_names, undrawn
from scengen.board.drawing.planar import outlines, polygons
from scengen.board.drawing.recipe import Outlines
from scengen.board.drawing.tracing import Numbers, spread, trace
from scengen.board.shapes import Scenery
from scengen.diagnostics import Fault, Finding, Severity, loose, raise_on_errors, span_of, suggest
from scengen.storage.neighbours import find_beside
from scengen.storage.text import read_source

_ROOM_FOR_A_SPACE = 400  # pixels each way, where the recipe gives no size
_SIDES = (200, 8000)

NO_SUCH_SHAPE = Fault(
    "no-such-shape",
    Severity.ERROR,
    """A drawing's `sea_zones` or `scenery` names a shape that its SVG or GeoJSON file does not have.

    An SVG shape is named by its label, its title or its id, or else by the group that it is in.""",
)


def draw_named_shapes(recipe: Outlines, size: tuple[int, int] | None, folder: Path) -> Drawing:
    """Raises `InputError`."""
    path = find_beside(recipe.file, [folder], span_of(recipe.file))
    source = read_source(path)
    sheet = read_svg(source) if path.suffix.lower() == ".svg" else read_geojson(source, recipe.name_from)
    names = list(dict.fromkeys(shape.name for shape in sheet.shapes))
    raise_on_errors(_unmatched([*recipe.sea_zones, *recipe.scenery], names))
    scenery = {name for pattern in recipe.scenery for name in _matching(pattern, names)}
    wet = {name for pattern in recipe.sea_zones for name in _matching(pattern, names)}
    wet |= {shape.name for shape in sheet.shapes if shape.sea}
    land = [name for name in names if name not in wet | scenery]
    sea = [name for name in names if name in wet - scenery]
    raise_on_errors(clashing_names(land, sea))

    size = size or _fitting_size(sheet, len(names))
    numbers = {name: number for number, name in enumerate(names, start=1)}
    ashore, afloat = (
        _closed(
            _painted([s for s in sheet.shapes if (s.name in wet) == at_sea], numbers, sheet, size), recipe.gap
        )
        for at_sea in (False, True)
    )
    areas = trace(_closed(np.where(ashore > 0, ashore, afloat), recipe.gap))
    raise_on_errors(undrawn(name for name in (*land, *sea) if numbers[name] not in areas))
    barren = [areas[numbers[name]] for name in names if name in scenery and numbers[name] in areas]
    return assemble(
        size,
        land={name: areas[numbers[name]] for name in land},
        sea={name: areas[numbers[name]] for name in sea},
        scenery=Scenery(unplayable=tuple(part for area in barren for part in outlines(area))),
        wraps=recipe.wraps,
        findings=sheet.findings,
    )


def _matching(pattern: str, names: Sequence[str]) -> list[str]:
    expression = ".*".join(map(re.escape, re.split(r"\*+", loose(pattern))))
    return [name for name in names if re.fullmatch(expression, loose(name))]


def _unmatched(patterns: Sequence[str], names: Sequence[str]) -> Iterator[Finding]:
    for pattern in patterns:
        if not _matching(pattern, names):
            message = f'no shape is called "{pattern}"'
            yield NO_SUCH_SHAPE.found(
                message, at=span_of(pattern), help=suggest(pattern, names), subjects=[pattern]
            )


def _fitting_size(sheet: Sheet, spaces: int) -> tuple[int, int]:
    left, top, right, bottom = sheet.bounds
    longest = max(right - left, bottom - top)
    width, height = (right - left) / longest, (bottom - top) / longest
    scale = min(_ROOM_FOR_A_SPACE * (max(spaces, 12) / max(width * height, 0.01)) ** 0.5, _SIDES[1])
    return max(_SIDES[0], round(width * scale)), max(_SIDES[0], round(height * scale))


def _painted(
    shapes: Sequence[NamedShape], numbers: dict[str, int], sheet: Sheet, size: tuple[int, int]
) -> Numbers:
    left, top, right, bottom = sheet.bounds
    scale = np.array(size) / (right - left, bottom - top)
    parts = [
        (part, numbers[shape.name])
        for shape in shapes
        for part in polygons(shapely.intersection(shape.area, shapely.box(*sheet.bounds)))
    ]
    grid = Image.new("I", size)
    for part, number in sorted(parts, key=lambda entry: -entry[0].area):
        rings = [
            (shapely.get_coordinates(ring) - (left, top)) * scale for ring in (part.exterior, *part.interiors)
        ]
        corner = rings[0].min(axis=0).astype(int)
        width, height = (rings[0].max(axis=0) - corner).astype(int) + 1
        mask = Image.new("1", (width, height))
        for index, ring in enumerate(rings):
            ImageDraw.Draw(mask).polygon((ring - corner).ravel().tolist(), fill=int(index == 0))
        grid.paste(number, (int(corner[0]), int(corner[1])), mask)
    return np.asarray(grid)


def _closed(numbers: Numbers, gap: int) -> Numbers:
    if not numbers.any():
        return numbers
    covered = ndimage.minimum_filter(ndimage.maximum_filter(numbers > 0, gap | 1), gap | 1)
    return spread(numbers, covered & (numbers == 0))
