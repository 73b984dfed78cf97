"""Lists of spaces and conditions that a scenario names once, and uses in several places."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, span_of
from scengen.loader.nodes import Items, Node, Table, Text, key_form

BAD_CONDITION_ORDER = Fault(
    "condition-order",
    Severity.ERROR,
    """A named condition uses itself or a later one, or stands for more than 2,000 others.

    Put each condition below those that it names.""",
)
_NESTING = ("all", "any", "not")
_MOST_PARTS = 2000


def move_regions_to_the_map(tree: Table) -> None:
    if (
        (key := tree.key_like("regions"))
        and isinstance(own := tree[key], Table)
        and own
        and tree.table("map")
    ):
        board = tree.table("map")
        merged = Table([*board.table("regions").items(), *own.items()], own.span)
        board[board.key_like("regions") or key] = merged
        del tree[key]


def order_conditions(tree: Table, findings: list[Finding]) -> None:
    """One that could not be written out is reported, and then always holds."""
    conditions, sizes = tree.table("conditions"), dict[str, int]()
    for name in conditions:
        used = [key for each in _names_in(conditions[name]) if (key := conditions.key_like(each))]
        later = [each for each in used if each not in sizes]
        sizes[name] = 1 + sum(sizes.get(each, 0) for each in used)
        if later or sizes[name] > _MOST_PARTS:
            problem = f'uses "{later[0]}", which does not stand above it' if later else "has too many parts"
            message, remedy = f'"{name}" {problem}', "reorder the conditions, or simplify this one"
            findings.append(BAD_CONDITION_ORDER.found(message, at=span_of(name), help=remedy))
            conditions[name], sizes[name] = Table(span=span_of(name)), 1


def _names_in(condition: Node) -> Iterator[Text]:
    if isinstance(condition, Text):
        yield condition
    elif isinstance(condition, Items):
        yield from (name for each in condition for name in _names_in(each))
    else:
        nested = (value for key, value in condition.items() if key_form(key) in _NESTING)
        yield from (name for each in nested for name in _names_in(each))
