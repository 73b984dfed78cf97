"""Territories, connections and canals, written back into a kept game."""

from scengen.ruleset import Ruleset
from scengen.triplea.attachment import joined
from scengen.triplea.document import CANAL, TERRITORY
from scengen.triplea.kept.fields import is_gap
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.setup import IMPASSABLE


def restore_geography(game: Ruleset, kept: KeptGame) -> None:
    document, board_map = kept.document, game.map
    discard(kept.all("map/territory"))
    for name in board_map.spaces:
        document.add("map", "territory", name=name, **({"water": True} if board_map.is_sea(name) else {}))
    links = [*board_map.links, *(canal.joins for canal in board_map.canals.values())]
    for first, second in {frozenset(link): link for link in links}.values():
        document.add("map", "connection", t1=first, t2=second)
    for name in board_map.territories:
        if IMPASSABLE.differs(document.find_attachment(TERRITORY, name), not board_map.is_passable(name)):
            IMPASSABLE.write(document.attachment(TERRITORY, name), not board_map.is_passable(name))
    _restore_canals(game, kept)


def _restore_canals(game: Ruleset, kept: KeptGame) -> None:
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
