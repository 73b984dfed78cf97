"""Shapes as the lists and mappings of `shapes.json`, and back. A run of points is flat: x, y, x, y."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from scengen.board.shapes import Box, Caption, Label, Pixel, Point, Polygon, ReliefMesh, Scenery, SpaceShape

LONGEST_SIDE = 30_000
LARGEST_AREA = 150_000_000
_FURTHEST = 4 * LONGEST_SIDE
_DECIMALS = 4


class DamageError(Exception):
    """A value is not what its place in the file calls for."""


def space_record(space: SpaceShape) -> dict[str, object]:
    label = space.label
    return _filled(
        sea=space.sea,
        centre=space.centre,
        label=label and {"box": label.box, "lines": label.lines, "size": label.size, "badge": label.badge},
        coast_points=dict(space.coast_points),
        slots=_flat(space.slots),
        overflow=_flat(space.overflow),
        polygons=_polygons_record(space.polygons),
    )


def read_space(value: object) -> SpaceShape:
    record = _record(value, "sea", "centre", "label", "coast_points", "slots", "overflow", "polygons")
    polygons = _polygons(record.get("polygons", []))
    if not polygons:
        raise DamageError("a space needs at least one polygon")
    coasts = read_mapping(record.get("coast_points", {}))
    return SpaceShape(
        polygons,
        sea=read_flag(record.get("sea", False)),
        centre=_pixel(record["centre"]) if "centre" in record else None,
        label=_label(record["label"]) if "label" in record else None,
        slots=_pixels(record.get("slots", [])),
        overflow=_pixels(record.get("overflow", [])),
        coast_points={zone: _pixel(point) for zone, point in coasts.items()},
    )


def scenery_record(scenery: Scenery) -> dict[str, object]:
    captions = [
        _filled(text=name.text, at=_flat([name.at]), size=name.size, on_land=name.on_land, angle=name.angle)
        for name in scenery.captions
    ]
    return _filled(
        picture=scenery.picture,
        picture_has_names=scenery.picture_has_names,
        title=scenery.title,
        captions=captions,
        canals={name: _flat(line) for name, line in scenery.canals.items()},
        unplayable=_polygons_record(scenery.unplayable),
        lakes=_polygons_record(scenery.lakes),
        rivers=[_flat(river) for river in scenery.rivers],
        relief=[
            {"box": mesh.box, "columns": mesh.columns, "points": _flat(mesh.points)}
            for mesh in scenery.relief
        ],
    ) | {"relief_strength": scenery.relief_strength}


def read_scenery(value: object) -> Scenery:
    record = _record(value, *(field.name for field in fields(Scenery)))
    return Scenery(
        lakes=_polygons(record.get("lakes", [])),
        rivers=tuple(_points(river, least=2) for river in _list(record.get("rivers", []))),
        unplayable=_polygons(record.get("unplayable", [])),
        captions=tuple(map(_caption, _list(record.get("captions", [])))),
        title=_box(record["title"]) if "title" in record else None,
        canals={
            name: _points(line, least=2) for name, line in read_mapping(record.get("canals", {})).items()
        },
        relief=tuple(map(_mesh, _list(record.get("relief", [])))),
        relief_strength=_number(record.get("relief_strength", 1)),
        picture=_text(record.get("picture", "")),
        picture_has_names=read_flag(record.get("picture_has_names", False)),
    )


def read_size(value: object) -> Pixel:
    sides = [read_whole(side, least=1, most=LONGEST_SIDE) for side in _list(value)]
    if len(sides) != 2 or sides[0] * sides[1] > LARGEST_AREA:
        raise DamageError(f"expected a width and a height, of at most {LARGEST_AREA:,} pixels in all")
    return sides[0], sides[1]


def read_mapping(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise _expected("names in { }", value)
    return value


def read_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _expected("true or false", value)
    return value


def read_whole(value: object, *, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _expected(f"a whole number from {least} to {most}", value)
    return value


def _filled(**entries: object) -> dict[str, object]:
    return {key: value for key, value in entries.items() if value}


def _flat(points: Iterable[Point]) -> list[float]:
    rounded = (round(float(number), _DECIMALS) for point in points for number in point)
    return [int(number) if number.is_integer() else number for number in rounded]


def _polygons_record(polygons: Iterable[Polygon]) -> list[list[list[float]]]:
    return [[_flat(ring) for ring in polygon] for polygon in polygons]


def _expected(what: str, value: object) -> DamageError:
    found = {dict: "names in { }", list: "a list", type(None): "nothing"}.get(type(value))
    return DamageError(f"expected {what}, but found {found or repr(value)[:40]}")


def _record(value: object, *keys: str) -> dict[str, object]:
    record = read_mapping(value)
    if unknown := sorted(record.keys() - keys):
        raise DamageError(f'"{unknown[0]}" is not one of {", ".join(keys)}')
    return record


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise _expected("a list", value)
    return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _expected("text", value)
    return value


def _number(value: object) -> float:
    if (type(value) is int or type(value) is float) and abs(value) <= _FURTHEST:
        return value
    raise _expected(f"a number within ±{_FURTHEST}", value)


def _points(value: object, *, least: int) -> tuple[Point, ...]:
    numbers: list[Any] = _list(value)
    # Looking at each number is slow, so it is done only where one may be wrong.
    if set(map(type, numbers)) != {int} or max(map(abs, numbers)) > _FURTHEST:
        numbers = list(map(_number, numbers))
    if len(numbers) % 2 or len(numbers) < 2 * least:
        raise DamageError(f"expected x and y of {least} or more points, but found {len(numbers)} numbers")
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _point(value: object) -> Point:
    first, *others = _points(value, least=1)
    if others:
        raise DamageError("expected one point, but found several")
    return first


def _pixel(value: object) -> Pixel:
    x, y = _point(value)
    return round(x), round(y)


def _pixels(value: object) -> tuple[Pixel, ...]:
    return tuple((round(x), round(y)) for x, y in _points(value, least=0))


def _box(value: object) -> Box:
    sides = [round(_number(side)) for side in _list(value)]
    if len(sides) != 4 or sides[0] >= sides[2] or sides[1] >= sides[3]:
        raise DamageError("expected a box as its left, top, right and bottom")
    return Box(*sides)


def _polygons(value: object) -> tuple[Polygon, ...]:
    polygons = tuple(tuple(_points(ring, least=3) for ring in _list(polygon)) for polygon in _list(value))
    if not all(polygons):
        raise DamageError("a polygon has no outer ring")
    return polygons


def _label(value: object) -> Label:
    record = _record(value, "box", "lines", "size", "badge")
    lines = tuple(map(_text, _list(record.get("lines"))))
    size = read_whole(record.get("size"), least=1, most=1000)
    return Label(_box(record.get("box")), lines, size, _box(record.get("badge")))


def _caption(value: object) -> Caption:
    record = _record(value, "text", "at", "size", "on_land", "angle")
    return Caption(
        _text(record.get("text", "")),
        _point(record.get("at")),
        read_whole(record.get("size"), least=1, most=1000),
        read_flag(record.get("on_land", False)),
        _number(record.get("angle", 0)),
    )


def _mesh(value: object) -> ReliefMesh:
    record = _record(value, "box", "columns", "points")
    columns = read_whole(record.get("columns"), least=2, most=LONGEST_SIDE)
    points = _points(record.get("points"), least=2 * columns)
    if len(points) % columns:
        raise DamageError(f"a relief mesh of {len(points)} points cannot have rows of {columns}")
    return ReliefMesh(_box(record.get("box")), columns, points)
