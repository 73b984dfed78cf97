"""Lists of spaces and conditions that a scenario names once, and uses in several places."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, nearest, span_of
from scengen.loader.nodes import Items, Node, Table, Text

BAD_CONDITION_ORDER = Fault(
    "condition-order",
    Severity.ERROR,
    """A named condition uses itself or a later one, stands for more than 2,000 others, or is nested too deeply.

    Put each condition below those that it names.""",
)
_NESTING = ("all", "any", "not")
_MOST_PARTS, _DEEPEST = 2000, 100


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
    """Reports each condition that could not be written out in full, and makes it always hold."""
    conditions, sizes, depths = tree.table("conditions"), dict[str, int](), dict[str, int]()
    for name in conditions:
        named = _names_in(conditions[name], 1)
        used = [(key, depth) for each, depth in named if (key := conditions.key_like(each))]
        later = [each for each, _ in used if each not in sizes]
        sizes[name] = 1 + sum(sizes.get(each, 0) for each, _ in used)
        depths[name] = max((depth + depths.get(each, 0) for each, depth in used), default=0)
        if later or sizes[name] > _MOST_PARTS or depths[name] > _DEEPEST:
            problem = f'uses "{later[0]}", which does not stand above it' if later else "has too many parts"
            message, remedy = f'"{name}" {problem}', "reorder the conditions, or simplify this one"
            findings.append(BAD_CONDITION_ORDER.found(message, at=span_of(name), help=remedy))
            conditions[name], sizes[name], depths[name] = Table(span=span_of(name)), 1, 0


def _names_in(condition: Node, depth: int) -> Iterator[tuple[Text, int]]:
    """Each with its depth. A misspelt key counts, since the model reads on as if it were spelt right."""
    if isinstance(condition, Text):
        yield condition, depth
    elif isinstance(condition, Items):
        yield from (name for each in condition for name in _names_in(each, depth))
    else:
        nested = (value for key, value in condition.items() if nearest(key, _NESTING, cutoff=0.75))
        yield from (name for each in nested for name in _names_in(each, depth + 1))
