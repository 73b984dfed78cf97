"""Massed anti-aircraft guns. Of the guns of one `typeAA` only one fires, so each gun has numbered twins."""

from scengen.ruleset.abilities import AntiAir
from scengen.ruleset.mechanisms import MassedGuns
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.target import Target

_MOST_GUNS = 3
_ROLE = "further gun"


def create_types(target: Target) -> None:
    game, pieces = target.game, target.pieces
    guns = [
        name
        for name, gun in game.abilities(AntiAir).items()
        if game.mechanism(MassedGuns) and not gun.is_limited
    ]
    for original in pieces.types(guns):
        first = pieces.by_name[original]
        owners, role = first.owners, first.role or _ROLE
        for number in range(2, _MOST_GUNS + 1):
            tooltip = "Fires as well as a gun with another number."
            piece = Piece(
                f"{original} {number}",
                owners,
                role=role,
                badge=str(number),
                colour=first.colour,
                tooltip=tooltip,
            )
            twin = pieces.twin(original, piece)
            target.further_guns.setdefault(original, []).append(twin)
            pieces.options(twin).set(typeAA=f"AA{number}")
            for owner in filter(None, owners):
                target.shops.offer_twin(target.player(owner), original, twin, instead=False)


def lower(target: Target) -> None:
    _number_starting_guns(target)
    target.approximate(
        "anti-air.cumulative",
        f"Guns come numbered 1 to {_MOST_GUNS}, and one of each number fires: buy a different one for each place.",
    )


def _number_starting_guns(target: Target) -> None:
    for placed in list(target.document.root.iterfind("initialize/unitInitialize/unitPlacement")):
        original, count = placed.get("unitType", ""), int(placed.get("quantity", "1"))
        twins = target.further_guns.get(original, [])[: count - 1]
        placed.set("quantity", str(count - len(twins)))
        for twin in twins:
            attributes = {str(key): str(value) for key, value in placed.items()} | {
                "unitType": twin,
                "quantity": "1",
            }
            target.document.add("initialize/unitInitialize", "unitPlacement", **attributes)
