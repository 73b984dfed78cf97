"""The bundled provinces, lakes and rivers, in longitude and latitude."""

import json
import lzma
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
from shapely import MultiLineString, MultiPolygon, Polygon

from scengen.diagnostics import loose

Steps = list[int]


def _points(steps: Steps) -> np.typing.NDArray[np.float64]:
    return np.asarray(np.cumsum(np.reshape(steps, (-1, 2)), axis=0) / 1000)


@dataclass(frozen=True, eq=False)
class Area:
    """A province or a lake. Its shape is decoded when first needed, since most maps need few of them."""

    steps: list[list[Steps]]

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        points = np.concatenate([_points(rings[0]) for rings in self.steps])
        (west, south), (east, north) = points.min(axis=0), points.max(axis=0)
        return west, south, east, north

    @cached_property
    def shape(self) -> MultiPolygon:
        return MultiPolygon([Polygon(_points(outer), [*map(_points, holes)]) for outer, *holes in self.steps])


@dataclass(frozen=True, eq=False)
class Province(Area):
    country: str
    """Its code of three letters."""
    country_name: str
    region: str
    name: str
    iso: str

    @property
    def selectors(self) -> list[str]:
        parts = [f"{self.country}/{part}" for part in (self.region, self.name) if part]
        return [self.country, self.country_name, self.iso, *parts]


@dataclass(frozen=True)
class Earth:
    provinces: list[Province]
    selectors: list[str]
    """Every way to name land: `FRA`, `France`, `FR-29`, `FRA/Bretagne`, `FRA/Finistère`."""
    by_selector: dict[str, list[Area]]
    lakes: list[Area]
    reservoirs: list[Area]
    rivers: list[tuple[int, list[Steps]]]

    def select(self, selector: str) -> list[Area]:
        return self.by_selector.get(loose(selector), [])

    def rivers_up_to(self, rank: int) -> MultiLineString:
        """The lower the rank, the greater the river."""
        courses = [course for own_rank, lines in self.rivers if own_rank <= rank for course in lines]
        return MultiLineString([_points(course) for course in courses if len(course) >= 4])


@cache
def load_earth() -> Earth:
    data = json.loads(lzma.decompress((files("scengen.earth") / "earth.json.xz").read_bytes()))
    keys = ("country", "country_name", "region", "name", "iso")
    provinces = [Province(entry["g"], *(entry[key] or "" for key in keys)) for entry in data["provinces"]]
    selectors: set[str] = set()
    by_selector: dict[str, list[Area]] = defaultdict(list)
    for province in provinces:
        selectors.update(province.selectors)
        for key in dict.fromkeys(map(loose, province.selectors)):
            by_selector[key].append(province)
    return Earth(
        provinces=provinces,
        selectors=sorted(selectors),
        by_selector=dict(by_selector),
        lakes=[Area(lake["g"]) for lake in data["lakes"] if lake["kind"] != "Reservoir"],
        reservoirs=[Area(lake["g"]) for lake in data["lakes"] if lake["kind"] == "Reservoir"],
        rivers=[(river["rank"], river["g"]) for river in data["rivers"]],
    )
