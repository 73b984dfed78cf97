"""How the engine carries the ordinary rules. It has them all built in."""

from typing import assert_never

from scengen.ruleset.mechanisms import Ordinary
from scengen.triplea.lower.target import Target


def state(target: Target, rule: Ordinary) -> None:
    match rule:
        case (
            Ordinary.INCOME
            | Ordinary.PURCHASES
            | Ordinary.MOVEMENT
            | Ordinary.LANDING
            | Ordinary.CANALS
            | Ordinary.BATTLE
            | Ordinary.CONQUEST
            | Ordinary.CAPITALS
        ):
            target.enforce(rule.value)
        case _:
            assert_never(rule)
