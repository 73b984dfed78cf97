"""Minor nations: grey counters of their controller's, which its factories on their land make."""

from scengen.ruleset.mechanisms import Minors
from scengen.vassal.language.steps import Set, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Target, ids


def lower(target: Target, rules: Minors) -> None:
    """Pairing and research look at `IS_MINOR` themselves."""
    is_theirs = s.ACTOR.equals(identifier(rules.controller)) & s.SOURCE.among(ids(rules.land))
    target.hook(Hook.CHECK_PURCHASE, when(is_theirs, Set(s.IS_MINOR, 1)))
    target.enforce(
        *(
            f"minors.{n}"
            for n in ("nations", "control", "no-technology", "factory-owner", "artillery-pairing")
        )
    )
