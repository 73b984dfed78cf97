"""Drawing one of several things by lot, equally among those that are left.

The lot is a place among those left, and is rolled for one binary digit at a time, from the lowest.
"""

from collections.abc import Iterator, Sequence

from scengen.triplea.lower.logic import Logic, Options

MOST_LOTS = 120
"""The engine's largest die."""


class Lot:
    def __init__(self, logic: Logic, label: str, size: int) -> None:
        self._logic, self._size = logic, size
        self.digits = [logic.switch(f"{label} lot") for _ in range((size - 1).bit_length())]

    def rolls(self, gone: Sequence[str], place: int) -> Iterator[tuple[str, Options]]:
        """The condition and effect of each way to roll a digit. One holds at most, once the lower ones are known."""
        weight, passed = 2**place, [*gone, *self._number(place)]
        for candidates in range(2, -(-self._size // weight) + 1):
            least = self._size - candidates * weight
            chance: Options = {"chance": f"{candidates // 2}:{candidates}"}
            yield (
                self._logic.between(least, least + weight - 1, passed),
                {**chance, **self._logic.turn(self.digits[place])},
            )

    def falls_on(self, gone: Sequence[str], index: int) -> str:
        passed = [*gone[:index], *self._number(len(self.digits))]
        return self._logic.all_of(self._logic.between(index, index, passed), self._logic.none_of(gone[index]))

    def _number(self, places: int) -> list[str]:
        return [digit for place, digit in enumerate(self.digits[:places]) for _ in range(2**place)]
