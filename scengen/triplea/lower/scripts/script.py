"""One script while it is being lowered."""

from dataclasses import dataclass, replace

from scengen.diagnostics import Fault, Severity, Span
from scengen.triplea.attachment import joined
from scengen.triplea.lower.logic import Logic, Routine
from scengen.triplea.lower.scripts.conditions import Conditions
from scengen.triplea.lower.scripts.turn_clock import TurnClock
from scengen.triplea.lower.target import Target
from scengen.triplea.lower.texts import Story

BEYOND_TRIPLEA = Fault(
    "beyond-triplea",
    Severity.WARNING,
    """A script is too large for TripleA, so its players must apply it themselves.

    TripleA draws lots among at most 120 cards or advances. It needs a button for each kind of unit in each
    space that a `remove` can take from, and scengen writes at most 1,500 of these for one step. Split the
    deck, or name fewer units or places. VASSAL has neither limit.""",
)


@dataclass(frozen=True)
class ScriptLowering:
    target: Target
    conditions: Conditions
    clock: TurnClock
    clause: str
    story: Story
    at: Span

    @property
    def title(self) -> str:
        return self.story.title

    @property
    def logic(self) -> Logic:
        return self.target.logic

    def approximate(self, note: str) -> None:
        self.target.approximate(self.clause, note)

    def leave(self, note: str) -> None:
        self.target.leave(self.clause, note)

    def exceed(self, limit: str, remedy: str) -> None:
        """The script is too large for the engine, and so is left to the players."""
        self.leave(f"{limit}. The engine announces it; players apply it in edit mode.")
        message = f"{self.title} is left to the players: {limit}"
        self.target.findings.append(
            BEYOND_TRIPLEA.found(message, at=self.at, help=remedy, subjects=[self.title])
        )

    def announce(self, instead: str = "") -> Routine:
        """Tells every player of the script, or of something else that comes of it."""
        story = replace(self.story, flavour="", result=instead) if instead else self.story
        key = self.target.texts.notification([story])
        return self.logic.routine(self.title, {"players": joined(self.target.players()), "notification": key})
