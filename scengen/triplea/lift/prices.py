"""What each power pays for each unit, as the YAML says it."""

from collections.abc import Mapping, Sequence
from typing import Any

from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.prices import prices_paid, usual_price


def lift_prices(kept: KeptGame, turn_order: Sequence[str]) -> dict[str, dict[str, Any]]:
    """The `cost`, `bought_by` and `prices` of each unit that somebody can buy."""
    return {unit: _price_keys(paid, turn_order) for unit, paid in prices_paid(kept, turn_order).items()}


def _price_keys(paid: Mapping[str, int], turn_order: Sequence[str]) -> dict[str, Any]:
    keys: dict[str, Any] = {"cost": usual_price(paid)}
    if others := [power for power in turn_order if power not in paid]:
        keys["bought_by"] = {"all_but": others} if len(others) < len(paid) else list(paid)
    if unusual := {power: price for power, price in paid.items() if price != keys["cost"]}:
        keys["prices"] = unusual
    return keys
