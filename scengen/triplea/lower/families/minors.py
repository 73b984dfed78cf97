"""Minor nations: unit types of their own, which their controller owns and so moves with its other units."""

from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Minors
from scengen.triplea.attachment import joined
from scengen.triplea.document import SUPPORT
from scengen.triplea.lower.families import factories
from scengen.triplea.lower.logic import unit_change
from scengen.triplea.lower.pieces import MINOR, Piece
from scengen.triplea.lower.shops import Change
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target


def create_types(target: Target) -> None:
    game, pieces = target.game, target.pieces
    if not (minors := game.mechanism(Minors)):
        return
    for unit in game.units:
        original = pieces.type_of(unit, minors.controller)
        tooltip = "A minor nation's unit. It gains nothing from research."
        piece = Piece(
            f"{minors.name} {unit}", (minors.controller,), role=MINOR, colour=minors.colour, tooltip=tooltip
        )
        twin = pieces.twin(original, piece)
        target.shops.offer_twin(target.player(minors.controller), original, twin, instead=False)


def lower(target: Target, minors: Minors) -> None:
    _pair_apart(target)
    _restrict_placement(target, minors.controller, list(minors.land))
    target.enforce("minors.nations", "minors.control", "minors.no-technology", "minors.artillery-pairing")
    target.approximate(
        "minors.factory-owner",
        "Exact for land units and aircraft. A ship is placed by its sea zone, so keep minor ships to the minors' "
        "factories, and other ships away from them, yourselves.",
    )


def _pair_apart(target: Target) -> None:
    minor_types = set(target.pieces.with_role(MINOR))
    for support in target.document.attachments(SUPPORT):
        is_minor = support.target in minor_types
        supported = [
            name for name in (support.get("unitType") or "").split(":") if (name in minor_types) == is_minor
        ]
        support.remove("unitType")
        support.add("unitType", joined(supported))


def _restrict_placement(target: Target, controller: str, land: list[str]) -> None:
    game, pieces, logic = target.game, target.pieces, target.logic
    seas = [zone for zone in game.map.sea_zones if set(game.graph.neighbours(zone)).intersection(land)]
    minor_types = pieces.with_role(MINOR)
    if not land:
        target.shops.withdraw(target.player(controller), minor_types)
        return
    target.document.switch_on("Unit Placement Restrictions")
    for name in minor_types:
        pieces.options(name).set(unitPlacementOnlyAllowedIn=joined(target.spaces((*land, *seas))))

    # Only while the controller buys and places, so that a conqueror can use the factory.
    ashore = [unit for unit in game.units if game.units[unit].domain is not Domain.SEA]
    others = [name for name in pieces.types(ashore, [controller]) if name not in minor_types]
    steps = [*target.phase("Purchase", controller), *target.phase("Place", controller)]
    barred_anyway: dict[str, list[str]] = {}
    for name in others:
        barred_anyway.setdefault(pieces.options(name).get("unitPlacementRestrictions") or "", []).append(name)
    for usual, names in barred_anyway.items():
        meanwhile = joined(filter(None, (usual, *target.spaces(land))))
        for moments, value in ((before(steps), meanwhile), (after(steps), usual or "-reset-")):
            logic.trigger(
                "minor factories", moments, None, unit_change(names, "unitPlacementRestrictions", value)
            )

    if makers := factories.types(target):
        on_sale = Change(target.has([controller], land, makers), frozenset(minor_types), unlocks=True)
        if not target.shops.change(target.player(controller), on_sale):
            target.approximate(
                "minors.factory-owner", "Minor units stay on sale with no factory to make them."
            )
