"""How the module carries the ordinary rules."""

from typing import assert_never

from scengen.ruleset.mechanisms import Ordinary
from scengen.vassal.lower.target import Target


def state(target: Target, rule: Ordinary) -> None:
    match rule:
        case Ordinary.INCOME | Ordinary.PURCHASES | Ordinary.CONQUEST | Ordinary.CAPITALS:
            target.enforce(rule.value)
        case Ordinary.MOVEMENT:
            note = "The move check counts the steps. A drag has no path, so stop at the enemy yourselves."
            target.assist(rule.value, note)
        case Ordinary.LANDING:
            note = "The move check counts the range. Aircraft that cannot land are pointed out for you to remove."
            target.assist(rule.value, note)
        case Ordinary.CANALS:
            target.assist(rule.value, "The move check sees a drag from one end of the passage to the other.")
        case Ordinary.BATTLE:
            target.assist(
                rule.value, "The battle window rolls, and proposes losses that their owner may change."
            )
        case _:
            assert_never(rule)
