"""What can go wrong between the YAML and the kept part of a TripleA game."""

from scengen.diagnostics import Fault, Severity

KEPT_MISMATCH = Fault(
    "kept-game-mismatch",
    Severity.ERROR,
    """The YAML has lost a territory, unit or power that the TripleA game's own rules still name.

    TripleA would refuse the game. Put it back, or import the map and take it out of `triplea.xml` as well.""",
)
CANNOT_CHANGE = Fault(
    "cannot-change-in-import",
    Severity.ERROR,
    """A change to a game that came from TripleA needs more than the YAML can say.

    TripleA limits the names of new units and powers, and powers whose steps are interleaved cannot be parted.
    For the latter, import the map and change the steps in `triplea.xml`.""",
)
RULE_COLLISION = Fault(
    "collides-with-base",
    Severity.WARNING,
    """A rule or change of yours sets something that the TripleA game also sets, in a property, option or trigger.

    Your value replaces a property or an option. A trigger sets its own value whenever it fires, so it may undo
    yours. Play that part of the game to see that it still does what you want.""",
)
