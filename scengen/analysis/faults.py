"""The faults that both the scenario checks and several rule families report."""

from scengen.diagnostics import Fault, Severity

ILLEGAL_SETUP = Fault(
    "illegal-setup",
    Severity.ERROR,
    """The game would start in a position that its rules do not allow.

    A power holds its own capital; enemies do not share a space; sea zones have no owner, value or buildings
    (a convoy zone is declared under `rules`); a minor nation's land is its controller's.""",
)

IMPOSSIBLE_UNIT = Fault(
    "impossible-unit",
    Severity.ERROR,
    """A unit has an ability that its element cannot have, or a strength that a die cannot roll.

    Only land units blitz or are anti-aircraft guns; only aircraft raid or land on carriers; only ships carry,
    submerge, detect submarines or bombard. Delete the ability, or correct the `domain`.""",
)

UNUSABLE_SIZE = Fault(
    "unusable-size",
    Severity.WARNING,
    """A size of factory or air base has a price that nobody can ever pay.

    No territory is worth enough for the factory, or the first size listed has an `upgrade_cost` although
    there is nothing smaller to upgrade.""",
)
IMPOSSIBLE_RULE = Fault(
    "impossible-rule",
    Severity.ERROR,
    """A rule does not fit the rest of the game.

    For example a river between two spaces that do not touch, phases in an order that cannot be played, or enemies
    that move together. The message says what does not fit.""",
)
