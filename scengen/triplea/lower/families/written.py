"""Clauses that a scenario gives as text. Those that only state its data hold because the data does."""

from scengen.ruleset.mechanisms import Written
from scengen.triplea.lower.target import Target


def lower(target: Target, rule: Written) -> None:
    if rule.fact is not None or rule.describes_setup:
        target.enforce(rule.clause)
    elif rule.seats:
        target.leave(
            rule.clause, "The engine has one seat for each power. Share it, and divide the work yourselves."
        )
    else:
        target.leave(rule.clause, "The scenario gives this rule only as text.")
