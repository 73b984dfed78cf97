"""Where bases defend and launch."""

from scengen.ruleset.buildings import AirBases, Factories, NavalBases
from scengen.ruleset.geography import Domain
from scengen.ruleset.ruleset import Ruleset


def defended_from(game: Ruleset, territory: str) -> list[str]:
    """The spaces that the fighters of a base here defend, its own included. They intercept in the land ones."""
    if (bases := game.mechanism(AirBases)) is None:
        return [territory]
    within = game.graph.distances(territory, Domain.AIR, bases.defence_range)
    return [space for space in within if bases.defends_sea or not game.map.is_sea(space)]


def defending(game: Ruleset, space: str) -> list[str]:
    """The territories from which a base would defend a space."""
    bases = game.mechanism(AirBases)
    if bases is None or (game.map.is_sea(space) and not bases.defends_sea):
        return []
    return [s for s in game.graph.distances(space, Domain.AIR, bases.defence_range) if not game.map.is_sea(s)]


def served_coasts(game: Ruleset, territory: str) -> list[str]:
    """The sea zones that a factory here could launch into at the start. A bought base adds another."""
    coasts = game.graph.coasts(territory)
    if game.mechanism(NavalBases) is None:
        return coasts
    return [zone for zone in coasts if zone in game.start_of(territory).naval_bases]


def makes_ships(game: Ruleset, size: str | None) -> bool:
    factories = game.mechanism(Factories)
    made = factories.sizes[size].builds if factories and size else ()
    return any(game.units[unit].domain is Domain.SEA for unit in made)


def launch_zones(game: Ruleset, territory: str) -> list[str]:
    """Where a territory's new ships may appear at the start."""
    return served_coasts(game, territory) if makes_ships(game, game.start_of(territory).factory) else []
