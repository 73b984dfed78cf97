"""What each of the preview's tools does to a game's tree."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from scengen.diagnostics import loose
from scengen.editing.owners import node_at
from scengen.editing.values import CannotEditError, Keys
from scengen.loader.nodes import Table, Text, texts
from scengen.ruleset import Ruleset
from scengen.ruleset.ground import Terrain

Change = tuple[Keys, Any]
"""`None` deletes."""
Point = tuple[Annotated[int, Field(ge=0, le=100_000)], Annotated[int, Field(ge=0, le=100_000)]]
_ON_A_GRID = ("owner", "value", "unit", "terrain")


class Stroke(BaseModel):
    """One use of a tool, as the page sends it."""

    model_config = ConfigDict(extra="forbid", strict=True)
    tool: Literal[
        "owner",
        "value",
        "unit",
        "terrain",
        "border",
        "factory",
        "air_base",
        "naval_base",
        "route",
        "label",
        "slots",
    ]
    spaces: Annotated[list[str], Field(min_length=1, max_length=50)]
    name: Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")] = ""
    """Of a unit, a terrain, a size of building, or a route."""
    power: str = ""
    number: Annotated[int, Field(ge=-9999, le=9999)] = 0
    points: Annotated[list[Point], Field(max_length=50)] = []


def changes_of(stroke: Stroke, game: Ruleset, tree: Table, choices: dict[str, list[str]]) -> list[Change]:
    """`tree` is the game with its variants, as it is written. Raises `CannotEditError`."""
    known = [(each, game.map.spaces) for each in stroke.spaces] + [(stroke.power, ("", *game.powers))]
    known += [(stroke.name, ("", *choices[stroke.tool]))] if stroke.tool in choices else []
    for name in (name for name, names in known if name not in names):
        raise CannotEditError(f'the game has no "{name}" any more')
    if game.map.grid and stroke.tool not in _ON_A_GRID:
        raise CannotEditError("this tool is for a board of areas")
    return list(_changes(stroke, game, tree))


def _changes(stroke: Stroke, game: Ruleset, tree: Table) -> Iterator[Change]:
    space, last = stroke.spaces[0], stroke.spaces[-1]
    start = ("setup", space)
    if game.map.is_sea(space) and stroke.tool in (
        "owner",
        "value",
        "factory",
        "air_base",
        "naval_base",
        "route",
    ):
        raise CannotEditError(f"{space} is sea: start with a territory")
    match stroke.tool:
        case "owner":
            yield (*start, "owner"), stroke.power or None
        case "value":
            yield (*start, "income"), max(0, stroke.number) or None
        case "factory" | "air_base":
            yield (*start, stroke.tool), stroke.name or None
        case "naval_base":
            if last not in game.graph.coasts(space):
                raise CannotEditError(f"{last} is no sea zone on the coast of {space}")
            yield _toggled(tree, (*start, "naval_bases"), last)
        case "unit":
            yield _counted(stroke, game, tree)
        case "terrain":
            yield from _painted(space, stroke.name, game, tree)
        case "border":
            yield from _linked(space, last, game, tree)
        case "route":
            if len(stroke.spaces) < 3 or game.map.is_sea(last):
                raise CannotEditError("a route goes from a territory, through sea zones, to another")
            way = {"from": space, "to": last, "through": stroke.spaces[1:-1]}
            same = [name for name, own in game.map.convoy_routes.items() if list(own) == stroke.spaces]
            yield ("map", "convoy_routes", same[0] if same else f"{space} to {last}"), None if same else way
        case "label":
            yield from ((("map", "labels", space), list(point)) for point in stroke.points[:1])
        case "slots":
            yield ("map", "slots", space), [list(point) for point in stroke.points] or None


def _counted(stroke: Stroke, game: Ruleset, tree: Table) -> Change:
    space, power = stroke.spaces[0], stroke.power or game.owner(stroke.spaces[0])
    if not stroke.name or (game.map.is_sea(space) and not power):
        raise CannotEditError("choose a unit, and at sea a power too")
    keys: Keys = ("setup", space, "forces", str(power), stroke.name)
    if not game.map.is_sea(space) and power == game.owner(space) and node_at(tree, keys) is None:
        keys = ("setup", space, "units", stroke.name)
    written = node_at(tree, keys)
    count = int(written) if isinstance(written, Text) and written.isdecimal() else 0
    return keys, min(9999, max(0, count + stroke.number)) or None


def _toggled(tree: Table, keys: Keys, name: str) -> Change:
    listed = [str(each) for each in texts(node_at(tree, keys))]
    others = [each for each in listed if loose(each) != loose(name)]
    return keys, (others if others != listed else [*listed, name]) or None


def _painted(space: str, wanted: str, game: Ruleset, tree: Table) -> Iterator[Change]:
    for terrain in game.every(Terrain):
        keys = ("terrain", terrain.name, "in")
        listed = [str(each) for each in texts(node_at(tree, keys))] or [terrain.name]
        if terrain.name == wanted and space not in terrain.spaces:
            yield keys, [*listed, space]
        elif terrain.name != wanted and space in terrain.spaces:
            others = [each for each in listed if loose(each) != loose(space)]
            if others == listed or not others:
                raise CannotEditError(
                    f"{space} is {terrain.name} through a region, or is the last of it: use an editor"
                )
            yield keys, others


def _linked(first: str, second: str, game: Ruleset, tree: Table) -> Iterator[Change]:
    """Adds the border, or cuts it on whichever side it is written."""
    if first == second:
        raise CannotEditError("a border joins two different spaces")
    sides = []
    for here, there in ((first, second), (second, first)):
        if game.map.is_sea(there) or not game.map.is_sea(here):
            section = "sea_zones" if game.map.is_sea(here) else "territories"
            key = "borders" if game.map.is_sea(here) == game.map.is_sea(there) else "coasts"
            sides.append((("map", section, here, key), there))
    written = [
        (keys, other) for keys, other in sides if loose(other) in map(loose, texts(node_at(tree, keys)))
    ]
    for keys, other in written or sides[:1]:
        yield keys, _toggled(tree, keys, other)[1] or []
