"""Minor nations: unit types of their own, which their controller owns and so moves with its other units."""

from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Minors
from scengen.triplea.attachment import joined
from scengen.triplea.document import SUPPORT
from scengen.triplea.lower.families import factories
from scengen.triplea.lower.logic import unit_change
from scengen.triplea.lower.pieces import MINOR, Piece
from scengen.triplea.lower.shops import Change
from scengen.triplea.lower.steps import before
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
    sites = {*land, *seas}
    target.bar(minor_types, (space for space in game.map.spaces if space not in sites))
    ashore = [unit for unit in game.units if game.units[unit].domain is not Domain.SEA]
    others = [name for name in pieces.types(ashore, [controller]) if name not in minor_types]
    usual = {name: joined(target.barred(name)) for name in others}
    target.bar(others, land)

    # Other powers share those types, so the bar is lifted while one that holds a factory there buys and places.
    makers, is_lifted = factories.types(target), logic.switch("minor factories are taken")
    shared = [name for name in others if set(pieces.by_name[name].owners) - {controller, None}]
    option = "unitPlacementRestrictions"
    lift = [logic.routine("minor factories", unit_change([n], option, usual[n] or "-reset-")) for n in shared]
    impose = [
        logic.routine("minor factories", unit_change([n], option, joined(target.barred(n)))) for n in shared
    ]
    for power in (each for each in game.turn_order if each != controller and shared):
        is_due = logic.each(target.has([power], land, makers), logic.none_of(is_lifted))
        moments = before(target.phase("Purchase", power))
        logic.trigger("minor factories", moments, is_due, logic.turn(is_lifted), then=lift)
    moments = before(target.phase("Purchase", controller))
    logic.trigger("minor factories", moments, is_lifted, logic.turn(is_lifted, on=False), then=impose)

    if makers:
        on_sale = Change(target.has([controller], land, makers), frozenset(minor_types), unlocks=True)
        if not target.shops.change(target.player(controller), on_sale):
            target.approximate(
                "minors.factory-owner", "Minor units stay on sale with no factory to make them."
            )
