"""Measuring a drawing against the links that it should show."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np
import shapely

from scengen.checks.checked_map import Pair, pair
from scengen.checks.drawing import Drawing, Geometries, Rings, moved, polygon_of
from scengen.checks.measurements import CORNER_CONTACT, Line, Measurements, Meeting, Overlap, Patch

# Maps differ in how thick their border lines are, so each map's own usual gap is the starting point.
_USUAL_GAPS = (0, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12)
_TOUCHING_SLACK = 3
_CONTACT_SLACK = 2
_LEAST_VISIBLE_SHARE = 0.05
_SLIVER_WIDTH = 1.5
_SLIVER_LENGTH = 40
_SMALLEST_GAP_AREA = 100

# The second of two spaces where it touches the first, and whether it was moved across the seam for that.
Touch = tuple[Any, bool]


def measure(
    drawing: Drawing,
    links: Collection[Pair],
    scenery: Sequence[Rings] | None = None,
    *,
    corner: float = CORNER_CONTACT,
) -> Measurements:
    """Gaps are looked for only if `scenery` says what lies between the spaces on purpose."""
    if not drawing.names:
        return Measurements()
    visible = drawing.visible
    shapely.prepare(visible)
    seen = {name for name, empty in zip(drawing.names, shapely.is_empty(visible), strict=True) if not empty}
    linked = {link for link in links if link[0] in seen and link[1] in seen}
    usual_gap = _usual_gap(drawing, linked)
    touches = _touches(drawing, usual_gap + _TOUCHING_SLACK)
    doubtful = sorted(touches.keys() - _plainly_adjacent(drawing, linked, touches, usual_gap))
    meetings = {names: _meeting(drawing, names, touches[names]) for names in doubtful}
    corners = [found for names, found in meetings.items() if names in linked and found.contact < corner]
    hidden = shapely.area(visible) < _LEAST_VISIBLE_SHARE * shapely.area(drawing.whole)
    return Measurements(
        unlinked=[found for names, found in meetings.items() if names not in linked],
        weak_links=[*corners, *(_apart(drawing, names) for names in sorted(linked - touches.keys()))],
        links_cross_seam=any(all(seam for _, seam in touches[names]) for names in linked & touches.keys()),
        overlaps=list(_overlaps(drawing)),
        hidden=[name for name, is_hidden in zip(drawing.names, hidden, strict=True) if is_hidden],
        slivers=list(_slivers(drawing)),
        gaps=[] if scenery is None else list(_gaps(drawing, scenery, usual_gap)),
    )


def _usual_gap(drawing: Drawing, linked: Collection[Pair]) -> float:
    ends = np.array([[drawing.index[name] for name in link] for link in linked], dtype=np.intp).reshape(-1, 2)
    for gap in _USUAL_GAPS:
        ends = ends[~shapely.dwithin(drawing.visible[ends[:, 0]], drawing.visible[ends[:, 1]], gap)]
        if 2 * len(ends) <= len(linked):
            return gap
    return 0  # most links have no border at all, as on a board of boxes and lines


def _touches(drawing: Drawing, reach: float) -> dict[Pair, list[Touch]]:
    tree = shapely.STRtree(drawing.visible)
    touches: dict[Pair, list[Touch]] = defaultdict(list)
    for shift in [(0, 0), *drawing.seam_shifts]:
        is_seam = any(shift)
        shapes = moved(drawing.visible, shift) if is_seam else drawing.visible
        second, first = tree.query(shapes, predicate="dwithin", distance=reach).tolist()
        for one, other in zip(first, second, strict=True):
            if drawing.names[one] < drawing.names[other]:
                touches[drawing.names[one], drawing.names[other]].append((shapes[other], is_seam))
    return dict(touches)


def _plainly_adjacent(
    drawing: Drawing, linked: Collection[Pair], touches: dict[Pair, list[Touch]], usual_gap: float
) -> set[Pair]:
    """The links whose border is long by a rough measure, which spares most of them the exact one."""
    links = [names for names, found in touches.items() if names in linked and not found[0][1]]
    first, second = ([drawing.index[link[end]] for link in links] for end in (0, 1))
    surroundings = shapely.buffer(drawing.visible, usual_gap + _CONTACT_SLACK, quad_segs=1)
    lengths = shapely.length(
        shapely.intersection(shapely.boundary(drawing.visible[first]), surroundings[second])
    )
    return {link for link, length in zip(links, lengths, strict=True) if length >= 3 * CORNER_CONTACT}


def _meeting(drawing: Drawing, names: Pair, touches: list[Touch]) -> Meeting:
    first = drawing.visible[drawing.index[names[0]]]
    meetings = []
    for second, is_seam in touches:
        gap = float(shapely.length(shapely.shortest_line(first, second)))
        along_first, along_second = (
            shapely.intersection(
                shapely.boundary(one), shapely.buffer(other, gap + _CONTACT_SLACK, quad_segs=3)
            )
            for one, other in ((first, second), (second, first))
        )
        contact = max(min(along_first.length, along_second.length), 0.1)
        meetings.append(Meeting(*names, round(gap, 1), round(contact, 1), is_seam, _lines(along_first)))
    return max(meetings, key=lambda meeting: meeting.contact)


def _apart(drawing: Drawing, names: Pair) -> Meeting:
    first, second = (drawing.visible[drawing.index[name]] for name in names)
    ways = [shapely.shortest_line(first, moved(second, shift)) for shift in [(0, 0), *drawing.seam_shifts]]
    way = min(ways, key=lambda line: line.length)
    return Meeting(*names, round(way.length, 1), 0, way is not ways[0], _lines(way))


def _lines(geometry: shapely.Geometry) -> list[Line]:
    return [shapely.get_coordinates(part).round(1).tolist() for part in shapely.get_parts(geometry)]


def _overlaps(drawing: Drawing) -> Iterator[Overlap]:
    owners = drawing.parts[1]
    done = set()
    for upper, lower in sorted(zip(*(owners[parts].tolist() for parts in drawing.covers), strict=True)):
        names = drawing.names[upper], drawing.names[lower]
        if pair(*names) not in done:
            done.add(pair(*names))
            top, bottom = drawing.whole[upper], drawing.whole[lower]
            if area := shapely.intersection(top, bottom).area:
                yield Overlap(*names, round(area), round(area / min(top.area, bottom.area), 3))


def _slivers(drawing: Drawing) -> Iterator[Patch]:
    parts, owners = drawing.parts
    length = shapely.length(parts) / 2
    thin = (length >= _SLIVER_LENGTH) & (shapely.area(parts) < _SLIVER_WIDTH * length)
    for part, owner in zip(parts[thin], owners[thin], strict=True):
        yield _patch(part, [drawing.names[owner]])


def _gaps(drawing: Drawing, scenery: Sequence[Rings], usual_gap: float) -> Iterator[Patch]:
    everything = np.array([*drawing.whole, *map(polygon_of, scenery)], dtype=object)
    grown: Geometries = shapely.buffer(everything, usual_gap / 2 + _CONTACT_SLACK, quad_segs=1)
    tree = shapely.STRtree(grown[: len(drawing.names)])
    covered = shapely.union_all(grown)
    parts = [part for part in shapely.get_parts(covered) if not part.is_empty]
    holes = [shapely.difference(shapely.Polygon(ring), covered) for part in parts for ring in part.interiors]
    for hole in holes:
        if hole.area >= _SMALLEST_GAP_AREA and len(around := tree.query(hole, "dwithin", distance=1)):
            yield _patch(hole, sorted(drawing.names[number] for number in around))


def _patch(area: shapely.Geometry, spaces: list[str]) -> Patch:
    x, y = shapely.get_coordinates(shapely.point_on_surface(area))[0]
    return Patch(spaces, round(x), round(y), round(shapely.area(area)))
