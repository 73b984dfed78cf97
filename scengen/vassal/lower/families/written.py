"""Clauses that a scenario gives as text. Those that only state its data hold because the data does."""

from scengen.model.scenario import Fact
from scengen.vassal.lower.target import Target

_CHECKED = {
    Fact.CAPACITIES: "The move check counts the room on transports. Count the aircraft on carriers yourselves.",
    Fact.WRAPPING: "The move check knows the seam, and the board's edges say where they lead.",
    Fact.SHARED_LAND: "The move check lets allies in.",
}


def lower(target: Target) -> None:
    for clause_id, written in target.game.scenario.clauses.items():
        if written.states in _CHECKED:
            target.assist(clause_id, _CHECKED[written.states])
        elif written.states is not None or written.setup_of:
            target.enforce(clause_id)
        elif written.seats:
            target.assist(
                clause_id, "Each seat is a side that a player can take. Keep to its share of the work."
            )
        elif target.game.is_imported:
            target.leave(clause_id, "This part of the TripleA game is not carried into the module.")
        else:
            target.leave(clause_id, "The scenario gives this rule only as text.")
