"""Powers that move and fight in one turn."""

from scengen.ruleset.mechanisms import Together
from scengen.vassal.language.expressions import Lookup
from scengen.vassal.language.steps import Set
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.target import Hook, Target, fault, ids

_PARTNERS = Lookup("Partners")


def lower(target: Target, rule: Together) -> None:
    """The tracker has one power at a time, so the first of a group moves and fights for all."""
    leaders = {power: group[0] for group in rule.groups for power in group[1:]}
    bands = {group[0]: group for group in rule.groups}
    target.fill(
        _PARTNERS,
        {identifier(power): "|".join(ids(bands.get(power, [power]))) for power in target.game.powers},
    )
    target.hooks[Hook.PHASE_START].insert(0, Set(s.MOVERS, _PARTNERS[s.ACTOR]))
    for power, leader in leaders.items():
        has_had_its_move = s.ACTOR.equals(identifier(power))
        target.hook(Hook.CHECK_MOVE, fault(has_had_its_move, "It moves in the turn of {}.", leader))
    note = "All move and fight in the turn of the first, which takes what they conquer. Each buys in its own turn."
    target.assist("turn.together", note)
