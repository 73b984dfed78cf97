"""Where the evaluator's dice come from."""

import random
from collections.abc import Callable, Iterator
from typing import Protocol, TypeVar

T = TypeVar("T")


class Fortune(Protocol):
    def succeeds(self, faces: int, sides: int) -> bool:
        """Whether a die shows one of so many of its faces. It is never asked what is certain."""

    def pick(self, count: int) -> int:
        """One of so many equal lots, from 0."""


class Seeded:
    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)

    def succeeds(self, faces: int, sides: int) -> bool:
        return self._dice.random() * sides < faces

    def pick(self, count: int) -> int:
        return int(self._dice.random() * count)


class _Replay:
    """Follows a list of answers, takes the first way after that, and notes the ways that it passed by."""

    def __init__(self, answers: tuple[int, ...]) -> None:
        self.chance = 1.0
        self.others: list[tuple[int, ...]] = []
        self._given = answers
        self._taken: tuple[int, ...] = ()

    def succeeds(self, faces: int, sides: int) -> bool:
        is_success = self._answer(2) == 0
        self.chance *= (faces if is_success else sides - faces) / sides
        return is_success

    def pick(self, count: int) -> int:
        self.chance /= count
        return self._answer(count)

    def _answer(self, count: int) -> int:
        is_new = len(self._taken) >= len(self._given)
        if is_new:
            self.others += [(*self._taken, other) for other in range(1, count)]
        self._taken += (0 if is_new else self._given[len(self._taken)],)
        return self._taken[-1]


def every_outcome(play: Callable[[Fortune], T]) -> Iterator[tuple[T, float]]:
    """Plays once for each way in which the dice can fall, and gives the result with its chance."""
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        replay = _Replay(waiting.pop())
        result = play(replay)
        waiting += replay.others
        yield result, replay.chance
