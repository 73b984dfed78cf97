"""Zones that no piece can ever be in."""

import re
from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.module import Module
from scengen.vassal.checks.repeats import listed
from scengen.vassal.checks.uses import Role

HIDDEN_ZONE = Fault(
    "hidden-zone",
    Severity.WARNING,
    """A zone is wholly covered by zones that are listed before it, or has no area.

    Where zones overlap the first wins, so no piece is ever in this one. List an island before its sea. A zone
    that pieces are sent to by name may be hidden on purpose, and is a note.""",
)
BAD_ZONE_PATH = Fault(
    "bad-zone-path",
    Severity.ERROR,
    """A zone's outline is not a list of whole-number points.

    Write it as `x,y;x,y;x,y`. VASSAL leaves out any point that it cannot read, which changes the shape.""",
)

_POINT = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")
_Outline = list[tuple[int, int]]


def check_zones(module: Module) -> Iterator[Finding]:
    targets = {use.text for use in module.uses(Role.ZONE)}
    for grid in module.all("ZonedGrid"):
        outlines: dict[Component, _Outline] = {}
        for zone in (child for child in grid.children if child.kind == "Zone"):
            points = {text: _POINT.fullmatch(text) for text in zone["path"].split(";") if text.strip()}
            if bad := [text for text, point in points.items() if point is None]:
                message = f"the outline of {zone} has points that VASSAL cannot read: {listed(bad)}"
                at = module.span(zone, bad[0])
                yield BAD_ZONE_PATH.found(
                    message, at=at, help="write x,y in whole numbers", subjects=[zone.name]
                )
            else:
                outlines[zone] = [(int(x), int(y)) for x, y in _POINT.findall(zone["path"])]
        for zone, covers in _hidden(outlines) if outlines else ():
            yield HIDDEN_ZONE.found(
                f"{zone} lies wholly under {listed(each.name for each in covers)}"
                if covers
                else f"{zone} has no area",
                at=module.span(zone, zone.name),
                help="list it before them" if covers else "draw its outline, or remove it",
                subjects=[zone.name],
                related=[(module.span(cover, cover.name), "listed first") for cover in covers[:1]],
                severity=Severity.NOTE if zone.name in targets else None,
            )


def _hidden(outlines: dict[Component, _Outline]) -> Iterator[tuple[Component, list[Component]]]:
    import shapely  # slow to load, and many modules have no zones

    zones = list(outlines)
    polygons = [shapely.Polygon(points if len(points) > 2 else None) for points in outlines.values()]
    shapes = [shapely.make_valid(polygon, method="structure", keep_collapsed=False) for polygon in polygons]
    index = shapely.STRtree(shapes)
    for number, shape in enumerate(shapes):
        if shape.area == 0:
            yield zones[number], []
            continue
        # Most zones are settled by one point of theirs that nothing earlier covers.
        if min(index.query(shape.representative_point(), "intersects"), default=number) >= number:
            continue
        covers, left = [], shape
        for earlier in sorted(index.query(shape)):
            if earlier < number and left.area > (rest := left.difference(shapes[earlier])).area:
                covers.append(zones[earlier])
                left = rest
            if left.area < 0.5 and covers:
                yield zones[number], covers
                break
