"""Factories: constructions that produce, and that each unit requires one of."""

from scengen.art.choosing import building_picture
from scengen.model.families import FactorySize
from scengen.rules import factories
from scengen.rules.wording import listing
from scengen.triplea.attachment import Value, joined
from scengen.triplea.lower.families.buildings import UPGRADE_NOTE, Size, create_sizes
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


def lower(target: Target) -> None:
    game = target.game
    if not (rules := game.rules.factories):
        return
    sizes = {
        name: _size(target, name, size, rules.most_damage_per_value) for name, size in rules.sizes.items()
    }
    created = create_sizes(target, "factory", sizes, rules.repair_cost)
    for territory, size in factories.starting_factories(game).items():
        target.put(territory, created[size][0], game.owner(territory))
        if rules.sizes[size].unlimited:
            target.territory(territory).set(originalFactory=True)
    for unit in game.units:
        makers = [name for size in sizes if unit in factories.builds(game, size) for name in created[size]]
        for name in target.pieces.types([unit]):
            target.pieces.options(name).add("requiresUnits", *makers)

    target.enforce("factory.sizes", "factory.site", "factory.one-per-territory", "factory.unit-lists")
    target.enforce("factory.placement", "arrival.factory-sites", "arrival.limited", "arrival.unlimited")
    target.approximate("factory.upgrade", UPGRADE_NOTE.format("factory"))
    if rules.one_home_site_a_turn and any(
        len(factories.home_sites(game, power)) > 1 for power in game.powers
    ):
        target.approximate(
            "arrival.unlimited", "The engine lets a power use all of its home sites in one turn."
        )


def _size(target: Target, name: str, size: FactorySize, most_damage: int) -> Size:
    game = target.game
    options: dict[str, Value] = {"canProduceUnits": True, "maxDamage": most_damage}
    if size.least_value:
        options["canOnlyBePlacedInTerritoryValuedAtX"] = size.least_value
    if size.sites:
        options["unitPlacementOnlyAllowedIn"] = joined(target.spaces(factories.sites(game, name)))
    piece = Piece(
        factories.noun(name),
        target.everyone,
        picture=building_picture("factory", name, list(factories.sizes(game))),
        role=role(name),
        tooltip="" if size.builds is None else f"Makes {listing(factories.builds(game, name))}.",
    )
    return Size(piece, size.cost, size.upgrade_cost, options)
