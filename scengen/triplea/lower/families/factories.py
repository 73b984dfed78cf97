"""Factories: constructions that produce, and that each unit requires one of."""

from scengen.ruleset.abilities import LandsOnCarriers, NeedsNoFactory
from scengen.ruleset.buildings import Factories, FactorySize
from scengen.ruleset.wording import listing
from scengen.triplea.attachment import Value, joined
from scengen.triplea.lower.families.buildings import UPGRADE_NOTE, SizeTypes, create_sizes
from scengen.triplea.lower.pieces import Piece
from scengen.triplea.lower.target import Target


def role(size: str) -> str:
    return f"factory {size}"


def types(target: Target) -> list[str]:
    """Every type that produces units, an imported game's own included."""
    options = target.pieces.options
    return [
        n for n in target.pieces.by_name if options(n).flag("canProduceUnits") or options(n).flag("isFactory")
    ]


def lower(target: Target, rules: Factories) -> None:
    game = target.game
    sizes = {
        name: _size(target, name, size, rules.most_damage_per_value) for name, size in rules.sizes.items()
    }
    created = create_sizes(target, "factory", sizes, rules.repair_cost)
    for territory, size in rules.standing.items():
        target.put(territory, created[size][0], game.owner(territory))
        if rules.sizes[size].unlimited:
            target.territory(territory).set(originalFactory=True)
    for unit in (name for name, each in game.units.items() if not each.has(NeedsNoFactory)):
        makers = [name for size in sizes if unit in rules.sizes[size].builds for name in created[size]]
        for name in target.pieces.types([unit]):
            target.pieces.options(name).add("requiresUnits", *makers)
        # A unit that requires nothing could be placed at any factory.
        for player in () if makers or game.is_imported else target.players():
            target.shops.withdraw(player, target.pieces.types([unit]))

    if not game.is_imported:
        # Today's engine lets new aircraft onto a carrier whatever "Produce fighters on carriers" says.
        target.bar(target.pieces.types(game.units_with(LandsOnCarriers)), game.map.sea_zones)

    target.enforce("factory.sizes", "factory.site", "factory.one-per-territory", "factory.unit-lists")
    target.enforce("factory.placement", "arrival.factory-sites", "arrival.limited", "arrival.unlimited")
    target.approximate("factory.upgrade", UPGRADE_NOTE.format("factory"))
    if rules.one_home_site_a_turn and any(len(sites) > 1 for sites in rules.home_sites.values()):
        target.approximate(
            "arrival.unlimited", "The engine lets a power use all of its home sites in one turn."
        )


def _size(target: Target, name: str, size: FactorySize, most_damage: int) -> SizeTypes:
    options: dict[str, Value] = {"canProduceUnits": True, "maxDamage": most_damage}
    if size.least_value:
        options["canOnlyBePlacedInTerritoryValuedAtX"] = size.least_value
    if size.has_named_sites:
        options["unitPlacementOnlyAllowedIn"] = joined(target.spaces(size.sites))
    piece = Piece(
        size.name,
        target.everyone,
        picture=size.picture,
        role=role(name),
        tooltip=f"Makes {'any unit' if size.builds_everything else listing(size.builds)}."
        + (f" It needs a territory worth {size.least_value} or more." if size.least_value else "")
        + (f" It may stand in {listing(size.sites, 'or')}." if size.has_named_sites and size.sites else ""),
    )
    return SizeTypes(piece, size.cost, size.upgrade_cost, options)
