"""What factories and air bases share: sizes, of which each may be upgraded to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scengen.ruleset.wording import a
from scengen.triplea.attachment import Value
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.steps import after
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
    """The types of each size: the one that stands on the board, then that of its upgrade if it has one."""
    types: dict[str, list[str]] = {}
    smaller, players = None, target.players(target.game.turn_order)
    for name, size in sizes.items():
        whole = target.building(size.piece, kind, **size.options)
        prices = {whole: size.cost}
        if smaller and size.upgrade_cost:
            prices[_upgrade(target, kind, size, smaller, whole)] = size.upgrade_cost
        for each, cost in prices.items():
            if cost:
                target.shops.offer(players, each, cost)
            target.shops.offer_repair(players, each, repair_cost)
        types[name], smaller = list(prices), whole
    return types


def _upgrade(target: Target, kind: str, size: SizeTypes, smaller: str, whole: str) -> str:
    """It is a kind of building by itself, and turns into the larger size as the turn ends.

    Of one kind, the engine applies the limit of whichever building a player holds last to all of them.
    """
    tooltip = (
        f"Place it on {a(smaller.replace('_', ' '))}, to make that {a(size.piece.name)}. {size.piece.tooltip}"
    )
    piece = replace(size.piece, name=f"{size.piece.name} upgrade", badge="+", tooltip=tooltip, tab="Upgrades")
    options = {**size.options, "consumesUnits": f"1:{smaller}", "createsUnitsList": f"1:{whole}"}
    name = target.building(piece, f"{kind}_upgrade", **options)
    game, logic = target.game, target.logic
    for power in game.turn_order:
        # Without its capital, a power's units create nothing.
        capital = game.powers[power].capital
        is_done = logic.each(
            target.has([power], game.map.territories, [name]),
            target.holds([power], [capital]) if capital else logic.always,
        )
        effect = {"players": target.player(power), "removeUnits": f"1:all:{name}"}
        logic.trigger(f"{size.piece.name} is ready", after(target.phase("EndTurn", power)), is_done, effect)
    return name
