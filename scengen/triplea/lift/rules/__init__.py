"""An imported game's rules, as a designer would write them."""

from collections.abc import Mapping
from typing import Any

from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.lift.rules import abilities, kamikaze, land, politics, scripts, supports, technology
from scengen.triplea.lift.rules.draft import Draft


def lift_rules(kept: KeptGame, scenario: dict[str, Any], board: Mapping[str, Any]) -> None:
    """Adds to the scenario, and marks in the kept game what that now says."""
    draft = Draft(kept, scenario, board)
    for part in (technology, abilities, supports, land, politics, kamikaze, scripts):
        part.lift(draft)
    draft.finish()
