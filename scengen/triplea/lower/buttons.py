"""The steps in which players press buttons. The engine offers all of a player's buttons in every such step."""

from itertools import groupby

from scengen.triplea.attachment import Element
from scengen.triplea.lower.logic import Logic
from scengen.triplea.lower.steps import Steps, after, before

OFFERS = "Actions"
"""The kind of step in which a power takes offers, as its turn starts."""


class Buttons:
    """A step's kind is what players see it called."""

    def __init__(self, steps: Steps, logic: Logic) -> None:
        self._steps, self._logic = steps, logic
        self._switches: dict[str, str] = {}

    def step(self, name: str, kind: str, player: str) -> Element:
        return self._steps.new(name, "UserAction", kind, player)

    def is_time_for(self, kind: str) -> str:
        """A condition that holds in the steps of this kind, and in none of another."""
        if kind not in self._switches:
            self._switches[kind] = self._logic.switch(kind, on=True)
        return self._switches[kind]

    def is_wanted(self, kind: str) -> bool:
        return kind in self._switches

    def finish(self) -> None:
        logic = self._logic
        for kind, switch in self._switches.items():
            if runs := self._runs_of_others(kind):
                logic.trigger(
                    f"{kind} ends", before(run[0] for run in runs), None, logic.turn(switch, on=False)
                )
                logic.trigger(f"{kind} begins", after(run[-1] for run in runs), None, logic.turn(switch))

    def _runs_of_others(self, kind: str) -> list[list[Element]]:
        """The unbroken runs of other steps in which this kind's players are asked."""
        steps = self._steps.of(None, "UserActions")
        players = {step.get("player") for step in steps if step.get("display") == kind}
        theirs = (step for step in steps if step.get("player") in players)
        return [
            list(run)
            for is_own, run in groupby(theirs, lambda step: step.get("display") == kind)
            if not is_own
        ]
