"""The files of a map folder that say where things are and how the board looks."""

from collections.abc import Iterable, Mapping

from scengen.board import BoardArt, Layout, palette
from scengen.board.shapes import Pixel
from scengen.ruleset.mechanisms import Convoys
from scengen.triplea.lower.target import Target
from scengen.triplea.properties import properties_bytes

SMALL_MAP_WIDTH = 240


def board_files(target: Target, layout: Layout, art: BoardArt) -> dict[str, bytes]:
    spaces = {target.space(name): layout.spaces[name] for name in target.game.map.spaces}
    convoys = target.game.mechanism(Convoys)
    outlines = {
        name: " ".join(f"< {_points(ring)} >" for ring in space.outlines) for name, space in spaces.items()
    }
    files = {
        "polygons.txt": _lines(outlines),
        "centers.txt": _lines({name: _points([space.centre]) for name, space in spaces.items()}),
        "place.txt": _lines(
            {name: _points((*space.slots, *space.overflow)) for name, space in spaces.items()}
        ),
        "map.properties": properties_bytes(_look(target, layout)),
        "smallMap.jpeg": art.small_jpeg(SMALL_MAP_WIDTH),
    }
    if convoys:
        labels = {target.space(zone): layout.spaces[zone].label for zone in convoys.zones}
        files["convoy.txt"] = _lines(
            {name: _points([(box.right + 4, box.top)]) for name, box in labels.items()}
        )
    for folder, tiles in (("baseTiles", art.base_tiles), ("reliefTiles", art.relief_tiles)):
        files |= {f"{folder}/{column}_{row}.png": tile for (column, row), tile in tiles.items()}
    return files


def _look(target: Target, layout: Layout) -> dict[str, str]:
    colours = {target.player(power): target.game.colour(power) for power in target.game.powers}
    is_closed = bool(target.game.closed_land)  # and so impassable to the engine
    colours["Neutral"] = palette.NEUTRAL_LAND
    colours["Impassable"] = palette.NEUTRAL_LAND if is_closed else palette.IMPASSABLE_LAND
    if target.logic.is_used:
        colours[target.logic.hidden_player] = palette.NEUTRAL_LAND
    return {f"color.{player}": colour.lstrip("#") for player, colour in colours.items()} | {
        "map.width": str(layout.width),
        "map.height": str(layout.height),
        "map.scrollWrapX": str(layout.wraps).lower(),
        "map.scrollWrapY": "false",
        "map.hasRelief": "true",
        # The relief has the names, values and capitals, better drawn than the engine would.
        "map.showTerritoryNames": "false",
        "map.showResources": "false",
        "map.showCapitolMarkers": "false",
        "map.showComments": "false",
        "map.showConvoyNames": "false",
        "map.useNation_convoyFlags": "false",
        "map.mapBlends": "false",
        **(
            {"dont_draw_units": ",".join(each.marker for each in target.tallies.values())}
            if target.tallies
            else {}
        ),
        "units.width": str(layout.unit_size),
        "units.height": str(layout.unit_size),
        "units.scale": "1.0",
        "units.stack.size": "0",
        # By default a stack's count is printed over the figure's legs.
        "units.counter.offset.width": str(layout.unit_size * 3 // 4),
    }


def _points(points: Iterable[Pixel]) -> str:
    return " ".join(f"({x},{y})" for x, y in points)


def _lines(entries: Mapping[str, str]) -> bytes:
    return "".join(f"{name}  {points}\n" for name, points in entries.items() if points).encode("ascii")
