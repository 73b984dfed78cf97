"""Where in the sequence each of a script's moments lies."""

from functools import cached_property

from scengen.ruleset.declarations import Phase
from scengen.ruleset.scripts import Moment
from scengen.triplea.attachment import Element
from scengen.triplea.lower.buttons import OFFERS
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.steps import after
from scengen.triplea.lower.target import Target

# The engine has no "every fourth round", so rounds are listed.
LAST_DATED_ROUND = 120
_STEPS = {
    Phase.PURCHASE: "Purchase",
    Phase.COMBAT_MOVE: "CombatMove",
    Phase.BATTLES: "Battle",
    Phase.NON_COMBAT_MOVE: "NonCombatMove",
    Phase.PLACEMENT: "Place",
}


class TurnClock:
    """Steps are added only for the moments that are used."""

    def __init__(self, target: Target) -> None:
        self._target = target
        turns = {power: target.steps.of(target.player(power)) for power in target.game.turn_order}
        self._first = {power: steps[0] for power, steps in turns.items() if steps}
        self._last = {power: steps[-1] for power, steps in turns.items() if steps}
        self._stages: dict[tuple[Moment, str | None], Stage] = {}
        self._offers: dict[str, Stage] = {}

    @property
    def powers(self) -> list[str]:
        return list(self._first)

    def stage(self, moment: Moment, power: str | None = None) -> Stage:
        if (moment, power) not in self._stages:
            steps = self._target.steps
            label = moment.title().replace("-", "") + (self._target.player(power) if power else "")
            if moment is Moment.ROUND_START:
                put = steps.all()[0].addprevious
            elif power is None:
                put = steps.round_end().addprevious
            elif moment is Moment.TURN_START:
                put = self.upkeep[power].addprevious
            else:
                phase = self._target.phase(_STEPS[moment.phase], power) if moment.phase else []
                put = (
                    phase[0].addprevious
                    if phase and moment.is_before
                    else (phase or [self._last[power]])[-1].addnext
                )
            stage = self._stages[moment, power] = Stage(self._target, label[0].lower() + label[1:])
            stage.is_in_mid_turn = moment.phase is not None
            put(stage.step)
        return self._stages[moment, power]

    def offers(self, power: str) -> Stage:
        """Its buttons for offers come after its turn's opening events, which must have been lowered."""
        if power not in self._offers:
            self._offers[power] = self.stage(Moment.TURN_START, power).begin_anew()
            self._offers[power].ask(power, OFFERS)
        return self._offers[power]

    @cached_property
    def upkeep(self) -> dict[str, Element]:
        """A step that opens each turn. Before it, standing rules are tested; after it, modifiers follow suit."""
        steps = {}
        for power, first in self._first.items():
            steps[power] = self._target.steps.silent(
                f"upkeep{self._target.player(power)}", self._target.logic.hidden_player
            )
            first.addprevious(steps[power])
        return steps

    def turn_over(self, power: str) -> list[str]:
        return after([self._last[power]])

    def round_over(self) -> list[str]:
        return after([self._target.steps.round_end()])

    def finish(self) -> None:
        for stage in self._stages.values():
            stage.finish()
