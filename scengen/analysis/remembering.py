"""Keeps the results of long runs of the evaluator between builds."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from scengen.ruleset import Ruleset
from scengen.storage.cache import cached


def remembered(kind: str, game: Ruleset, question: object, answer: Callable[[], object]) -> Any:
    """The answer as it comes back from JSON. Prices, clauses and looks are no part of the key."""
    units = {name: (unit.domain, unit.cost, unit.abilities) for name, unit in game.units.items()}
    played = (
        game.events,
        game.standing,
        game.decks,
        game.mechanisms,
        game.phases,
        game.turn_order,
        game.calendar,
    )
    key = _spelled((question, units, game.powers, game.map, game.starts, game.stacks, played))
    return json.loads(
        cached(kind, _code() + key.encode("utf-8", "replace"), lambda: json.dumps(answer()).encode())
    )


def _spelled(value: object) -> str:
    """Like `repr`, but the same in every process: the order of a set is not."""
    parts: Iterable[str]
    if isinstance(value, str | int | None):
        return repr(value)
    if isinstance(value, tuple | list):
        parts = map(_spelled, value)
    elif isinstance(value, frozenset | set):
        parts = sorted(map(_spelled, value))
    elif isinstance(value, Mapping):
        parts = map(_spelled, value.items())
    elif is_dataclass(value):
        parts = (_spelled(getattr(value, each.name)) for each in fields(value) if each.repr)
    else:
        return repr(value)
    return f"{type(value).__name__}({','.join(parts)})"


@cache
def _code() -> bytes:
    folders = (Path(__file__).parent, Path(__file__).parents[1] / "ruleset")
    return hashlib.sha256(
        b"".join(path.read_bytes() for each in folders for path in sorted(each.rglob("*.py")))
    ).digest()
