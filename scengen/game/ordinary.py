"""The ordinary game's clauses, without whatever this game's units and board cannot do."""

from collections.abc import Iterator
from typing import assert_never

from scengen.families.turns import collection_text
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Deck, Described
from scengen.ruleset.clauses import ORDINARY_SECTION, Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.mechanisms import Collection, Ordinary
from scengen.ruleset.wording import capitalised, die, listing, national_prices


def ordinary_rules(game: Ruleset) -> list[Ordinary]:
    if game.counter_game:
        collects = game.counters.is_refereed and game.land_values and game.mechanism(Collection) is None
        return [Ordinary.INCOME] if collects else []
    needs = {
        Ordinary.INCOME: game.mechanism(Collection) is None,
        Ordinary.LANDING: game.units_in(Domain.AIR),
        Ordinary.CANALS: game.map.canals,
        Ordinary.CAPITALS: game.capitals,
    }
    return [rule for rule in Ordinary if needs.get(rule, True)]


def ordinary_clauses(game: Ruleset) -> Iterator[Clause]:
    for rule in game.mechanisms:
        if isinstance(rule, Ordinary):
            yield Clause(rule.value, ORDINARY_SECTION, *_title_and_text(game, rule))
    yield from _of_abilities(game)


def _title_and_text(game: Ruleset, rule: Ordinary) -> tuple[str, str]:
    match rule:
        case Ordinary.INCOME:
            return "Income", collection_text(game)
        case Ordinary.PURCHASES:
            text = "A power buys units at the prices on their cards, as far as its treasury goes."
            national = (
                f"{capitalised(n)} costs {prices}."
                for n in game.units
                if (prices := national_prices(game, n))
            )
            return "Buying", " ".join([text, *national])
        case Ordinary.MOVEMENT:
            return "Moving", " ".join(_moving(game))
        case Ordinary.LANDING:
            carriers = ", or on a friendly carrier with room for them" if game.units_with(Deck) else ""
            return "Flying", (
                "Aircraft fly over land and sea, and share their allowance between the way out and the way back. "
                f"They must land in a territory that their side has held since the turn began{carriers}. "
                "Otherwise they are lost."
            )
        case Ordinary.CANALS:
            return "Canals and straits", (
                "Ships pass a canal or strait only if their side held all the land that controls it when the "
                "turn began."
            )
        case Ordinary.BATTLE:
            return "A battle", (
                f"A unit rolls one {die(game.dice_sides)}, and hits if it rolls its strength or less: its attack on "
                "its owner’s turn, its defence on an enemy’s. In each round the attacker rolls, and the defender "
                "picks one loss for each hit. Then the defender rolls, for those just hit too, and the attacker picks "
                "losses. If both still have units, the attacker fights another round, or withdraws all of them to one "
                "adjacent space from which some came. Units that landed from the sea cannot withdraw."
            )
        case Ordinary.CONQUEST:
            return "Taking territory", (
                "You take a territory when a land unit of yours stands there and no defender does. Its value is "
                "added to your income and taken from the loser’s, and its buildings are yours. Land that began the "
                "game as an ally’s goes back to that ally, unless the ally’s capital is in enemy hands."
            )
        case Ordinary.CAPITALS:
            return "Capitals", (
                "Whoever takes a capital takes that power’s treasury. Until it holds its capital again, the power "
                "neither collects nor buys."
            )
    assert_never(rule)


def _moving(game: Ruleset) -> Iterator[str]:
    yield (
        "A unit moves up to its allowance, one adjacent space at a time. Allies share spaces freely and defend "
        "together, but each attacks alone, in its own turn."
    )
    if game.units_in(Domain.LAND):
        yield "Land units stop on entering an enemy territory."
    if game.units_in(Domain.SEA):
        yield "Ships keep to sea zones, and stop where there are enemy warships."
    if closed := [space for space in game.map.spaces if not game.map.is_passable(space)]:
        yield f"No unit may enter or fly over {listing(closed, 'or')}."


def _of_abilities(game: Ruleset) -> Iterator[Clause]:
    by_clause: dict[str, list[tuple[str, Described]]] = {}
    for name, unit in game.units.items():
        for each in unit.abilities:
            by_clause.setdefault(each.clause, []).append((name, each))
    for clause_id, holders in by_clause.items():
        alike: dict[str, list[str]] = {}
        for name, ability in holders:
            if words := ability.words(game, name):
                alike.setdefault(words, []).append(name)
        if alike:
            sentences = [f"{capitalised(listing(names, 'or'))}: {words}" for words, names in alike.items()]
            procedures = dict.fromkeys(ability.procedure for _, ability in holders if ability.procedure)
            yield Clause(
                clause_id, ORDINARY_SECTION, holders[0][1].title, " ".join([*sentences, *procedures])
            )
