"""Differences in what an imported TripleA game keeps outside the model: options, triggers, properties."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from scengen.compare.changes import Difference

KeptFacts: TypeAlias = Mapping[tuple[str, ...], str]
"""By kind, name and option, such as `("unit", "tank", "isSuicide")`. A shorter key is the thing itself."""

_LONGEST_VALUE = 160


def kept_differences(old: KeptFacts, new: KeptFacts) -> Iterator[Difference]:
    """A thing that came or went is one difference, not one for each of its options."""
    came_or_went = old.keys() ^ new.keys()
    for key in {**new, **old}:
        before, after = old.get(key), new.get(key)
        if before != after and not any(key[:length] in came_or_went for length in range(1, len(key))):
            yield Difference(("triplea", *key), before, after, _sentence(key, before, after))


def _sentence(key: tuple[str, ...], before: str | None, after: str | None) -> str:
    thing, option = " ".join(key[:2]), " ".join(key[2:])
    subject = f"{thing}: {option}" if option else thing
    if before is None:
        return f"{subject} is {_shortened(after)}, was not set" if after else f"new {subject}"
    if after is None:
        return f"{subject} is no longer set, was {_shortened(before)}" if before else f"{subject} is gone"
    if max(len(before), len(after)) > _LONGEST_VALUE and (edit := _edit_of_list(before, after)):
        return f"{subject} {edit}"
    return f"{subject} is {_shortened(after) or 'empty'}, was {_shortened(before) or 'empty'}"


def _edit_of_list(before: str, after: str) -> str | None:
    separator = next((mark for mark in ("; ", ", ", ":") if mark in before or mark in after), None)
    if separator is None:
        return None
    old, new = dict.fromkeys(before.split(separator)), dict.fromkeys(after.split(separator))
    edits = {
        "gains": [item for item in new if item not in old],
        "loses": [item for item in old if item not in new],
    }
    said = [f"{verb} {_shortened(', '.join(items))}" for verb, items in edits.items() if items]
    return " and ".join(said) or "has the same entries in another order or number"


def _shortened(value: str) -> str:
    return value if len(value) <= _LONGEST_VALUE else f"{value[: _LONGEST_VALUE - 1]}…"
