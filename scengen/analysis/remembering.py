"""Keeps the results of long runs of the evaluator between builds."""

import hashlib
import json
from collections.abc import Callable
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
    key = repr((question, units, game.powers, game.map, game.starts, game.stacks, played))
    return json.loads(
        cached(kind, _code() + key.encode("utf-8", "replace"), lambda: json.dumps(answer()).encode())
    )


@cache
def _code() -> bytes:
    folders = (Path(__file__).parent, Path(__file__).parents[1] / "ruleset")
    return hashlib.sha256(
        b"".join(path.read_bytes() for each in folders for path in sorted(each.glob("*.py")))
    ).digest()
