"""Territories, connections and canals."""

from typing import Any

from scengen.game import Game
from scengen.loader.nodes import Text
from scengen.triplea.attachment import Attachment, joined
from scengen.triplea.document import CANAL, TERRITORY
from scengen.triplea.lift.fields import flag, is_gap, truth
from scengen.triplea.lift.kept_game import KeptGame, discard

_IMPASSABLE = flag("isImpassable")
_CANAL_OPTIONS = ["canalName", "landTerritories"]


def lift_geography(kept: KeptGame) -> dict[str, Any]:
    """The map's `territories`, `sea_zones` and `canals`. Each border is written from its earlier side."""
    is_sea = {kept.name(each): truth(each.get("water", "")) for each in kept.all("map/territory")}
    rank = {name: (sea, position) for position, (name, sea) in enumerate(is_sea.items())}
    neighbours: dict[str, dict[str, Text]] = {name: {} for name in is_sea}
    for connection in kept.all("map/connection"):
        ends = [kept.name(connection, "t1"), kept.name(connection, "t2")]
        if ends[0] != ends[1] and all(end in rank for end in ends):
            first, second = sorted(ends, key=rank.__getitem__)
            neighbours[first].setdefault(second, second)
            discard([connection])
    land: dict[str, Any] = {}
    seas: dict[str, Any] = {}
    for name, sea in is_sea.items():
        others = sorted(neighbours[name].values(), key=rank.__getitem__)
        space = {
            "borders": [other for other in others if is_sea[other] == sea],
            "coasts": [other for other in others if is_sea[other] != sea],
            "impassable": not sea and _IMPASSABLE.lift(kept.document.find_attachment(TERRITORY, name)),
        }
        (seas if sea else land)[name] = {key: value for key, value in space.items() if value}
    return {"territories": land, "sea_zones": seas, "canals": _lift_canals(kept, land, seas)}


def restore_geography(game: Game, kept: KeptGame) -> None:
    document, board_map = kept.document, game.map
    discard(kept.all("map/territory"))
    for name in board_map.spaces:
        document.add("map", "territory", name=name, **({"water": True} if board_map.is_sea(name) else {}))
    links = [*board_map.written_links, *(canal.joins for canal in board_map.canals.values())]
    for first, second in {frozenset(link): link for link in links}.values():
        document.add("map", "connection", t1=first, t2=second)
    for name, territory in board_map.territories.items():
        if _IMPASSABLE.differs(document.find_attachment(TERRITORY, name), territory.impassable):
            _IMPASSABLE.write(document.attachment(TERRITORY, name), territory.impassable)
    _restore_canals(game, kept)


def _lift_canals(kept: KeptGame, land: dict[str, Any], seas: dict[str, Any]) -> dict[str, Any]:
    """Only plain canals between connected sea zones. Others are railways or rivers, or let some units pass."""
    halves: dict[str, list[Attachment]] = {}
    for half in kept.document.attachments(CANAL):
        halves.setdefault(half.get("canalName") or "", []).append(half)
    canals: dict[str, Any] = {}
    for name, pair in halves.items():
        zones, shores = [half.target for half in pair], {half.get("landTerritories") or "" for half in pair}
        if len(pair) != 2 or len(shores) != 1 or not name.strip() or not all(map(_is_plain, pair)):
            continue
        holders = shores.pop().split(":")
        is_known = all(zone in seas for zone in zones) and all(holder in land for holder in holders)
        if is_known and any(far in seas[near].get("borders", ()) for near, far in (zones, zones[::-1])):
            canals[Text(name, kept.span(pair[0].element))] = {"joins": zones, "controlled_by": holders}
            for half in pair:
                del half.options("landTerritories")[0].attrib["value"]
    return canals


def _is_plain(half: Attachment) -> bool:
    options = half.element.findall("option")
    names = sorted(option.get("name", "") for option in options)
    return names == _CANAL_OPTIONS and not any(option.get("count") for option in options)


def _restore_canals(game: Game, kept: KeptGame) -> None:
    waiting = {
        (half.get("canalName"), half.target): half
        for half in kept.document.attachments(CANAL)
        if any(map(is_gap, half.options("landTerritories")))
    }
    for name, canal in game.map.canals.items():
        for zone in canal.joins:
            half = waiting.pop((name, zone), None) or kept.document.new_attachment(CANAL, zone, name)
            half.set(canalName=name, landTerritories=joined(canal.controlled_by))
    discard(half.element for half in waiting.values())
