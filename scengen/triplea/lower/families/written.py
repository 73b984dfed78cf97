"""Clauses that a scenario gives as text. Those that only state its data hold because the data does."""

from scengen.triplea.lift.inventory import CLAUSE_PREFIX
from scengen.triplea.lower.target import Target


def lower(target: Target) -> None:
    game = target.game
    for clause_id, written in game.scenario.clauses.items():
        is_kept = game.is_imported and clause_id.startswith(CLAUSE_PREFIX)
        if is_kept or written.states is not None or written.setup_of:
            target.enforce(clause_id)
        elif written.seats:
            target.leave(
                clause_id, "The engine has one seat for each power. Share it, and divide the work yourselves."
            )
        else:
            target.leave(clause_id, "The scenario gives this rule only as text.")
