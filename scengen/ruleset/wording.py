"""Small pieces of English."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from scengen.ruleset.geography import Domain

if TYPE_CHECKING:
    from scengen.ruleset.ruleset import Ruleset

MONEY = "money"
"""The resource that every game has, whatever its currency is called."""
_OF_DOMAIN = {Domain.LAND: "land units", Domain.SEA: "ships", Domain.AIR: "aircraft"}
_VOWEL_SOUND = re.compile(r"(?!u[- ]?boat|uni[tofv]|eu|one\b)[aeiou]", re.IGNORECASE)
_NUMBERS = {4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}


def listing(items: Iterable[str], last: str = "and") -> str:
    *others, final = list(items) or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else str(final)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(title: str) -> str:
    """For the middle of a sentence. Words such as V-2, U-boats and ASDIC keep their capitals."""
    return re.sub(r"\w{2,}", lambda word: word[0].lower() if word[0][1:].islower() else word[0], title)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}{'es' if noun.endswith('x') else 's'}"


def a(noun: str) -> str:
    return f"an {noun}" if _VOWEL_SOUND.match(noun) else f"a {noun}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def faces(highest: int) -> str:
    """The die faces on which a roll succeeds."""
    return "1" if highest == 1 else f"1–{highest}"


def money(game: Ruleset, amount: int) -> str:
    return f"{amount} {game.currency}"


def amounts(game: Ruleset, by_resource: Mapping[str, int]) -> str:
    return listing(
        f"{amount} {game.currency if name == MONEY else name}" for name, amount in by_resource.items()
    )


def or_less(strength: int) -> str:
    return f"{strength} or less" if strength > 1 else str(strength)


def in_role(role: str) -> str:
    return "In attack and defence" if role == "both" else f"In {role}"


def plural(game: Ruleset, unit: str) -> str:
    return game.units[unit].look.plural


def force(game: Ruleset, units: Mapping[str, int]) -> str:
    return listing(f"{count} {unit if count == 1 else plural(game, unit)}" for unit, count in units.items())


def kinds(game: Ruleset, units: Iterable[str], domain: Domain | None = None, last: str = "and") -> str:
    if names := list(units):
        return listing((plural(game, n) for n in names if domain in (None, game.units[n].domain)), last)
    return "units" if domain is None else _OF_DOMAIN[domain]


def die(sides: int) -> str:
    """As in "one six-sided die"."""
    return f"{_NUMBERS.get(sides, sides)}-sided die"


def national_prices(game: Ruleset, unit: str) -> str:
    """What follows "it costs". Empty if all powers pay the same, or none can buy it."""
    buyers = game.buyers(unit)
    is_for_all = sum(map(len, buyers.values())) == len(game.turn_order)
    if not buyers or (is_for_all and len(buyers) == 1):
        return ""
    prices = "; ".join(f"{money(game, price)} for {listing(powers)}" for price, powers in buyers.items())
    return prices if is_for_all else f"{prices}, and nobody else may buy it"


def starting_advances(game: Ruleset) -> list[str]:
    """A sentence for each power that has any."""
    return [
        f"{name} starts with {listing(game.advances[each].in_a_sentence for each in power.technologies)}."
        for name, power in game.powers.items()
        if power.technologies
    ]


def standing(relation: str) -> str:
    """What follows "is", and comes before "with"."""
    basic = {"war": "at war", "peace": "at peace", "alliance": "allied"}
    return basic.get(relation, f"in the relation “{relation.replace('_', ' ')}”")
