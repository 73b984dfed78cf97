"""A tree of nodes to typed entries, with a located finding for every fault."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scengen.diagnostics import Fault, Finding, Severity, nearest, span_of
from scengen.loader.nodes import Items, Node, Null, Table, Text
from scengen.model.base import Model, Reading
from scengen.model.references import UNKNOWN_NAME, Scope

INVALID_VALUE = Fault(
    "invalid-value",
    Severity.ERROR,
    """A value is not of the kind that its key needs.

    For example a word where a number belongs, a number out of range, or a list where a mapping belongs. The
    message says what is expected.""",
)
MISSING_KEY = Fault(
    "missing-key",
    Severity.ERROR,
    """An entry lacks a key that has no default.

    Add it. If it is there already, it is indented under the wrong entry.""",
)

M = TypeVar("M", bound=Model)

_EXPECTED = {
    "int": ("a whole number", "write digits only"),
    "float": ("a number", "write it with a point, like 1.5"),
    "bool": ("true or false", "write true or false"),
    "string": ("text", "put it in quotes if it holds `: ` or starts with a bracket"),
    "dict": ("a mapping", "write it as {key: value, key: value}"),
    "model": ("a mapping", "write it as {key: value, key: value}"),
    "tuple": ("a list", "write it as [first, second]"),
    "list": ("a list", "write it as [first, second]"),
}


def read_model(
    model: type[M], tree: Table, findings: list[Finding], declare: Callable[[Table], Scope] | None = None
) -> M | None:
    """Type a tree. `declare` lists the names that its references may use.

    Each fault is added to `findings` and then cut out of the tree, so that what is left can still be checked.
    `None` means that too little was left.
    """
    reported = False
    while True:
        reading = Reading(scope=declare(tree) if declare else None)
        try:
            entry, errors = model.model_validate(tree, context=reading), []
        except ValidationError as error:
            entry, errors = None, error.errors(include_url=False)
        trails = [_trail(tree, error) for error in errors]
        nulls = [t[-1] for e, t in zip(errors, trails, strict=True) if _is_null_for_a_value(e, t)]
        if nulls and not reported:  # `capital: null` is the same as no `capital`
            for step in nulls:
                _cut(step)
            continue
        if not reported:  # later rounds only see the consequences of the cuts
            findings += reading.findings
            findings += [
                _finding(e, t, tree) for e, t in zip(errors, trails, strict=True) if not _is_echo(e, errors)
            ]
            reported = True
        if entry is not None or not all(trails):
            return entry
        for trail in trails:
            _cut(trail[-1])


_Step = tuple[Table | Items, Node, Node]
"""A container, the node that names one of its entries, and that entry."""


def _trail(tree: Table, error: ErrorDetails) -> list[_Step]:
    """The way from the root to the faulty node. Parts of the error's path that are not in the tree are passed."""
    trail: list[_Step] = []
    node: Node = tree
    for part in error["loc"][: -1 if error["type"] == "missing" else None]:
        if isinstance(node, Table) and isinstance(part, str) and part[:1] not in ("<", "["):
            key = node.key_like(part) or node.key_like(nearest(part, node, cutoff=0.75) or part)
        else:
            key = (
                node.key_like(part)
                if isinstance(node, Table) and isinstance(part, str) and part in node
                else None
            )
        if isinstance(node, Table) and key is not None:
            trail.append((node, key, node[key]))
        elif isinstance(node, Items) and isinstance(part, int) and part < len(node):
            trail.append((node, node[part], node[part]))
        else:
            continue
        node = trail[-1][2]
    return trail


def _is_null_for_a_value(error: ErrorDetails, trail: list[_Step]) -> bool:
    is_about_the_value = error["type"] != "missing" and error["loc"][-1:] != ("[key]",)
    return bool(trail) and isinstance(trail[-1][2], Null) and is_about_the_value


def _cut(step: _Step) -> None:
    container, key, entry = step
    if isinstance(container, Items):
        container[:] = [item for item in container if item is not entry]
    elif isinstance(key, Text):
        container.pop(key, None)


def _is_echo(error: ErrorDetails, errors: list[ErrorDetails]) -> bool:
    """Pydantic also calls a list too short when its items were refused."""
    here = error["loc"]
    return error["type"] == "too_short" and any(
        e is not error and e["loc"][: len(here)] == here for e in errors
    )


def _finding(error: ErrorDetails, trail: list[_Step], tree: Table) -> Finding:
    kind, context = error["type"], error.get("ctx", {})
    _, key, node = trail[-1] if trail else (tree, Text("the file"), tree)
    names = [step[1] for step in trail if isinstance(step[0], Table)]
    label = str(names[-1]) if names else "the file"
    if error["loc"][-1:] == ("[key]",):
        node = key
    subjects = [node] if isinstance(node, Text) and node else [label]
    if kind == "missing" and isinstance(wanted := error["loc"][-1], str):
        return MISSING_KEY.found(
            f'{label} needs "{wanted}"', at=node.span, help=f"add `{wanted}:`", subjects=[label]
        )
    if "help" in context:
        fault = UNKNOWN_NAME if kind == UNKNOWN_NAME.code else INVALID_VALUE
        return fault.found(error["msg"], at=span_of(node), help=context["help"], subjects=subjects)
    expected, remedy = _expectation(kind, context, error["msg"])
    written = f', not "{node}"' if isinstance(node, Text) and node else ""
    return INVALID_VALUE.found(
        f"{label} must be {expected}{written}", at=node.span, help=remedy, subjects=subjects
    )


def _expectation(kind: str, context: dict[str, Any], message: str) -> tuple[str, str]:
    if kind in ("enum", "literal_error"):
        return str(context["expected"]).replace("'", ""), "write one of those words"
    for key, words in (("ge", "at least"), ("gt", "more than"), ("le", "at most"), ("lt", "less than")):
        if key in context:
            return f"{words} {context[key]}", "change the number"
    if kind == "missing" or kind.endswith("too_short"):
        return "longer" if kind == "missing" or context["min_length"] > 1 else "given", "add what is missing"
    if "max_length" in context:
        return f"at most {context['max_length']} long", "delete the rest"
    return _EXPECTED.get(kind.partition("_")[0], (f"different ({message})", "correct the value"))
