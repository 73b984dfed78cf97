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

    A new power needs steps in the sequence, and a new territory an outline. Import the map, and add those to
    `triplea.xml` or to the point files beside `map.yaml`.""",
)
RULE_COLLISION = Fault(
    "collides-with-base",
    Severity.WARNING,
    """A rule or change of yours sets something that the TripleA game also sets, in a property, option or trigger.

    Your value replaces a property or an option. A trigger sets its own value whenever it fires, so it may undo
    yours. Play that part of the game to see that it still does what you want.""",
)
