"""The land that each entry of a recipe asks for, in pixels. Claims may still overlap."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import MultiPolygon, Point, Polygon
from shapely.affinity import scale, translate

from scengen.board.drawing.geography.pane import Pane
from scengen.board.drawing.geography.recipe import Claim, Geography
from scengen.board.drawing.planar import area_of, largest, nearest_cells, polygons, roughen
from scengen.diagnostics import Fault, Finding, Severity, nearest, span_of
from scengen.earth import Area, load_earth

UNKNOWN_LAND = Fault(
    "unknown-land",
    Severity.ERROR,
    """A drawing names a country, province, region or inset that does not exist.

    Name a country by its three-letter code or its English name, a province by its ISO 3166-2 code, and a
    province or region by its country's code, a slash and its name. `scengen provinces` looks them up.
    An inset must be listed under `insets`.
    """,
)
SAME_POINT = Fault(
    "same-point-twice",
    Severity.ERROR,
    """Two spaces of a drawing are given the same point.

    Each gets the ground that is nearest to its own point, so the points must differ.
    """,
)

ISLET = 2500  # square pixels: about the room that one unit takes


@dataclass(frozen=True)
class Holding:
    """Land for a territory, or for the scenery if `name` is None."""

    name: str | None
    shape: MultiPolygon


def check_claims(geography: Geography) -> Iterator[Finding]:
    """The mistakes that would stop `stake_claims`."""
    yield from _unknown_selectors(geography.omit)
    for claim in geography.land:
        yield from _unknown_selectors(claim.of)
        if claim.inset is not None and claim.inset not in geography.insets:
            yield UNKNOWN_LAND.found(
                f"there is no inset called {claim.inset}",
                at=span_of(claim.inset),
                help=f"use one of the names under `insets`: {', '.join(geography.insets) or 'there are none'}",
                subjects=[claim.inset],
            )
        places = list(claim.split.values())
        for position, (name, place) in enumerate(claim.split.items()):
            if place in places[:position]:
                yield SAME_POINT.found(
                    f"{name} has the same point as another territory",
                    at=span_of(name),
                    help="move one of the two",
                    subjects=[name],
                )


def _unknown_selectors(selectors: Sequence[str]) -> Iterator[Finding]:
    earth = load_earth()
    for selector in selectors:
        if not earth.select(selector):
            guess = nearest(selector, earth.selectors)
            yield UNKNOWN_LAND.found(
                f"no country, province or region is called {selector}",
                at=span_of(selector),
                help=(f'did you mean "{guess}"? ' if guess else "")
                + "`scengen provinces TEXT` looks names up",
                subjects=[selector],
            )


def stake_claims(geography: Geography, panes: Mapping[str | None, Pane]) -> list[Holding]:
    """Every claim's land in the recipe's order, and then what nobody claimed, as scenery."""
    earth = load_earth()
    taken = {province for selector in geography.omit for province in earth.select(selector)}
    holdings: list[Holding] = []
    for claim in geography.land:
        pane = panes[claim.inset]
        named = dict.fromkeys(province for selector in claim.of for province in earth.select(selector))
        provinces = [province for province in named if province not in taken and pane.may_show(province)]
        if claim.within is None and claim.disc is None:
            taken.update(provinces)
        for name, shape in _share_out(claim, provinces, pane):
            placed = _reshape(shape, claim, pane)
            holdings.append(Holding(name, placed if claim.move_to else area_of(placed & pane.visible)))
    claimed = shapely.STRtree([holding.shape for holding in holdings])
    for pane in panes.values():
        rest = [province for province in earth.provinces if province not in taken and pane.may_show(province)]
        parts = polygons(pane.project_land(rest) & pane.visible)
        kept = [part for part in parts if part.area > ISLET or claimed.query(part, "dwithin", 1).size]
        holdings.append(Holding(None, MultiPolygon(kept)))
    return [holding for holding in holdings if not holding.shape.is_empty]


def _share_out(claim: Claim, provinces: list[Area], pane: Pane) -> Iterator[tuple[str | None, MultiPolygon]]:
    if not provinces:
        return
    if not claim.split:
        yield claim.name, _trim(pane.project_land(provinces), claim, pane)
        return
    seeds = pane.pixels(claim.split.values())
    if claim.cut:
        whole = _trim(pane.project_land(provinces), claim, pane)
        surroundings = (whole & pane.visible).envelope.buffer(60)
        for name, cell in zip(claim.split, nearest_cells(seeds, pane.visible), strict=False):
            yield name, area_of(whole & roughen(cell & surroundings))
        return
    middles = [largest(province.shape).centroid for province in provinces]
    offsets = pane.pixels((middle.x, middle.y) for middle in middles)[:, None] - seeds
    closest = np.linalg.norm(offsets, axis=2).argmin(axis=1)
    for index, name in enumerate(claim.split):
        share = [province for province, seed in zip(provinces, closest, strict=True) if seed == index]
        yield name, _trim(pane.project_land(share), claim, pane)


def _trim(shape: MultiPolygon, claim: Claim, pane: Pane) -> MultiPolygon:
    if claim.within:
        shape = area_of(shape & roughen(area_of(shapely.make_valid(Polygon(pane.pixels(claim.within))))))
    if claim.disc:
        shape = area_of(shape & roughen(Point(pane.pixel(claim.disc.at)).buffer(claim.disc.radius)))
    return shape


def _reshape(shape: MultiPolygon, claim: Claim, pane: Pane) -> MultiPolygon:
    """Drop outlying islets, which would add coasts that nobody expects, then grow and move what is left."""
    if shape.is_empty:
        return shape
    main = largest(shape)
    shape = MultiPolygon(
        [part for part in shape.geoms if part.area > ISLET or part.dwithin(main, claim.reach)]
    )
    if claim.enlarge != 1:
        shape = scale(shape, claim.enlarge, claim.enlarge, origin="center")
    if claim.thicken:
        shape = area_of(shape.buffer(claim.thicken, quad_segs=3))
    if claim.move_to is not None:
        middle, (x, y) = shape.envelope.centroid, pane.pixel(claim.move_to)
        shape = translate(shape, x - middle.x, y - middle.y)
    return shape
