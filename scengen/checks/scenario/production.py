"""Units that never come into play."""

from collections.abc import Iterator
from itertools import pairwise

from scengen.checks.wording import quoted
from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.game.scenario import Scenario
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Becomes, CapturedAs, NeedsNoFactory
from scengen.ruleset.actions import Build, Place
from scengen.ruleset.buildings import Factories
from scengen.ruleset.geography import Domain
from scengen.ruleset.realms import Levies

UNBUILDABLE_UNIT = Fault(
    "unbuildable-unit",
    Severity.WARNING,
    """Nobody can ever build a unit.

    It has a price, but no factory that stands or can be built makes it; a ship also needs that factory on a
    coast. Or it has no price, and neither the set-up nor a script brings it into play.""",
)


def _possible_sites(game: Ruleset, factories: Factories) -> dict[str, set[str]]:
    """Every territory where each size of factory stands, or ever could."""
    sites = {name: set(size.sites if size.cost else ()) for name, size in factories.sizes.items()}
    for territory, name in factories.standing.items():
        sites[name].add(territory)
    for action in game.actions:
        if isinstance(action, Build):
            sites[action.size].update(action.where.spaces)
    for smaller, larger in pairwise(factories.sizes):
        if factories.sizes[larger].upgrade_cost:
            sites[larger] |= sites[smaller].intersection(factories.sizes[larger].sites)
    return sites


def _needs_a_factory(game: Ruleset, unit: str) -> bool:
    is_levied = any(game.price(each.power, unit) for each in game.every(Levies))
    return not (is_levied or game.units[unit].has(NeedsNoFactory))


def check(game: Ruleset, scenario: Scenario) -> Iterator[Finding]:
    if game.is_imported:  # its own factories and triggers make units
        return
    factories = game.mechanism(Factories)
    sites = _possible_sites(game, factories) if factories else {}
    if not (factories and any(sites.values())):
        if priced := [name for name in game.units if game.buyers(name) and _needs_a_factory(game, name)]:
            remedy = "declare `factories` under `rules`, and give a territory a `factory` under `setup`"
            are_all = len(priced) == sum(bool(game.buyers(name)) for name in game.units)
            message = (
                f"there is no factory, so {'no unit can' if are_all else f'{quoted(priced)} cannot'} be built"
            )
            yield UNBUILDABLE_UNIT.found(message, at=span_of(priced[0]), help=remedy, subjects=priced)
        return
    in_play = {stack.unit for stack in game.stacks}
    in_play |= {unit for action in game.actions if isinstance(action, Place) for unit in action.units}
    in_play |= {step.unit for step in game.abilities(Becomes).values()}
    in_play |= {prize.unit for prize in game.abilities(CapturedAs).values()}
    made = {size: factories.sizes[size].builds for size in sites}
    for name, unit in game.units.items():
        makers = {territory for size in sites if name in made[size] for territory in sites[size]}
        if not game.buyers(name):
            if name in in_play:
                continue
            problem, remedy = "it has no cost, and never comes into play", "give it a `cost`, or delete it"
            if unit.cost:
                problem, remedy = "`bought_by` names no power", "name one, or delete the unit"
        elif not _needs_a_factory(game, name):
            continue
        elif not makers:
            problem, remedy = "no factory makes it", "add it to a factory's `builds`, or delete its `cost`"
        elif unit.domain is Domain.SEA and not any(game.graph.coasts(territory) for territory in makers):
            problem, remedy = "no factory that makes it is on a coast", "put one there, or delete its `cost`"
        else:
            continue
        message = f"nobody can build {name}: {problem}"
        yield UNBUILDABLE_UNIT.found(message, at=span_of(name), help=remedy, subjects=[name])
