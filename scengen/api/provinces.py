"""Looking up the names by which a drawing claims real land."""

import unicodedata
from dataclasses import dataclass

import shapely

from scengen import earth
from scengen.board.drawing.planar import largest
from scengen.diagnostics import NotFoundError, loose, suggest


@dataclass(frozen=True)
class Province:
    """Any of `name`, `code`, `region` and `country` may stand under a claim's `of`."""

    name: str
    code: str
    region: str
    country: str
    longitude: float
    latitude: float


def find_provinces(words: str = "", *, at: tuple[float, float] | None = None) -> list[Province]:
    """Those whose names hold all the words, with or without accents; with `at`, the one nearest to that place.

    Raises `NotFoundError` if there is none.
    """
    world, wanted = earth.load_earth(), _plain(words).split()
    found = [
        each for each in world.provinces if all(word in _plain(" ".join(each.selectors)) for word in wanted)
    ]
    if not found:
        remedy = suggest(
            words, [name.rpartition("/")[2] for name in world.selectors], "try its country's name"
        )
        raise NotFoundError(f'no province is called "{words}": {remedy}')
    if at is not None:
        found = [min(found, key=lambda each: each.shape.distance(shapely.Point(at)))]
    return sorted(map(_described, found), key=lambda each: (each.country, each.region, each.name))


def _described(province: earth.Province) -> Province:
    inside = largest(province.shape).point_on_surface()
    name, region = (part and f"{province.country}/{part}" for part in (province.name, province.region))
    return Province(name, province.iso, region, province.country_name, round(inside.x, 1), round(inside.y, 1))


def _plain(text: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKD", loose(text)) if not unicodedata.combining(each)
    )
