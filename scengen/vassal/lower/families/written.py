"""Clauses that a scenario gives as text. Those that only state its data hold because the data does."""

from scengen.ruleset.mechanisms import Fact, Written
from scengen.vassal.lower.target import Target

_CHECKED = {
    Fact.CAPACITIES: "The move check counts the room on transports, and aircraft that cannot land are pointed out.",
    Fact.WRAPPING: "The move check knows the seam, and the board's edges say where they lead.",
    Fact.SHARED_LAND: "The move check lets allies in.",
}


def lower(target: Target, rule: Written) -> None:
    if rule.fact in _CHECKED:
        target.assist(rule.clause, _CHECKED[rule.fact])
    elif rule.fact is not None or rule.describes_setup:
        target.enforce(rule.clause)
    elif rule.seats:
        target.assist(
            rule.clause, "Each seat is a side that a player can take. Keep to its share of the work."
        )
    else:
        target.leave(rule.clause, "The scenario gives this rule only as text.")
