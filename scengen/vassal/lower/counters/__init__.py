"""The behaviour of a game of counters or blocks. It shares the clock and the scripts with a game of areas."""

from scengen.ruleset.ground import BorderKind, Stacking, Terrain
from scengen.ruleset.mechanisms import (
    Collection,
    IndividualWinner,
    Mechanism,
    Ordinary,
    Peace,
    VictoryPoints,
    Written,
)
from scengen.ruleset.options import OptionalRule
from scengen.ruleset.passed import ForTripleA, ForVassal
from scengen.ruleset.tallies import Track
from scengen.vassal.lower import clock, spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.counters import (
    commanding,
    fighting,
    formations,
    ground,
    guiding,
    holding,
    moving,
    odds,
    producing,
    supplying,
    visiting,
)
from scengen.vassal.lower.target import Target

PARTS = (
    ground,
    visiting,
    holding,
    commanding,
    moving,
    fighting,
    odds,
    producing,
    supplying,
    formations,
    clock,
    guiding,
)
_SHARED = (
    Ordinary,
    Collection,
    Peace,
    IndividualWinner,
    VictoryPoints,
    Written,
    Track,
    OptionalRule,
    ForTripleA,
    ForVassal,
)


def shares(target: Target, rule: Mechanism) -> bool:
    """Whether a rule is lowered as in a game of areas. Otherwise, says how it is carried."""
    if isinstance(rule, Terrain | BorderKind) and target.game.counters.is_refereed:
        target.assist(rule.clause, "The move check counts it, and so does a battle.")
    elif isinstance(rule, Stacking) and target.game.counters.is_refereed:
        target.assist("stacking.limit", "The move check reports, or refuses, a unit too many.")
    return isinstance(rule, _SHARED)


def finish(target: Target) -> None:
    # These are read even where no command sets them.
    for variable in (s.MOVE_CHECKS, s.PURCHASE_CHECKS, s.AUTOMATION, spots.ENTRANT):
        target.properties[variable.code] = variable.initial
    stated = {each.clause for each in target.stated}
    for clause in (each for each in target.game.clauses if each.id not in stated):
        note = "The module has this only on a board of areas."
        target.leave(clause.id, note if target.game.counters.is_refereed else "This table has no referee.")
