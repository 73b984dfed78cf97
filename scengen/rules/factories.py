"""Factories: where they stand, what they make, and how much."""

from collections.abc import Iterator
from itertools import pairwise

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.model.families import Factories, FactorySize
from scengen.model.units import Domain
from scengen.rules.wording import a, capitalised, listing, money

SECTION = "Factories"


def sizes(game: Game) -> dict[str, FactorySize]:
    return game.rules.factories.sizes if game.rules.factories else {}


def builds(game: Game, size: str) -> list[str]:
    """The units that a factory of this size makes, in the order of the unit table."""
    listed = sizes(game)[size].builds
    return [name for name, unit in game.units.items() if unit.cost and (listed is None or name in listed)]


def ships(game: Game, size: str) -> list[str]:
    return [unit for unit in builds(game, size) if game.units[unit].domain is Domain.SEA]


def sites(game: Game, size: str) -> list[str]:
    """The territories where a factory of this size may be bought, by whoever holds them."""
    wanted = sizes(game)[size]
    land = game.expand(wanted.sites) or game.map.territories
    return [t for t in land if game.map.is_passable(t) and game.value(t) >= wanted.least_value]


def starting_factories(game: Game) -> dict[str, str]:
    """The size of the factory in each territory that starts with one."""
    return {space: start.factory for space, start in game.scenario.setup.items() if start.factory}


def home_sites(game: Game, power: str) -> list[str]:
    """The territories that take any number of this power's new units."""
    return [
        territory
        for territory, size in starting_factories(game).items()
        if sizes(game)[size].unlimited and game.owner(territory) == power
    ]


def noun(size: str) -> str:
    """What a factory of this size is called: "major factory", but "home site" for a name of that kind."""
    return size if size.lower().endswith(("factory", "site", "works", "yard")) else f"{size} factory"


def clauses(game: Game) -> Iterator[Clause]:
    if factories := game.rules.factories:
        for clause_id, title, text in (*_buying(game, factories), *_placing(game, factories)):
            yield Clause(clause_id, SECTION, title, text)


def _buying(game: Game, factories: Factories) -> Iterator[tuple[str, str, str]]:
    for_sale = {name: size for name, size in factories.sizes.items() if size.cost}
    if not for_sale:
        return
    prices = (f"{a(noun(name))} costs {money(game, size.cost or 0)}" for name, size in for_sale.items())
    yield "factory.sizes", "Prices", capitalised(listing(prices)) + "."
    upgrades = [
        f"{capitalised(a(noun(smaller)))} becomes {a(noun(larger))} for {money(game, cost)}, where one may stand."
        for smaller, larger in pairwise(factories.sizes)
        if (cost := factories.sizes[larger].upgrade_cost)
    ]
    if upgrades:
        yield "factory.upgrade", "Upgrading", " ".join(upgrades)
    least = listing(f"{size.least_value} for {a(noun(name))}" for name, size in for_sale.items())
    text = f"A factory is built on land held since the start of the turn, and worth at least {least}."
    yield "factory.site", "Sites", text
    if named := [name for name, size in for_sale.items() if size.sites]:
        text = " ".join(
            f"{capitalised(a(noun(name)))} may be built only in {listing(sites(game, name), 'or')}, by whoever "
            "holds the place."
            for name in named
        )
        yield "arrival.factory-sites", "Named sites", text
    yield "factory.one-per-territory", "One to a territory", "A territory holds one factory at most."


def _placing(game: Game, factories: Factories) -> Iterator[tuple[str, str, str]]:
    if any(size.builds is not None for size in factories.sizes.values()):
        lists = (
            f"{capitalised(a(noun(size)))} makes: {listing(builds(game, size))}." for size in factories.sizes
        )
        yield "factory.unit-lists", "What they make", " ".join(lists)
    appear = (
        "New land units and aircraft appear in the territory of a factory held since the start of the turn."
    )
    if not any(size.unlimited for size in factories.sizes.values()):
        text = f"{appear} It makes as many units a turn as the territory's value."
        yield "factory.placement", "Placing units", text
        return
    homes = "; ".join(
        f"{p}: {listing(home_sites(game, p), 'or')}" for p in game.powers if home_sites(game, p)
    )
    one = " A power with several picks one each turn." if factories.one_home_site_a_turn else ""
    yield (
        "arrival.unlimited",
        "Home sites",
        f"Any number of new units may arrive at a home site. {homes}.{one}",
    )
    text = f"{appear} Away from its home sites, a power places as many a turn as the territory's value."
    yield "arrival.limited", "Other factories", text
