"""Factories: where they stand, what they make, and how much."""

from collections.abc import Iterator
from itertools import pairwise

from pydantic import Field

from scengen.analysis.faults import UNUSABLE_SIZE
from scengen.diagnostics import Finding, span_of
from scengen.families.family import Family
from scengen.families.sizes import check_sizes, size_picture
from scengen.model.base import Count, Keyed, Many, Model, Name, Positive
from scengen.model.references import LandName, Units
from scengen.ruleset import Ruleset, buildings
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import (
    a,
    capitalised,
    listing,
    money,
)

SECTION = "Factories"


class FactorySize(Model):
    cost: Positive | None = None
    """Without a cost it cannot be bought."""
    called: Name | None = None
    """What players call it, such as `city`. By default, its size and "factory"."""
    picture: str | None = None
    """One of the bundled pictures."""
    least_value: Count = 1
    """The least that its territory must be worth."""
    upgrade_cost: Positive | None = None
    """The price of making one out of the size listed before it."""
    builds: Units | None = None
    """By default, every unit."""
    sites: Many[LandName] = ()
    """The only territories where it may be bought. By default, any that is worth enough."""
    unlimited: bool = False
    """A home site: it takes any number of its first owner's units. Other factories, and a captured one, take
    as many as the territory's value."""


class Factories(Family):
    sizes: Keyed[Name, FactorySize] = Field(min_length=1)
    """From the smallest to the largest."""
    repair_cost: Positive = 1
    one_home_site_a_turn: bool = False
    """A power with several unlimited factories uses only one of them in a turn."""
    most_damage_per_value: Positive = 2
    """A factory's damage stops at this many times its territory's value."""

    def expand(self, game: Ruleset) -> Ruleset:
        standing = {space: start.factory for space, start in game.starts.items() if start.factory}
        homes = [territory for territory, size in standing.items() if self.sizes[size].unlimited]
        factories = buildings.Factories(
            sizes={name: self._size(game, name, size) for name, size in self.sizes.items()},
            standing=standing,
            home_sites={power: tuple(t for t in homes if game.owner(t) == power) for power in game.powers},
            one_home_site_a_turn=self.one_home_site_a_turn,
            repair_cost=self.repair_cost,
            most_damage_per_value=self.most_damage_per_value,
            at=self.span,
        )
        return game.having(factories)

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        factories = game.required(buildings.Factories)
        for clause_id, title, text in (*_buying(game, factories), *_placing(factories)):
            yield Clause(clause_id, SECTION, title, text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        for name, size in game.required(buildings.Factories).sizes.items():
            if self.sizes[name].cost and not size.sites:
                message = f"no territory can take {a(size.name)}"
                remedy = "lower its `least_value`, or raise a territory's `income`"
                yield UNUSABLE_SIZE.found(message, at=span_of(name), help=remedy, subjects=[name])
        yield from check_sizes(self.sizes)

    def _size(self, game: Ruleset, name: str, size: FactorySize) -> buildings.FactorySize:
        land = game.expand(size.sites) or game.map.territories
        sites = tuple(t for t in land if game.map.is_passable(t) and game.value(t) >= size.least_value)
        for_sale = (unit for unit in game.units if game.buyers(unit))
        return buildings.FactorySize(
            name=size.called or _noun(name),
            picture=size.picture or size_picture("factory", name, self.sizes),
            cost=size.cost if sites else None,
            upgrade_cost=size.upgrade_cost if sites else None,
            least_value=size.least_value,
            builds=tuple(unit for unit in for_sale if size.builds is None or unit in size.builds),
            builds_everything=size.builds is None,
            sites=sites,
            has_named_sites=bool(size.sites and sites),
            unlimited=size.unlimited,
            at=size.span,
        )


def _noun(size: str) -> str:
    """What a factory of this size is called: "major factory", but "home site" for a name of that kind."""
    return size if size.lower().endswith(("factory", "site", "works", "yard")) else f"{size} factory"


def _buying(game: Ruleset, factories: buildings.Factories) -> Iterator[tuple[str, str, str]]:
    for_sale = [size for size in factories.sizes.values() if size.cost]
    if for_sale:
        prices = (f"{a(size.name)} costs {money(game, size.cost or 0)}" for size in for_sale)
        yield "factory.sizes", "Prices", capitalised(listing(prices)) + "."
    upgrades = [
        f"{capitalised(a(smaller.name))} becomes {a(larger.name)} for {money(game, cost)}, where one may stand."
        for smaller, larger in pairwise(factories.sizes.values())
        if (cost := larger.upgrade_cost)
    ]
    if upgrades:
        yield "factory.upgrade", "Upgrading", " ".join(upgrades)
    if not for_sale:
        return
    least = listing(f"{size.least_value} for {a(size.name)}" for size in for_sale)
    text = f"A factory is built on land held since the start of the turn, and worth at least {least}."
    yield "factory.site", "Sites", text
    if named := [size for size in for_sale if size.has_named_sites]:
        text = " ".join(
            f"{capitalised(a(size.name))} may be built only in {listing(size.sites, 'or')}, by whoever holds the place."
            for size in named
        )
        yield "arrival.factory-sites", "Named sites", text
    yield "factory.one-per-territory", "One to a territory", "A territory holds one factory at most."


def _placing(factories: buildings.Factories) -> Iterator[tuple[str, str, str]]:
    sizes = factories.sizes.values()
    if not all(size.builds_everything for size in sizes):
        lists = (f"{capitalised(a(size.name))} makes: {listing(size.builds)}." for size in sizes)
        yield "factory.unit-lists", "What they make", " ".join(lists)
    appear = (
        "New land units and aircraft appear in the territory of a factory held since the start of the turn."
    )
    if not any(size.unlimited for size in sizes):
        text = f"{appear} It makes as many units a turn as the territory's value."
        yield "factory.placement", "Placing units", text
        return
    homes = "; ".join(
        f"{power}: {listing(sites, 'or')}" for power, sites in factories.home_sites.items() if sites
    )
    one = " A power with several picks one each turn." if factories.one_home_site_a_turn else ""
    yield (
        "arrival.unlimited",
        "Home sites",
        f"Any number of new units may arrive at a home site. {homes}.{one}",
    )
    text = f"{appear} Away from its home sites, a power places as many a turn as the territory's value."
    yield "arrival.limited", "Other factories", text
