"""Changes to the ordinary turn: the date, income and massed guns."""

from scengen.ruleset.abilities import AntiAir
from scengen.ruleset.declarations import Phase
from scengen.ruleset.mechanisms import Collection, MassedGuns
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.target import Target

# The engine has no "every fourth round", so rounds are listed.
LAST_DATED_ROUND = 120
MOST_GUNS = 3
GUN_ROLE = "further gun"


def create_gun_types(target: Target) -> None:
    """Of the guns of one `typeAA`, only one fires."""
    game, pieces = target.game, target.pieces
    guns = [
        name
        for name, gun in game.abilities(AntiAir).items()
        if game.mechanism(MassedGuns) and not gun.is_limited
    ]
    for original in pieces.types(guns):
        owners = pieces.by_name[original].owners
        for number in range(2, MOST_GUNS + 1):
            tooltip = "Fires as well as a gun with another number."
            piece = Piece(f"{original} {number}", owners, role=GUN_ROLE, badge=str(number), tooltip=tooltip)
            twin = pieces.twin(original, piece)
            pieces.options(twin).set(typeAA=f"AA{number}")
            for owner in filter(None, owners):
                target.shops.offer_twin(target.player(owner), original, twin, instead=False)


def collect(target: Target, rule: Collection) -> None:
    target.enforce(rule.clause)
    if target.game.is_imported and target.game.phases[0] is Phase.INCOME:
        target.leave(rule.clause, "The imported game's own sequence says when income is collected.")


def mass_guns(target: Target) -> None:
    _number_starting_guns(target)
    target.approximate(
        "anti-air.cumulative",
        f"Guns come numbered 1 to {MOST_GUNS}, and one of each number fires: buy a different one for each place.",
    )


def _number_starting_guns(target: Target) -> None:
    pieces = target.pieces
    for placed in list(target.document.root.iterfind("initialize/unitInitialize/unitPlacement")):
        original, count = placed.get("unitType", ""), int(placed.get("quantity", "1"))
        twins = [name for name in pieces.with_role(GUN_ROLE) if name.rpartition("_")[0] == original][
            : count - 1
        ]
        placed.set("quantity", str(count - len(twins)))
        for twin in twins:
            attributes = {str(key): str(value) for key, value in placed.items()} | {
                "unitType": twin,
                "quantity": "1",
            }
            target.document.add("initialize/unitInitialize", "unitPlacement", **attributes)
