"""The base of everything in a ruleset."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from types import MappingProxyType

from scengen.diagnostics import NOWHERE, Span


@dataclass(frozen=True)
class Node:
    """A node knows where it was written. Two nodes are equal if they mean the same, wherever that was."""

    at: Span = field(default=NOWHERE, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, dict):
                object.__setattr__(self, name, MappingProxyType(value))


def walk(value: object) -> Iterator[Node]:
    """Every node in a node, tuple or mapping, each before those inside it."""
    if isinstance(value, Node):
        yield value
        value = tuple(getattr(value, each.name) for each in fields(value))
    if isinstance(value, tuple | Mapping):
        for part in value.values() if isinstance(value, Mapping) else value:
            if not isinstance(part, str | int):
                yield from walk(part)
