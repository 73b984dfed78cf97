"""The rules of neutral land in words."""

from collections.abc import Iterator

from scengen.families.neutrals.terms import Country, Terms
from scengen.ruleset import Ruleset, mechanisms
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import (
    force,
    kinds,
    listing,
    money,
)

SECTION = "Neutrals"


def clauses(game: Ruleset, rules: Terms) -> Iterator[Clause]:
    if rules.closed:
        text = "No unit may enter a neutral territory or fly over it."
        yield Clause("neutral.closed", SECTION, "Closed borders", text)
    elif rules.fee:
        text = f"Occupying a neutral territory costs {money(game, rules.fee)}."
        worthless = not any(game.value(territory) for territory in game.neutral_land)
        yield Clause("neutral.fee", SECTION, "The fee", f"{text} It is worth nothing." if worthless else text)
    if rules.countries(game):
        yield Clause("country.status", SECTION, "The countries", _statuses(game, rules))
        for name, title, text in (*_fighting(game, rules), *_courting(game, rules)):
            yield Clause(f"neutral.{name}", SECTION, title, text)


def _statuses(game: Ruleset, rules: Terms) -> str:
    def described(country: Country) -> str:
        units: dict[str, int] = {}
        for stack in (stack for territory in country.land for stack in game.stacks_in(territory)):
            units[stack.unit] = units.get(stack.unit, 0) + stack.count
        takers = dict.fromkeys(rules.taker(game, country, power) for power in game.turn_order)
        return (
            f"{country.name} ({listing(country.land)}): worth {country.value}, with "
            f"{force(game, units) if units else 'no forces'}; joins {listing(filter(None, takers), 'or')}."
        )

    nations = game.mechanism(mechanisms.Minors)
    minors = f" Minor countries: {listing(nations.nations)}." if nations else ""
    return f"Major powers: {listing(game.powers)}.{minors} Neutrals: {' '.join(map(described, rules.countries(game)))}"


def _fighting(game: Ruleset, rules: Terms) -> Iterator[tuple[str, str, str]]:
    yield (
        "inactive",
        "Until then",
        "A neutral does nothing, and pays nobody, until it is attacked or won over.",
    )
    attackers = rules.attackers.names(game)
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
    if owners := [country.name for country in rules.countries(game) if country.nation.possessions]:
        yield (
            "possessions",
            "Possessions",
            f"An attack on a possession of {listing(owners, 'or')} is one on that country.",
        )
    if any(event.clause == "neutral.interception" for event in game.events.values()):
        text = (
            "Before a landing from the sea is fought, each of the neutral's aircraft there, up to three, rolls at its "
            "attack. For each hit the invader loses a land unit of its choice."
        )
        yield "interception", "Interception", text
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


def _courting(game: Ruleset, rules: Terms) -> Iterator[tuple[str, str, str]]:
    if bribery := rules.bribery:
        more = [f"{c.name}: {c.nation.volunteers}" for c in rules.countries(game) if c.nation.volunteers != 1]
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
