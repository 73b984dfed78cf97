"""The entries of a scenario that say lifted rules, and whether they have changed since."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any

from scengen.triplea.kept.wording import Path


def entry_at(tree: Any, path: Path) -> Any:
    if not path or tree is None:
        return tree
    if not isinstance(tree, Mapping):
        return None
    if path[0] == "*":
        return {key: found for key, each in tree.items() if (found := entry_at(each, path[1:])) is not None}
    return entry_at(tree.get(path[0]), path[1:])


def words_in(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from value
        yield from words_in(list(value.values()))
    elif isinstance(value, list | tuple):
        yield from (word for each in value for word in words_in(each))
    elif isinstance(value, str):
        yield value


def written_out(entry: Any, named: Mapping[str, Any]) -> list[Any]:
    """An entry, and each region or condition that it names."""
    parts, seen = [entry], set[str]()
    for part in parts:
        for word in words_in(part):
            if word in named and word not in seen:
                seen.add(word)
                parts.append(named[word])
    return parts


def digest(entry: Any, named: Mapping[str, Any]) -> str:
    """The same for plain data, and for what the loader makes of it. Stored imports rely on how this is worked out."""
    text = json.dumps(_as_text(written_out(entry, named)), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_text(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(each) for each in value]
    return str(value).lower() if isinstance(value, bool) else str(value)
