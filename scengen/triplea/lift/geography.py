"""Territories, connections and canals."""

from typing import Any

from scengen.loader.nodes import Text
from scengen.triplea.attachment import Attachment, joined
from scengen.triplea.document import CANAL, TERRITORY, UNIT
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.setup import IMPASSABLE
from scengen.triplea.kept.wording import mark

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
            "impassable": not sea and IMPASSABLE.lift(kept.document.find_attachment(TERRITORY, name)),
        }
        (seas if sea else land)[name] = {key: value for key, value in space.items() if value}
    return {"territories": land, "sea_zones": seas, "canals": _lift_canals(kept, land, seas)}


def _lift_canals(kept: KeptGame, land: dict[str, Any], seas: dict[str, Any]) -> dict[str, Any]:
    """Only plain canals between connected sea zones. Others are railways or rivers, or stop aircraft."""
    halves: dict[str, list[Attachment]] = {}
    for half in kept.document.attachments(CANAL):
        halves.setdefault(half.get("canalName") or "", []).append(half)
    canals: dict[str, Any] = {}
    aircraft = {each.target for each in kept.document.attachments(UNIT) if each.flag("isAir")}
    for name, pair in halves.items():
        zones, shores = [half.target for half in pair], {half.get("landTerritories") or "" for half in pair}
        if (
            len(pair) != 2
            or len(shores) != 1
            or not name.strip()
            or not all(_is_plain(half, aircraft) for half in pair)
        ):
            continue
        holders = shores.pop().split(":")
        is_known = all(zone in seas for zone in zones) and all(holder in land for holder in holders)
        if is_known and any(far in seas[near].get("borders", ()) for near, far in (zones, zones[::-1])):
            canals[Text(name, kept.span(pair[0].element))] = {"joins": zones, "controlled_by": holders}
            for half in pair:
                del half.options("landTerritories")[0].attrib["value"]
                mark(half.options("canalName")[0], {})
    return canals


def _is_plain(half: Attachment, aircraft: set[str]) -> bool:
    options = half.element.findall("option")
    names = sorted(name for option in options if (name := option.get("name", "")) != "excludedUnits")
    excluded = joined(half.values("excludedUnits"))
    lets_aircraft_by = not excluded or aircraft <= set(excluded.split(":"))
    return lets_aircraft_by and names == _CANAL_OPTIONS and not any(option.get("count") for option in options)
