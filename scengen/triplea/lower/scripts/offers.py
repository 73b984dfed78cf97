"""The buttons of the events that a power may bring about. Many of one clause are put behind a button of their own."""

from dataclasses import dataclass

from scengen.ruleset.scripts import Event, Offer
from scengen.triplea.lower.buttons import OFFERS
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.turn_clock import TurnClock
from scengen.triplea.lower.target import Target

_MOST_OUTSIDE_A_MENU = 4


@dataclass(frozen=True)
class _Button:
    key: str
    condition: str
    routines: list[Routine]
    cost: int


class Offers:
    def __init__(self, target: Target, clock: TurnClock) -> None:
        self._target, self._clock = target, clock
        self._is_used: dict[str, str] = {}
        """For each group, the switch that says one of its offers has been taken in this turn."""
        self._buttons: dict[str, dict[str, list[_Button]]] = {}
        """By power and clause."""

    def add(
        self, script: ScriptLowering, event: Event, offer: Offer, is_due: str, body: list[Routine]
    ) -> None:
        logic = self._target.logic
        if offer.group:
            is_used = self._group(offer.group)
            is_due = logic.all_of(is_due, logic.none_of(is_used))
            body = [logic.routine(script.title, logic.turn(is_used)), *body]
        key = self._target.texts.action(script.title, event.words.outcome)
        button = _Button(key, is_due, body, offer.cost)
        self._buttons.setdefault(offer.power, {}).setdefault(script.clause, []).append(button)

    def finish(self) -> None:
        for power in self._clock.powers if self._target.buttons.is_wanted(OFFERS) else ():
            self._clock.offers(power)
        for power, by_clause in self._buttons.items():
            self._show(power, by_clause)

    def _show(self, power: str, by_clause: dict[str, list[_Button]]) -> None:
        target, logic, player = self._target, self._target.logic, self._target.player(power)
        clauses = {clause.id: clause for clause in target.game.clauses}
        crowded = (name for name, each in by_clause.items() if len(each) > _MOST_OUTSIDE_A_MENU)
        menus = {name: logic.switch(f"{clauses[name].title} menu") for name in crowded}
        is_time, at_top = target.buttons.is_time_for(OFFERS), logic.none_of(*menus.values())
        for name, buttons in by_clause.items():
            leave = []
            if is_open := menus.get(name):
                title, again = clauses[name].title, {"attemptsPerTurn": 99}
                leave = [logic.routine(title, logic.turn(is_open, on=False))]
                has_any = logic.each(is_time, at_top, logic.any_of(*(button.condition for button in buttons)))
                enter = [logic.routine(title, logic.turn(is_open))]
                logic.button(
                    target.texts.action(f"{title}…", clauses[name].text), player, has_any, enter, again
                )
                back = target.texts.action("Back", "Choose none of these.")
                logic.button(back, player, logic.each(is_time, is_open), leave, again)
                logic.trigger(
                    title, self._clock.offers(power).deciding, is_open, logic.turn(is_open, on=False)
                )
            for button in buttons:
                condition = logic.each(is_time, is_open or at_top, button.condition)
                logic.button(
                    button.key, player, condition, [*leave, *button.routines], {"costPU": button.cost}
                )

    def _group(self, name: str) -> str:
        if name not in self._is_used:
            logic, clock = self._target.logic, self._clock
            self._is_used[name] = taken = logic.switch(f"{name} is used")
            moments = [moment for power in clock.powers for moment in clock.turn_over(power)]
            logic.trigger(f"{name} is free", moments, taken, logic.turn(taken, on=False))
        return self._is_used[name]
