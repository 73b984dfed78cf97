"""The places at which two trees of plain values differ."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

Value: TypeAlias = "bool | int | str | list[Value] | dict[str, Value] | None"


class Whole(dict[str, Value]):
    """A mapping that is reported as one, whichever of its values differs."""


@dataclass(frozen=True)
class Change:
    path: tuple[str, ...]
    """The keys that lead to the value."""
    old: Value
    """`None` for something that was not there."""
    new: Value

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.old is None else "removed" if self.new is None else "changed"


@dataclass(frozen=True)
class Difference(Change):
    """One difference in meaning between two games."""

    text: str
    """A sentence, such as `tank costs 6, was 5`."""


def changes(old: Value, new: Value, path: tuple[str, ...] = ()) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and not isinstance(new, Whole):
        for key in {**new, **old}:
            yield from changes(old.get(key), new.get(key), (*path, key))
    else:
        yield Change(path, old, new)
