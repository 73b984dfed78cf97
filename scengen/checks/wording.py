"""Lists of names in messages."""

from collections.abc import Iterable

_MOST_NAMED = 4


def quoted(names: Iterable[str]) -> str:
    """`"A", "B" and "C"`, with a long list cut short."""
    items = [f'"{name}"' for name in names]
    if len(items) > _MOST_NAMED + 1:
        items[_MOST_NAMED:] = [f"{len(items) - _MOST_NAMED} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
