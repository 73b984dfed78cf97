"""One TripleA game, split into what the YAML can say and what is kept."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from lxml import etree

from scengen.diagnostics import NotFoundError, loose, suggest
from scengen.loader.versions import FORMAT
from scengen.triplea.kept.heading import dice_sides, version
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.mentions import drop_unmentioned_territories
from scengen.triplea.kept.powers import turn_order
from scengen.triplea.kept.prices import MONEY
from scengen.triplea.lift.geography import lift_geography
from scengen.triplea.lift.look import colour_of, map_properties, wraps
from scengen.triplea.lift.powers import lift_powers
from scengen.triplea.lift.prices import lift_prices
from scengen.triplea.lift.rules import lift_rules
from scengen.triplea.lift.setup import drop_plain_attachments, lift_capitals, lift_setup
from scengen.triplea.lift.units import lift_units
from scengen.triplea.reading import GameFile, MapFolder, read_game_xml

_WHOLLY_LIFTED = ("map", "initialize/ownerInitialize", "initialize/unitInitialize")


@dataclass(frozen=True)
class Lifted:
    scenario: dict[str, Any]
    """Plain data in the shape of a scenario, without its `map`. Names know their place in the XML."""
    board_map: dict[str, Any]
    kept: KeptGame


def lift_game(folder: MapFolder, game: GameFile) -> Lifted:
    """Raises `InputError` if the game's file cannot be read."""
    xml = read_game_xml(folder.tree, game.path)
    title, map_name = _title(game, xml.name), xml.properties.get("mapName", ("", None))[0]
    map_name = (folder.description and folder.description.map_name) or map_name or folder.folder_name
    look = map_properties(folder)
    kept = KeptGame(xml)

    board_map = {"format": FORMAT, "title": map_name, "wraps": wraps(look), **lift_geography(kept)}
    land, playing = board_map.get("territories", {}), turn_order(kept)
    prices = lift_prices(kept, playing)
    units = {
        name: {"domain": unit["domain"], **_in_order(unit, prices.get(name, {}))}
        for name, unit in lift_units(kept).items()
    }
    powers = lift_powers(kept)
    setup = lift_setup(kept, [*land, *board_map["sea_zones"]], powers, units)
    capitals = lift_capitals(kept, land, setup)
    for name, power in powers.items():
        extras = {"capital": capitals.get(name), "colour": colour_of(name, look)}
        power.update({key: value for key, value in extras.items() if value})
    drop_plain_attachments(kept, setup)
    drop_unmentioned_territories(kept)
    discard(
        comment for path in _WHOLLY_LIFTED for each in kept.all(path) for comment in each.iter(etree.Comment)
    )

    imported = {
        "map_name": map_name,
        "dice_sides": dice_sides(kept),
        "without_turn": [name for name in powers if name not in playing],
    }
    scenario = {
        "format": FORMAT,
        "title": title,
        "version": version(kept),
        "currency": MONEY,
        "imported": {key: value for key, value in imported.items() if value},
        "powers": powers,
        "units": units,
        "setup": setup,
    }
    kept.reindex()
    lift_rules(kept, scenario, board_map)
    return Lifted(scenario, board_map, kept)


def choose_game(folder: MapFolder, wanted: str | None) -> GameFile:
    """The game with this title or file name, or the map's only one. Raises `NotFoundError`."""
    if wanted is None and len(folder.games) == 1:
        return folder.games[0]
    games = [*folder.games, *folder.other_games]
    stems = [file_stem(game) for game in folder.games]
    if wanted is None:
        raise NotFoundError(f"{folder.folder_name} has {len(stems)} games: name one of {', '.join(stems)}")
    for game in games:
        if loose(wanted) in map(loose, (game.listed_name or "", file_stem(game), f"{file_stem(game)}.xml")):
            return game
    for game in games:
        if game.listed_name is None and loose(read_game_xml(folder.tree, game.path).name) == loose(wanted):
            return game
    titles = [game.listed_name or file_stem(game) for game in folder.games]
    raise NotFoundError(f'{folder.folder_name} has no game "{wanted}": {suggest(wanted, titles)}')


def file_stem(game: GameFile) -> str:
    return PurePosixPath(game.path).stem


def _title(game: GameFile, name_in_file: str) -> str:
    return (game.listed_name or name_in_file).strip() or file_stem(game)


def _in_order(unit: Mapping[str, Any], price: Mapping[str, Any]) -> dict[str, Any]:
    """The cost before the strengths, and who pays it last."""
    return {**{key: price[key] for key in price if key == "cost"}, **unit, **price}
