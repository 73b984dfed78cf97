"""An imported map's shapes, after an overlay has cut territories out of others or merged them."""

import io
from collections.abc import Mapping
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from scengen.board.loading import NOT_ON_THE_BOARD
from scengen.diagnostics import InputError, loose
from scengen.model.board_map import Territory
from scengen.storage.tree import FileTree
from scengen.triplea.lift.board import points_in
from scengen.triplea.lift.look import map_properties, unit_size
from scengen.triplea.reading import MapFolder

_MOST_SLOTS = 12


def redrawn(folder: MapFolder, territories: Mapping[str, Territory]) -> MapFolder:
    """The engine draws borders from the shapes, so the map's pictures can stay. Raises `InputError`."""
    changed = {name: each for name, each in territories.items() if each.cut_from or each.absorbs}
    drawn = points_in(folder, "polygons.txt") if changed else {}
    if not drawn:
        return folder
    names, shapes, gone = {loose(name): name for name in drawn}, dict[str, BaseGeometry](), list[str]()

    def shape_of(name: str) -> BaseGeometry:
        rings = drawn[names[loose(name)]].rings if loose(name) in names else ()
        original = shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in rings if len(ring) > 2])
        return shapes.get(name, original)

    for name, territory in changed.items():
        if territory.cut_from:
            shapes[name] = _cut(shapely.union_all(list(map(shape_of, territory.cut_from))), territory)
            shapes |= {each: shape_of(each).difference(shapes[name]) for each in territory.cut_from}
        if territory.absorbs:
            whole = shapely.union_all([shape_of(each) for each in (name, *territory.absorbs)])
            # Growing and shrinking closes the gap at the old border.
            shapes[name] = whole.buffer(2, join_style="mitre").buffer(-2, join_style="mitre")
            gone += (names.get(loose(each), each) for each in territory.absorbs)
        if empty := [each for each, shape in shapes.items() if shape.area < 1]:
            remedy = f"give {name} an `outline` that covers a part of the spaces that it is cut from"
            raise InputError(
                [NOT_ON_THE_BOARD.found(f"no shape is left for {empty[0]}", at=territory.span, help=remedy)]
            )
    return replace(folder, tree=_with_points(folder, shapes, gone))


def _cut(whole: BaseGeometry, territory: Territory) -> BaseGeometry:
    if len(territory.outline) > 2:
        return whole.intersection(shapely.Polygon(territory.outline).buffer(0))
    if whole.is_empty:
        return whole
    (left, top, right, bottom), middle = whole.bounds, whole.centroid
    halves = {
        "west": (left, top, middle.x, bottom),
        "east": (middle.x, top, right, bottom),
        "north": (left, top, right, middle.y),
        "south": (left, middle.y, right, bottom),
    }
    return whole.intersection(shapely.box(*halves[territory.part]))


def _with_points(folder: MapFolder, shapes: Mapping[str, BaseGeometry], gone: list[str]) -> FileTree:
    size, files = unit_size(map_properties(folder)), {}
    for stem, write in (("polygons", _outline), ("centers", _centre), ("place", _slots)):
        path = folder.find(f"{stem}.txt") or f"{folder.content}{stem}.txt"
        old = folder.tree.read(path).splitlines() if path in folder.tree else []
        stale = {name.encode() for name in (*shapes, *gone)}
        lines = [
            line
            for line in old
            if line.partition(b"<" if stem == "polygons" else b"(")[0].strip() not in stale
        ]
        files[path] = b"\n".join(
            (*lines, *(f"{name}  {write(each, size)}".encode() for name, each in shapes.items()))
        )
    return FileTree(
        folder.tree.path,
        {*folder.tree.names, *files},
        lambda name: io.BytesIO(files[name] if name in files else folder.tree.read(name)),
    )


def _pixel(x: float, y: float) -> str:
    return f"({round(x)},{round(y)})"


def _outline(shape: BaseGeometry, _size: int) -> str:
    parts = (part for part in shapely.get_parts(shape) if isinstance(part, shapely.Polygon))
    return "  ".join(f"< {' '.join(_pixel(*corner) for corner in part.exterior.coords)} >" for part in parts)


def _middle(shape: BaseGeometry) -> tuple[float, float]:
    x, y = shapely.maximum_inscribed_circle([shape], 1)[0].coords[0]
    return x, y


def _centre(shape: BaseGeometry, _size: int) -> str:
    return _pixel(*_middle(shape))


def _slots(shape: BaseGeometry, size: int) -> str:
    x, y = _middle(shape)
    steps = sorted(
        ((across, down) for across in range(-4, 5) for down in range(-4, 5)),
        key=lambda s: s[0] ** 2 + s[1] ** 2,
    )
    middles = ((x + across * size, y + down * size) for across, down in steps)
    inside = [each for each in middles if shapely.contains_xy(shape, *each)][:_MOST_SLOTS]
    return "  ".join(_pixel(max(0, a - size / 2), max(0, b - size / 2)) for a, b in inside)
