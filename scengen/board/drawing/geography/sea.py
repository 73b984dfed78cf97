"""Ruling the water into basins, and naming each basin by the point that lies in it."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry

from scengen.board.drawing.geography.claims import SAME_POINT
from scengen.board.drawing.geography.pane import Pane
from scengen.board.drawing.geography.recipe import Place, Sea
from scengen.board.drawing.planar import Points, faces_between, nearest_cells, polygons
from scengen.diagnostics import Fault, Finding, Severity, Span, span_of

POINT_NOT_AT_SEA = Fault(
    "point-not-at-sea",
    Severity.ERROR,
    """The point of a sea zone, or of a line between zones, lies on land or off the board.

    A place is `[longitude, latitude]`, in that order, or `{x: ..., y: ...}` in pixels. Smoothing closes very
    narrow water; a `channels` entry opens it again.
    """,
)
ZONES_NOT_DIVIDED = Fault(
    "sea-zones-not-divided",
    Severity.ERROR,
    """Two sea zones of a drawing lie in the same stretch of water.

    Usually a line stops at an island, and the water joins round its other side. Close the gap with a wall or
    another line, or set `share_basins: true` to have the water divided for you.
    """,
)
WATER_WITHOUT_ZONE = Fault(
    "water-without-zone",
    Severity.ERROR,
    """A large stretch of water in a drawing has no sea zone's point in it.

    Ships could not go there. Give it a zone, remove the line that cuts it off, or list a point in it under
    `closed` if it is not meant to be sailed.
    """,
)

HEADINGS = {"east-west": (1, 0), "north-south": (0, 1), "north-east": (1, -1), "north-west": (1, 1)}
LINE_STOPPER = 5000  # square pixels: a line runs straight over any smaller island
POCKET = 12_000  # square pixels: smaller water with no point joins a neighbour
OVERSHOOT = 3  # a line must cross what stops it, or rounding could leave a gap


@dataclass(frozen=True)
class Water:
    """A sea zone, or closed water if `name` is None."""

    name: str | None
    point: Point
    shape: BaseGeometry


@dataclass
class RuledSea:
    lines: list[BaseGeometry] = field(default_factory=list)
    waters: list[Water] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class _Seed:
    name: str | None
    point: Point
    at: Span

    @property
    def title(self) -> str:
        return self.name or "closed water"


def rule_sea(sea: Sea, land: MultiPolygon, pane: Pane) -> RuledSea:
    """On a board that wraps, the seam is a border too, so that no zone is in two pieces."""
    ruled = RuledSea([LineString(pane.pixels(wall).round()) for wall in sea.walls])
    frame = shapely.box(*pane.box)
    shapely.prepare(land)
    _run_lines(sea, land, pane, ruled)
    faces = faces_between([land.boundary, *ruled.lines], frame)
    basins = [face for face in faces if not land.contains(face.point_on_surface())]
    seeds: dict[int, list[_Seed]] = defaultdict(list)
    places: list[tuple[str | None, Place, Span]] = [
        *((name, place, span_of(name)) for name, place in sea.zones.items()),
        *((None, place, sea.span_of("closed")) for place in sea.closed),
    ]
    for name, place, at in places:
        seed = _Seed(name, Point(pane.pixel(place)), at)
        home = next((index for index, basin in enumerate(basins) if basin.intersects(seed.point)), None)
        if home is None:
            ruled.findings.append(_not_at_sea(f"the point of {seed.title}", seed.point, frame, at))
        else:
            seeds[home].append(seed)
    all_placed = not ruled.findings
    for index, basin in enumerate(basins):
        if seeds[index]:
            _name_basin(basin, seeds[index], sea, ruled)
        elif basin.area > POCKET and all_placed:
            ruled.findings.append(_unnamed(basin, sea))
    return ruled


def _run_lines(sea: Sea, land: MultiPolygon, pane: Pane, ruled: RuledSea) -> None:
    frame = shapely.box(*pane.box)
    shore = MultiPolygon([part for part in land.geoms if part.area > LINE_STOPPER])
    edges = [frame.boundary, shore.boundary]
    for line in sea.lines:
        start = pane.pixel(line.through).round()
        if shore.intersects(Point(start)) or not frame.contains(Point(start)):
            at = line.span_of("through")
            ruled.findings.append(_not_at_sea("this line's point", Point(start), frame, at))
            continue
        heading = np.array(HEADINGS[line.runs], dtype=float)
        stops = [*edges, *ruled.lines]
        ruled.lines.append(LineString([_run(start, way, stops, frame.length) for way in (heading, -heading)]))


def _run(start: Points, heading: Points, stops: list[BaseGeometry], furthest: float) -> Points:
    hits = shapely.get_coordinates(
        shapely.intersection(LineString([start, start + heading * furthest]), stops)
    )
    steps = np.ceil(np.abs(hits - start).max(axis=1).min())
    end: Points = start + heading * (steps + OVERSHOOT)
    return end


def _name_basin(basin: Polygon, seeds: list[_Seed], sea: Sea, ruled: RuledSea) -> None:
    first, *others = seeds
    if not others or not any(seed.name for seed in seeds):
        ruled.waters.append(Water(first.name, first.point, basin))
    elif not sea.share_basins:
        ruled.findings.append(
            ZONES_NOT_DIVIDED.found(
                f"nothing divides {first.title} from {', '.join(seed.title for seed in others)}",
                at=first.at,
                help="add a wall or a line between them, or set `share_basins: true`",
                subjects=[seed.name for seed in seeds if seed.name],
                related=[(seed.at, "in the same water") for seed in others],
            )
        )
    elif twins := [seed for n, seed in enumerate(seeds) if seed.point in [s.point for s in seeds[:n]]]:
        message = f"{twins[0].title} has the same point as another zone"
        ruled.findings.append(SAME_POINT.found(message, at=twins[0].at, help="move one of the two"))
    else:
        cells = nearest_cells(shapely.get_coordinates([seed.point for seed in seeds]), basin)
        for seed, cell in zip(seeds, cells, strict=True):
            share = MultiPolygon(polygons(cell & basin))
            ruled.waters.append(Water(seed.name, seed.point, share))
        edges = shapely.union_all([cell.boundary for cell in cells], grid_size=1)
        ruled.lines.append(edges & basin.buffer(OVERSHOOT, quad_segs=1))


def _not_at_sea(what: str, point: Point, frame: Polygon, at: Span) -> Finding:
    where = "on land" if frame.contains(point) else "off the board"
    return POINT_NOT_AT_SEA.found(
        f"{what} is {where}, at x {point.x:.0f}, y {point.y:.0f}",
        at=at,
        help="move it into open water; longitude comes before latitude",
    )


def _unnamed(basin: Polygon, sea: Sea) -> Finding:
    x, y = shapely.maximum_inscribed_circle(basin, 2).coords[0]
    return WATER_WITHOUT_ZONE.found(
        f"the water round x {x:.0f}, y {y:.0f} belongs to no sea zone",
        at=sea.span_of("zones"),
        help=f"add a zone at {{x: {x:.0f}, y: {y:.0f}}}, or list that point under `closed`",
    )
