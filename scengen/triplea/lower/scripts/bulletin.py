"""The notice that opens each round, with its date, its cards and its events.

The engine can show only texts that were written beforehand. So there is one for each likely round, and any other
round is told in parts: its date, and then each piece of news.
"""

import math
from collections.abc import Sequence
from itertools import product

from scengen.analysis.forecast import likely_rounds
from scengen.triplea.attachment import joined
from scengen.triplea.lower.scripts.turn_clock import LAST_DATED_ROUND
from scengen.triplea.lower.target import Target
from scengen.triplea.lower.texts import Story

MOST_BULLETINS = 2_000
News = tuple[str, Story]
"""The condition that says it is news now, and its story."""


class Bulletins:
    def __init__(self, target: Target) -> None:
        self._target = target
        self.events: dict[str, News] = {}
        self.decks: list[list[News]] = []
        self.seasonal: dict[int, list[Story]] = {}
        """By round, the rules that its date alone puts in force."""

    def write(self, moment: list[str]) -> None:
        target, logic = self._target, self._target.logic
        written: dict[int | None, list[str]] = {}
        for number, names in self._likely():
            events = [self.events[name] for name in names]
            # One condition and not two: the engine gathers them in the square of their number.
            is_so = logic.none_of(
                *(
                    logic.none_of(switch) if name in names else switch
                    for name, (switch, _) in self.events.items()
                )
            )
            written.setdefault(number, []).append(is_so)
            for cards in product(*self.decks):
                condition = logic.each(self._is_round(number), is_so, *(is_drawn for is_drawn, _ in cards))
                self._tell(moment, condition, [story for _, story in (*cards, *events)], number)
        is_told = logic.any_of(
            *(logic.all_of(self._is_round(n), logic.any_of(*each)) for n, each in written.items())
        )
        is_untold = logic.none_of(is_told)
        parts = [
            logic.routine("News", self._notice([story]), only_if=is_news)
            for is_news, story in (*self.events.values(), *(card for deck in self.decks for card in deck))
        ]
        if parts:
            logic.trigger("News", moment, is_untold, then=parts)
        for number in range(1, LAST_DATED_ROUND + 1) if target.game.calendar else ():
            self._tell(moment, logic.each(self._is_round(number), is_untold), [], number)
            line = f"Round {number}: {target.game.date_of(number)}"
            target.texts.objectives.append(("Date", self._is_round(number), line))

    def _likely(self) -> list[tuple[int | None, tuple[str, ...]]]:
        room = MOST_BULLETINS // math.prod(map(len, self.decks))
        found = likely_rounds(self._target.game, list(self.events), room)
        return [(number, names) for number, names in found if names or self.decks]

    def _is_round(self, number: int | None) -> str:
        logic = self._target.logic
        return logic.always if number is None else logic.condition(f"round {number}", {"rounds": number})

    def _tell(self, moment: list[str], condition: str, stories: Sequence[Story], number: int | None) -> None:
        date = self._target.game.date_of(number) if number else ""
        notice = self._notice([*stories, *self.seasonal.get(number or 0, ())], date)
        self._target.logic.trigger(date or "News", moment, condition, notice)

    def _notice(self, stories: Sequence[Story], heading: str = "") -> dict[str, str]:
        key = self._target.texts.notification(stories, heading)
        return {"players": joined(self._target.players()), "notification": key}
