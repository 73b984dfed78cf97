"""One script while it is being lowered."""

from dataclasses import dataclass

from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Logic, Routine
from scengen.triplea.lower.scripts.conditions import Conditions
from scengen.triplea.lower.scripts.turn_clock import TurnClock
from scengen.triplea.lower.target import Target


@dataclass(frozen=True)
class ScriptLowering:
    target: Target
    conditions: Conditions
    clock: TurnClock
    clause: str
    title: str

    @property
    def logic(self) -> Logic:
        return self.target.logic

    def approximate(self, note: str) -> None:
        self.target.approximate(self.clause, note)

    def leave(self, note: str) -> None:
        self.target.leave(self.clause, note)

    def announce(self, *paragraphs: str) -> Routine:
        key = self.target.texts.notification(self.title, *paragraphs)
        return self.logic.routine(self.title, {"players": joined(self.target.players()), "notification": key})
