"""What powers hold of each resource. Money is one of them."""

from collections.abc import Mapping

from scengen.ruleset import Ruleset
from scengen.ruleset.tallies import Resource
from scengen.ruleset.wording import MONEY
from scengen.vassal.language.expressions import (
    Expression,
    Lookup,
    Value,
    Variable,
    greatest,
    joined,
)
from scengen.vassal.language.steps import Set, Steps, Store
from scengen.vassal.language.text import as_html, identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import fault

_STOCK = Lookup("Stock")


def place_of(power: Value, resource: str) -> tuple[Lookup, Value]:
    if resource == MONEY:
        return s.CASH, power
    key = identifier(resource)
    return _STOCK, f"{power}_of_{key}" if isinstance(power, str) else joined(power, "_of_", key)


def stock(power: Value, resource: str) -> Expression:
    table, key = place_of(power, resource)
    return table[key]


def gain(power: Value, resource: str, amount: Expression | int) -> Steps:
    return Store(*place_of(power, resource), greatest(0, stock(power, resource) + amount))


def spend(power: Value, amounts: Mapping[str, int], times: Expression | int = 1) -> Steps:
    return [gain(power, name, times * -amount) for name, amount in amounts.items()]


def check(game: Ruleset, power: Value, amounts: Mapping[str, int], times: Expression | int = 1) -> Steps:
    return [
        fault(
            stock(power, name) < times * amount,
            "It takes {} {}, and {} has {}.",
            *(
                times * amount,
                game.currency if name == MONEY else name,
                s.POWER_NAME[power],
                stock(power, name),
            ),
        )
        for name, amount in amounts.items()
    ]


def earn(resource: str, amount: Expression | int) -> Steps:
    """While `WHO` collects."""
    return Set(due(resource), due(resource) + amount)


def due(resource: str) -> Variable:
    return s.AMOUNT if resource == MONEY else Variable(f"Due_{identifier(resource)}")


def in_words(game: Ruleset, power: Value) -> list[Value]:
    """Its other resources, each after a comma."""
    return [joined(", ", stock(power, each.name), " ", as_html(each.name)) for each in game.every(Resource)]
