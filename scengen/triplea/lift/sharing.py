"""One map for several games: each names it, with the few changes that make it that game's own."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

_SECTIONS = ("territories", "sea_zones", "canals")
_MOST_CHANGES = 60

MapData = Mapping[str, Any]


def commonest(maps: Sequence[MapData]) -> MapData:
    """The version that most games use; among equals, the largest."""
    uses = Counter(_identity(each) for each in maps)
    return max(maps, key=lambda each: (uses[_identity(each)], len(each.get("territories", ()))))


def changes(shared: MapData, own: MapData) -> dict[str, Any] | None:
    """The `add`, `change` and `remove` that turn one map into another, or `None` if they would be too many."""
    theirs, ours = _links(shared), _links(own)
    add: dict[str, Any] = {}
    change: dict[str, Any] = {}
    remove = [".".join(path) for link, path in theirs.items() if link not in ours or ours[link][2] != path[2]]
    for section in _SECTIONS:
        before, after = shared.get(section, {}), own.get(section, {})
        remove += [f"{section}.{name}" for name in before if name not in after]
        for name, entry in after.items():
            if section != "canals":
                entry = {key: value for key, value in entry.items() if key == "impassable"}
                was_impassable = before.get(name, {}).get("impassable")
                if was_impassable and not entry:
                    remove.append(f"{section}.{name}.impassable")
                elif name not in before or (entry and not was_impassable):
                    add.setdefault(section, {})[name] = entry
            elif name not in before or _canal(before[name]) != _canal(entry):
                (change if name in before else add).setdefault(section, {})[name] = entry
    for link, (section, name, key, other) in ours.items():
        if link not in theirs or theirs[link][2] != key:
            add.setdefault(section, {}).setdefault(name, {}).setdefault(key, []).append(other)
    _change_exceptions(shared.get("exceptions", {}), own.get("exceptions", {}), add, change)
    moved = shared.get("territories", {}).keys() & own.get("sea_zones", {}) or own.get(
        "territories", {}
    ).keys() & shared.get("sea_zones", {})
    if moved or len(remove) + sum(map(len, add.values())) > _MOST_CHANGES:
        return None
    return {verb: edits for verb, edits in (("remove", remove), ("add", add), ("change", change)) if edits}


def _change_exceptions(before: MapData, after: MapData, add: dict[str, Any], change: dict[str, Any]) -> None:
    for key in ("links_without_border", "borders_without_link"):
        old, new = before.get(key, []), after.get(key, [])
        if any(pair not in new for pair in old):
            change.setdefault("exceptions", {})[key] = new
        elif more := [pair for pair in new if pair not in old]:
            add.setdefault("exceptions", {})[key] = more


def _links(board_map: MapData) -> dict[frozenset[str], tuple[str, str, str, str]]:
    return {
        frozenset((name, other)): (section, name, key, other)
        for section in ("territories", "sea_zones")
        for name, space in board_map.get(section, {}).items()
        for key in ("borders", "coasts")
        for other in space.get(key, ())
    }


def _canal(canal: MapData) -> tuple[frozenset[str], list[str]]:
    return frozenset(canal["joins"]), canal["controlled_by"]


def _identity(board_map: MapData) -> frozenset[object]:
    return frozenset([*_links(board_map), *board_map.get("territories", ())])
