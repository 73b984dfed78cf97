"""What ties a scenario to the TripleA game that it was imported from."""

from scengen.model.base import Many, Model, Name, Positive
from scengen.model.references import PowerName

KEPT_GAME = "triplea.xml"
"""Beside the scenario: all of the game that the YAML does not say."""
KEPT_WORDING = "wording.xml"
"""Beside it too: how the game's author wrote the rules that the YAML does say."""
KEPT_NOTES = "notes.html"
KEPT_ART = "triplea"
"""The folder, beside the map's YAML, with the original's shapes, pictures and texts."""


class Imported(Model):
    """The game's own rules are in `triplea.xml`, and replace scengen's ordinary ones."""

    map_name: Name
    """What TripleA calls the map. A build with variants takes a name of its own."""
    dice_sides: Positive = 6
    without_turn: Many[PowerName] = ()
    """Powers that hold land or units, but neither buy nor move."""
