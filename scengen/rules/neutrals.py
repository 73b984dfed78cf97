"""Land that no power holds, and the armed neutrals that take sides."""

from collections.abc import Iterator
from dataclasses import dataclass

import networkx as nx

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.model.families import Nation, Neutrals
from scengen.rules.wording import force, kinds, listing, money

SECTION = "Neutrals"


@dataclass(frozen=True)
class Country:
    """A nation, as far as it is neutral at the start of this game."""

    name: str
    nation: Nation
    land: list[str]
    """Its capital first, and its possessions last."""
    value: int


def countries(game: Game) -> list[Country]:
    found = []
    for name, nation in game.rules.neutrals.nations.items() if game.rules.neutrals else ():
        if game.expand(nation.land)[0] in game.neutral_land:
            land = [t for t in game.expand((*nation.land, *nation.possessions)) if t in game.neutral_land]
            found.append(Country(name, nation, land, sum(map(game.value, land))))
    return found


def controller(game: Game, country: Country, attacker: str) -> str | None:
    """The enemy of the attacker that it joins. Nearest is by land and sea, to starting land; then by turn order."""
    enemies, listed = game.enemies(attacker), country.nation.controller
    if game.rules.neutrals and game.rules.neutrals.controller == "listed" and listed in enemies:
        return listed
    steps = nx.single_source_shortest_path_length(game.graph.whole, country.land[0])

    def distance(power: str) -> int:
        return min(
            (steps[t] for t in game.map.territories if game.owner(t) == power and t in steps), default=10**6
        )

    return min(enemies, key=distance, default=None)


def neighbours(game: Game, country: Country) -> list[str]:
    near = (other for territory in country.land for other in game.graph.neighbours(territory))
    return game.graph.in_order({t for t in near if not game.map.is_sea(t) and t not in country.land})


def approaches(game: Game, country: Country) -> list[str]:
    """The land next to it, or on a sea zone that it touches."""
    across = (t for land in country.land for zone in game.graph.coasts(land) for t in game.graph.shores(zone))
    return game.graph.in_order({*neighbours(game, country), *across}.difference(country.land))


def clauses(game: Game) -> Iterator[Clause]:
    if (neutrals := game.rules.neutrals) is None:
        return
    if neutrals.closed:
        text = "No unit may enter a neutral territory or fly over it."
        yield Clause("neutral.closed", SECTION, "Closed borders", text)
    elif neutrals.fee:
        text = f"Occupying a neutral territory costs {money(game, neutrals.fee)}."
        worthless = not any(game.value(territory) for territory in game.neutral_land)
        yield Clause("neutral.fee", SECTION, "The fee", f"{text} It is worth nothing." if worthless else text)
    if countries(game):
        yield Clause("country.status", SECTION, "The countries", _statuses(game))
        for name, title, text in (*_fighting(game, neutrals), *_courting(game, neutrals)):
            yield Clause(f"neutral.{name}", SECTION, title, text)


def _statuses(game: Game) -> str:
    def described(country: Country) -> str:
        units: dict[str, int] = {}
        for stack in (stack for territory in country.land for stack in game.stacks_in(territory)):
            units[stack.unit] = units.get(stack.unit, 0) + stack.count
        takers = dict.fromkeys(controller(game, country, power) for power in game.turn_order)
        return (
            f"{country.name} ({listing(country.land)}): worth {country.value}, with "
            f"{force(game, units) if units else 'no forces'}; joins {listing(filter(None, takers), 'or')}."
        )

    minors = f" Minor countries: {listing(game.rules.minors.nations)}." if game.rules.minors else ""
    return (
        f"Major powers: {listing(game.powers)}.{minors} Neutrals: {' '.join(map(described, countries(game)))}"
    )


def _fighting(game: Game, rules: Neutrals) -> Iterator[tuple[str, str, str]]:
    yield (
        "inactive",
        "Until then",
        "A neutral does nothing, and pays nobody, until it is attacked or won over.",
    )
    attackers = game.powers_in(rules.attackers)
    who = "Any power" if len(attackers) == len(game.powers) else f"Only {listing(attackers)}"
    yield "who-may-attack", "Who may attack", f"{who} may attack a neutral."
    yield "defence", "Its defence", "It defends with its forces. Whoever takes its land collects the value."
    if rules.garrison:
        text = f"A territory with fewer units than its value has {kinds(game, [rules.garrison])} for the difference."
        yield "garrison", "Garrisons", text
    if rules.builds:
        yield (
            "infantry-only",
            "Building there",
            f"Only {kinds(game, rules.builds)} may be placed on a neutral's land.",
        )
    when = "at once" if rules.joins == "at-once" else "if it still has its capital at the end of that turn"
    which = "the nearest" if rules.controller == "nearest" else "the one listed for it, or else the nearest"
    yield (
        "controller",
        "Taking sides",
        f"An attacked neutral joins one of the attacker's enemies {when}: {which}.",
    )
    yield (
        "repelled",
        "A failed attack",
        "That power gains the land that holds out, with its income and forces.",
    )
    if rules.joins == "if-repelled" and rules.may_decline:
        yield (
            "decline",
            "Declining",
            "It may decline. The country then stays neutral, with its full forces again.",
        )
    yield "liberation", "Liberation", "Land that has joined a power is its own, and returns to it when freed."
    if owners := [country.name for country in countries(game) if country.nation.possessions]:
        yield (
            "possessions",
            "Possessions",
            f"An attack on a possession of {listing(owners, 'or')} is one on that country.",
        )
    forbidden = rules.overflight == "forbidden"
    text = (
        "No aircraft may cross a neutral." if forbidden else "Crossing a neutral by air is an attack on it."
    )
    yield "overflight", "Overflight", text
    if track := rules.readiness:
        text = (
            f"Each turn in which a neutral is attacked is a step of war readiness, up to {track.steps}. A step adds "
            f"{money(game, track.income)} to the income of {listing(track.watchers)}, if at peace when it is taken."
        )
        yield "war-readiness", "War readiness", text


def _courting(game: Game, rules: Neutrals) -> Iterator[tuple[str, str, str]]:
    if bribery := rules.bribery:
        more = [f"{c.name}: {c.nation.volunteers}" for c in countries(game) if c.nation.volunteers != 1]
        text = (
            f"Once a turn a power may pay {money(game, bribery.cost)} and roll for one neutral. On a 1 it joins that "
            f"power, with {force(game, {bribery.unit: 1})} in place of its forces"
        )
        yield "bribery", "Bribery", f"{text} ({'; '.join(more)})." if more else f"{text}."
    if rules.conquest:
        text = (
            "Before it buys, a power may pay a neutral's value, if it holds land next to the neutral or on a sea zone "
            "that they share. At the end of its turn, on 1–2, the neutral and its forces become its own."
        )
        yield "economic-conquest", "Economic conquest", text
    if rules.conquest and rules.interference:
        text = "One enemy that holds land next to that neutral may pay the same. The attempt then succeeds on 1 only."
        yield "interference", "Interference", text
