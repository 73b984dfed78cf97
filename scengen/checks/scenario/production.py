"""Units and factories that never come into play."""

from collections.abc import Iterator
from itertools import pairwise

from scengen.diagnostics import Fault, Finding, Severity
from scengen.game import Game
from scengen.loader.nodes import span_of
from scengen.model.effects import Build, Place
from scengen.model.units import Domain
from scengen.rules import factories, naval_bases
from scengen.rules.scripts import all_effects

UNBUILDABLE_UNIT = Fault(
    "unbuildable-unit",
    Severity.WARNING,
    """Nobody can ever build a unit.

    It has a price, but no factory that stands or can be built makes it; a ship also needs that factory on a
    coast. Or it has no price, and neither the set-up nor a script brings it into play.""",
)
CANNOT_LAUNCH = Fault(
    "factory-cannot-launch",
    Severity.WARNING,
    """A factory on a coast cannot launch ships.

    It has a naval base but makes no ships, and cannot be upgraded to a size that does. As a note: it makes
    ships but has no naval base yet, so its owner must buy one first.""",
)
UNUSABLE_SIZE = Fault(
    "unusable-size",
    Severity.WARNING,
    """A size of factory or air base has a price that nobody can ever pay.

    No territory is worth enough for the factory, or the first size listed has an `upgrade_cost` although
    there is nothing smaller to upgrade.""",
)


def check(game: Game) -> Iterator[Finding]:
    yield from _sizes(game)
    yield from _units(game)
    for territory, size in factories.starting_factories(game).items():
        if game.graph.coasts(territory) and game.rules.naval_bases:
            yield from _launching(game, territory, size)


def _sizes(game: Game) -> Iterator[Finding]:
    for name, size in factories.sizes(game).items():
        if size.cost and not factories.sites(game, name):
            message = f"no territory can take a {factories.noun(name)}"
            remedy = "lower its `least_value`, or raise a territory's `income`"
            yield UNUSABLE_SIZE.found(message, at=span_of(name), help=remedy, subjects=[name])
    for family in (game.rules.factories, game.rules.air_bases):
        if family and family.sizes[first := next(iter(family.sizes))].upgrade_cost:
            at = family.sizes[first].span_of("upgrade_cost")
            remedy = "list the sizes from the smallest to the largest"
            yield UNUSABLE_SIZE.found(
                f"nothing is smaller than {first}", at=at, help=remedy, subjects=[first]
            )


def _possible_sites(game: Game) -> dict[str, set[str]]:
    """Every territory where each size of factory stands, or ever could."""
    sizes = factories.sizes(game)
    sites = {name: set(factories.sites(game, name) if size.cost else ()) for name, size in sizes.items()}
    for territory, name in factories.starting_factories(game).items():
        sites[name].add(territory)
    for effect in all_effects(game):
        if isinstance(effect, Build):
            sites[effect.size].update(game.spaces_in(effect.places))
    for smaller, larger in pairwise(sizes):
        if sizes[larger].upgrade_cost:
            sites[larger] |= sites[smaller].intersection(factories.sites(game, larger))
    return sites


def _units(game: Game) -> Iterator[Finding]:
    sites = _possible_sites(game)
    if not any(sites.values()):
        if priced := [name for name, unit in game.units.items() if unit.cost]:
            remedy = "declare `factories` under `rules`, and give a territory a `factory` under `setup`"
            message = "there is no factory, so no unit can be built"
            yield UNBUILDABLE_UNIT.found(message, at=span_of(priced[0]), help=remedy, subjects=priced)
        return
    in_play = {stack.unit for stack in game.stacks}
    in_play |= {unit for effect in all_effects(game) if isinstance(effect, Place) for unit in effect.units}
    made = {size: factories.builds(game, size) for size in sites}
    for name, unit in game.units.items():
        makers = {territory for size in sites if name in made[size] for territory in sites[size]}
        if unit.cost is None:
            if name in in_play:
                continue
            problem, remedy = "it has no cost, and never comes into play", "give it a `cost`, or delete it"
        elif not makers:
            problem, remedy = "no factory makes it", "add it to a factory's `builds`, or delete its `cost`"
        elif unit.domain is Domain.SEA and not any(game.graph.coasts(territory) for territory in makers):
            problem, remedy = "no factory that makes it is on a coast", "put one there, or delete its `cost`"
        else:
            continue
        message = f"nobody can build {name}: {problem}"
        yield UNBUILDABLE_UNIT.found(message, at=span_of(name), help=remedy, subjects=[name])


def _launching(game: Game, territory: str, size: str) -> Iterator[Finding]:
    names = list(factories.sizes(game))
    reachable = [size]
    for larger in names[names.index(size) + 1 :]:
        if not factories.sizes(game)[larger].upgrade_cost or territory not in factories.sites(game, larger):
            break
        reachable.append(larger)
    has_base = bool(naval_bases.launch_zones(game, territory))
    if has_base and not any(factories.ships(game, each) for each in reachable):
        yield CANNOT_LAUNCH.found(
            f"{territory} has a naval base, but its factory can never make a ship",
            at=span_of(size),
            help="add ships to that size's `builds`, or delete the base",
            subjects=[territory],
        )
    elif not has_base and factories.ships(game, size):
        yield CANNOT_LAUNCH.found(
            f"the factory in {territory} launches nothing until a naval base is bought",
            at=span_of(size),
            help=f"if it should, add `naval_bases: [{game.graph.coasts(territory)[0]}]`",
            subjects=[territory],
            severity=Severity.NOTE,
        )
