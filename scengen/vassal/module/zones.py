"""Spaces as the engine's zones. It clips to every tinted zone at each repaint, so their corners must be few."""

import json
from collections.abc import Sequence
from pathlib import Path

from scengen.board import Layout
from scengen.board.fingerprint import fingerprint
from scengen.board.layout import Outline
from scengen.storage.cache import cached

# Grown before it is smoothed, so that no piece can be dropped between two zones. The ink of a border hides both.
_GROWTH, _SMOOTHING = 1.5, 2
_SMALLEST_HOLE = 400  # square pixels: less is an inlet that growing has closed
_FEW_CORNERS = 24


def zone_paths(layout: Layout) -> dict[str, str]:
    outlines = [space.outlines for space in layout.spaces.values()]
    key = fingerprint(Path(__file__).read_bytes()) + json.dumps(outlines).encode()
    paths = json.loads(cached("zones", key, lambda: json.dumps([_path(each) for each in outlines]).encode()))
    return dict(zip(layout.spaces, paths, strict=True))


def _path(outlines: Sequence[Outline]) -> str:
    """A zone is one polygon, so further parts hang on lines that go there and back, and enclose nothing."""
    rings = [_smoothed(outline) for outline in outlines]
    return ";".join(f"{x},{y}" for ring in rings for x, y in (*ring, ring[0], rings[0][0]))


def _smoothed(outline: Outline) -> Outline:
    import shapely

    if len(outline) <= _FEW_CORNERS:
        return outline
    area = shapely.Polygon(outline)
    grown = area.buffer(_GROWTH, join_style="mitre", mitre_limit=1.5).simplify(_SMOOTHING)
    # Growing can close the slit that leads to a hole, or lose a lobe of a ring that crosses itself.
    if not isinstance(grown, shapely.Polygon) or not grown.buffer(1).covers(area.exterior):
        return outline
    if any(shapely.Polygon(hole).area > _SMALLEST_HOLE for hole in grown.interiors):
        return outline
    return tuple((round(x), round(y)) for x, y in grown.exterior.coords[:-1])
