"""Polygons as the engines need them: in whole pixels, and without holes."""

from collections.abc import Iterator, Sequence

from scengen.board.layout import Outline
from scengen.board.shapes import Box, Polygon, Ring, SpaceShape


def outlines_of(space: SpaceShape, waters: Sequence[Box]) -> tuple[Outline, ...]:
    """`waters` has the bounds of every polygon of sea, since a zone may cover its islands but no other zone."""
    rings: list[Ring] = []
    for outer, *holes in space.polygons:
        if space.sea:
            holes = [hole for hole in holes if _holds_any(bounds_of(hole), waters)]
        rings += _cut_open((outer, *holes)) if holes else [outer]
    outlines = sorted(map(_whole, rings), key=lambda outline: -_area(outline))
    return tuple(outline for outline in outlines if _area(outline)) or (_speck(*space.polygons[0][0][0]),)


def bounds_of(ring: Ring) -> Box:
    xs, ys = zip(*ring, strict=True)
    return Box(round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys)))


def _holds_any(hole: Box, boxes: Sequence[Box]) -> bool:
    left, top, right, bottom = hole.grown(2)
    return any(left <= b.left and top <= b.top and b.right <= right and b.bottom <= bottom for b in boxes)


def _cut_open(polygon: Polygon) -> Iterator[Ring]:
    """Slices between upright cuts, one through each hole."""
    import shapely

    from scengen.board.geometry import from_shapely, to_shapely

    area, bounds = to_shapely([polygon]), bounds_of(polygon[0]).grown(1)
    cuts = sorted({bounds_of(hole).middle[0] for hole in polygon[1:]})
    for left, right in zip([bounds.left, *cuts], [*cuts, bounds.right], strict=True):
        yield from (
            outer for outer, *_ in from_shapely(area & shapely.box(left, bounds.top, right, bounds.bottom))
        )


def _whole(ring: Ring) -> Outline:
    points = [(round(x), round(y)) for x, y in ring]
    return tuple(point for point, last in zip(points, [points[-1], *points], strict=False) if point != last)


def _area(outline: Outline) -> int:
    return abs(sum(x * v - u * y for (x, y), (u, v) in zip(outline, outline[1:] + outline[:1], strict=True)))


def _speck(x: float, y: float) -> Outline:
    return _whole(((x, y), (x + 2, y), (x, y + 2)))
