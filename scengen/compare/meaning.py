"""A game as a tree of plain values, the same however it was written.

The model is walked field by field, so a new key is compared without a change here.
"""

import json
from collections import Counter
from enum import Enum
from itertools import pairwise
from typing import Any

from scengen.compare.changes import Value, Whole
from scengen.families.counters.roads import Road
from scengen.families.ground import BorderKind, Terrain
from scengen.families.minors import Minors
from scengen.families.neutrals.terms import Nation
from scengen.families.options import Option
from scengen.families.research import Advance
from scengen.game import Game
from scengen.game.scenario import Power, Scenario, Start, WrittenClause
from scengen.model.base import Model
from scengen.model.board_map import BoardMap, Canal, SeaZone, Territory
from scengen.model.calendar import Calendar
from scengen.model.effects import Choose
from scengen.model.hex_map import HexMap
from scengen.model.scripts import Card, Deck, Event, Script
from scengen.model.unit_parts import National
from scengen.model.units import Unit

# What only changes how a game looks or reads, and what `meaning` states in another form.
_LEFT_OUT: dict[type[Model], set[str]] = {
    Scenario: {"format", "title", "version", "description", "credits", "licence", "imported", "setup"}
    | {"events_of", "renamed", "clause_ids", "ours", "bindings", "conditions", "dice", "turn_order"},
    BoardMap: {"format", "title", "credits", "exceptions", "labels", "slots"},
    HexMap: {
        "covers",
        "countries",
        "pictures",
        "sea",
        "land",
        "impassable",
        "cities",
        "boxes",
        "tracks",
        "image",
    },
    Territory: {"borders", "coasts", "cut_from", "part", "outline", "absorbs"},
    SeaZone: {"borders"},
    Canal: {"kind"},
    Unit: {"picture", "image", "text", "plural", "symbol", "echelon"},
    National: {"picture", "image"},
    Terrain: {"sign"},
    BorderKind: {"sign"},
    Option: {"text"},
    Power: {"adjective", "colour", "roundel"},
    Start: {"units", "forces"},
    Minors: {"name", "colour"},
    Advance: {"title", "ours"},
    Script: {"title", "text", "ours", "clause"},
    Card: {"picture"},
    Deck: {"colour"},
    WrittenClause: {"title", "section", "ours"},
}
# In any other list the order means nothing.
_SEQUENCES = {
    "through", "railways", "lines", "effects", "otherwise", "options", "phases", "sequence", "start", "charts",
    "columns", "rows", "traits",
}  # fmt: skip
NEUTRAL = "neutral"


def meaning(game: Game, other: Game) -> dict[str, Value]:
    """With an empty entry wherever `other` has one, so that new borders and units are listed one by one."""
    tree = _fields(game.scenario)
    spaces = list(dict.fromkeys((*game.map.spaces, *other.map.spaces)))
    borders: dict[str, Any] = {space: {} for space in spaces}
    for link in game.ruleset.graph.links():
        first, second = sorted(link, key=lambda space: (_is_sea(space, game, other), space))
        borders[first][second] = True
    tree["map"]["borders"] = borders
    tree["setup"] = {space: _start(game, other, space) for space in spaces}
    tree["turn_order"] = list(game.ruleset.turn_order)
    tree["dice_sides"] = game.ruleset.dice_sides
    return tree


def _is_sea(space: str, game: Game, other: Game) -> bool:
    return game.map.is_sea(space) or other.map.is_sea(space)


def _start(game: Game, other: Game, space: str) -> dict[str, Any]:
    forces: dict[str, Counter[str]] = {
        stack.minor or stack.power or NEUTRAL: Counter()
        for stack in (*game.ruleset.stacks_in(space), *other.ruleset.stacks_in(space))
    }
    for stack in game.ruleset.stacks_in(space):
        forces[stack.minor or stack.power or NEUTRAL][stack.unit] += stack.count
    return _fields(game.scenario.setup.get(space) or Start()) | {"forces": forces}


def _fields(entry: Model) -> dict[str, Any]:
    left_out = {name for kind, names in _LEFT_OUT.items() if isinstance(entry, kind) for name in names}
    values: dict[str, Any] = {
        definition.alias or name: _plain(
            getattr(entry, name), in_order=name in _SEQUENCES or isinstance(entry, Calendar)
        )
        for name, definition in type(entry).model_fields.items()
        if name not in left_out
    }
    if isinstance(sizes := values.get("sizes"), dict):
        # Each size is an upgrade of the one before it.
        for smaller, size in pairwise(sizes):
            values["sizes"][size]["upgrade_of"] = smaller
    if isinstance(entry, Road):
        values["through"].sort()
    if isinstance(entry, Nation):
        values["capital"] = str(entry.land[0])
    if isinstance(entry, Choose):  # an AI takes the first that is available
        values["order"] = list(map(str, entry.options))
    if isinstance(entry, Event):
        # Programs read these as one name, or null, unless there are several.
        values |= {
            key: next(iter(values[key]), None) for key in ("turn", "offered_to") if len(values[key]) < 2
        }
    return Whole(values) if isinstance(entry, Script | WrittenClause) else values


def _plain(value: object, *, in_order: bool) -> Value:
    match value:
        case Model():
            return _fields(value)
        case dict():
            return {str(key): _plain(item, in_order=in_order) for key, item in value.items()}
        case tuple() | list():
            items = [_plain(item, in_order=in_order) for item in value]
            return items if in_order else sorted(items, key=lambda item: json.dumps(item, sort_keys=True))
        case Enum():
            return str(value.value)
        case None | bool() | int():
            return value
    return str(value)
