"""What factories and air bases share: sizes, of which each may be upgraded to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scengen.triplea.attachment import Value
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.target import Target

UPGRADE_NOTE = (
    "Buy the upgrade and place it on the smaller {}. The engine refuses it until any damage is repaired."
)


@dataclass(frozen=True)
class SizeTypes:
    piece: Piece
    cost: int | None
    upgrade_cost: int | None
    options: Mapping[str, Value]


def create_sizes(
    target: Target, kind: str, sizes: Mapping[str, SizeTypes], repair_cost: int
) -> dict[str, list[str]]:
    """The types of each size: the one that is bought whole, then those that use up a smaller one."""
    types: dict[str, list[str]] = {}
    smaller: list[str] = []
    for name, size in sizes.items():
        prices = {target.building(size.piece, kind, replaces=None, **size.options): size.cost}
        for old in smaller if size.upgrade_cost else ():
            remark = f"{size.piece.tooltip} Bought as an upgrade of: {old.replace('_', ' ')}."
            piece = replace(size.piece, name=f"{size.piece.name} upgrade", badge="+", tooltip=remark)
            prices[target.building(piece, kind, replaces=old, **size.options)] = size.upgrade_cost
        for each, cost in prices.items():
            if cost:
                target.shops.offer(target.players(target.game.turn_order), each, cost)
            target.shops.offer_repair(target.players(target.game.turn_order), each, repair_cost)
        types[name] = smaller = list(prices)
    return types
