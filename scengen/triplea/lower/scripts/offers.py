"""The buttons of the events that a power may bring about. Many of one clause are put behind a button of their own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from scengen.ruleset.scripts import Event, Offer
from scengen.triplea.lower.buttons import OFFERS
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.turn_clock import TurnClock
from scengen.triplea.lower.target import Target

_MOST_OUTSIDE_A_MENU = 4
_MOST_IN_A_MENU = 9
"""As many as fit a screen that is 768 pixels high."""


@dataclass(frozen=True)
class _Button:
    title: str
    description: str
    condition: str
    routines: list[Routine]
    cost: int | None
    """None for one that only opens or closes a menu."""
    also_costs: Sequence[str] = ()


class Offers:
    def __init__(self, target: Target, clock: TurnClock) -> None:
        self._target, self._clock = target, clock
        self._is_used: dict[str, str] = {}
        """For each group, the switch that says one of its offers has been taken in this turn."""
        self._buttons: dict[str, dict[str, list[_Button]]] = {}
        """By power and clause."""

    def add(
        self, script: ScriptLowering, event: Event, offer: Offer, power: str, is_due: str, body: list[Routine]
    ) -> None:
        logic = self._target.logic
        if offer.group:
            is_used = self._group(offer.group)
            is_due = logic.all_of(is_due, logic.none_of(is_used))
            body = [logic.routine(script.title, logic.turn(is_used)), *body]
        description = (event.is_derived and event.words.flavour) or event.words.outcome
        button = _Button(
            script.title, description, is_due, body, offer.cost, self._target.amounts(offer.also_costs)
        )
        if offer.also_costs:
            self._target.needs_todays_engine()
        self._buttons.setdefault(power, {}).setdefault(script.clause, []).append(button)

    def finish(self) -> None:
        for power in self._clock.powers if self._target.buttons.is_wanted(OFFERS) else ():
            self._clock.offers(power)
        for power, by_clause in self._buttons.items():
            self._show(power, by_clause)

    def _show(self, power: str, by_clause: dict[str, list[_Button]]) -> None:
        logic, clauses = self._target.logic, {clause.id: clause for clause in self._target.game.clauses}
        menus = [
            (clauses[name], page, logic.switch(f"{clauses[name].title} menu"))
            for name, buttons in by_clause.items()
            if len(buttons) > _MOST_OUTSIDE_A_MENU
            for page in _pages(buttons)
        ]
        at_top = logic.none_of(*(is_open for _, _, is_open in menus))
        for buttons in (each for each in by_clause.values() if len(each) <= _MOST_OUTSIDE_A_MENU):
            self._list(power, buttons, at_top, [])
        for clause, page, is_open in menus:
            part = (
                ""
                if len(page) == len(by_clause[clause.id])
                else f" From “{page[0].title}” to “{page[-1].title}”."
            )
            enter, leave = ([logic.routine(clause.title, logic.turn(is_open, on=on))] for on in (True, False))
            has_any = logic.any_of(*(button.condition for button in page))
            self._list(
                power, [_Button(f"{clause.title}…", clause.text + part, has_any, enter, None)], at_top, []
            )
            self._list(
                power,
                [_Button("Back", "Choose none of these.", logic.always, [], None), *page],
                is_open,
                leave,
            )
            logic.trigger(
                clause.title, self._clock.offers(power).deciding, is_open, logic.turn(is_open, on=False)
            )

    def _list(self, power: str, buttons: list[_Button], is_shown: str, first: list[Routine]) -> None:
        target, logic = self._target, self._target.logic
        for button in buttons:
            condition = logic.each(target.buttons.is_time_for(OFFERS), is_shown, button.condition)
            price = {"costPU": button.cost} if button.cost else {}
            terms = {"attemptsPerTurn": 99} if button.cost is None else price
            key = target.texts.action(button.title, button.description)
            logic.button(
                key,
                target.player(power),
                condition,
                [*first, *button.routines],
                {**terms, "costResources": button.also_costs},
            )

    def _group(self, name: str) -> str:
        if name not in self._is_used:
            logic, clock = self._target.logic, self._clock
            self._is_used[name] = taken = logic.switch(f"{name} is used")
            moments = [moment for power in clock.powers for moment in clock.turn_over(power)]
            logic.trigger(f"{name} is free", moments, taken, logic.turn(taken, on=False))
        return self._is_used[name]


def _pages(buttons: list[_Button]) -> list[list[_Button]]:
    ordered = sorted(buttons, key=lambda button: button.title)
    size = math.ceil(len(buttons) / math.ceil(len(buttons) / _MOST_IN_A_MENU))
    return [ordered[start : start + size] for start in range(0, len(buttons), size)]
