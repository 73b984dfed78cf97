"""The chance that an event has happened by each round, if no player does anything."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple, dataclass
from functools import partial
from typing import Any, TypeAlias

from scengen.analysis.acting import Acting
from scengen.analysis.dependence import Dependence
from scengen.analysis.evaluator import Attempt, Evaluator
from scengen.analysis.fortune import Fortune, Seeded, every_outcome
from scengen.analysis.position import Position
from scengen.analysis.remembering import remembered
from scengen.ruleset import Ruleset

# Work is counted in steps and not in seconds, so that every machine gives the same figures.
_STEPS_FOR_ONE = 40_000
_STEPS_FOR_ALL = 150_000
_STEPS_FOR_ESTIMATES = 600_000
_FEWEST_GAMES, _MOST_GAMES = 50, 2_000
_SEED = 1

_State: TypeAlias = frozenset[tuple[tuple[object, ...], Any]]
_Odds: TypeAlias = dict[_State, float]


@dataclass(frozen=True)
class Chance:
    by_round: tuple[float, ...]
    """At the end of each round."""
    games: int | None
    """The number of seeded games that it was estimated from. None if it is exact."""


def chances(game: Ruleset, names: Iterable[str], rounds: int) -> dict[str, Chance]:
    """Exact where the histories that lead to an event are few enough to count, and otherwise estimated."""
    wanted = list(names)
    found = remembered(
        "chances", game, (wanted, rounds), lambda: [*map(astuple, _worked_out(game, wanted, rounds))]
    )
    return {
        name: Chance(tuple(by_round), games) for name, (by_round, games) in zip(wanted, found, strict=True)
    }


def _worked_out(game: Ruleset, wanted: list[str], rounds: int) -> list[Chance]:
    dependence, steps_left = Dependence(game), _STEPS_FOR_ALL
    found: dict[str, Chance] = {}
    for name in wanted:
        counting = _Counting(Evaluator(game, dependence.focus_on([name])), min(_STEPS_FOR_ONE, steps_left))
        with suppress(_TooManyHistoriesError):
            found[name] = Chance(counting.by_round(name, rounds), None)
        steps_left -= counting.steps
    if rest := [name for name in wanted if name not in found]:
        found |= _estimates(Evaluator(game, dependence.focus_on(rest)).without_the_idle(rounds), rest, rounds)
    return [found[name] for name in wanted]


def _estimates(evaluator: Evaluator, names: list[str], rounds: int) -> dict[str, Chance]:
    steps = rounds * sum(len(beat.parts) for beat in evaluator.beats)
    games, fortune = min(max(_STEPS_FOR_ESTIMATES // steps, _FEWEST_GAMES), _MOST_GAMES), Seeded(_SEED)
    counts = {name: [0] * rounds for name in names}
    for _ in range(games):
        now = Position(evaluator.game)
        for index in range(rounds):
            evaluator.play_round(now, fortune)
            for name in filter(now.times, names):
                counts[name][index] += 1
    return {name: Chance(tuple(count / games for count in counts[name]), games) for name in names}


class _TooManyHistoriesError(Exception):
    """Counting has used up its steps."""


@dataclass
class _Counting:
    """Follows every fall of the dice, and merges the histories that come to the same position."""

    evaluator: Evaluator
    most_steps: int
    steps: int = 0

    def by_round(self, name: str, rounds: int) -> tuple[float, ...]:
        odds: _Odds = {frozenset(): 1.0}
        found = []
        for number in range(1, rounds + 1):
            for beat in self.evaluator.beats:
                after: _Odds = defaultdict(float)
                for state, weight in odds.items():
                    start, branches = Position(self.evaluator.game, number, dict(state)), {state: weight}
                    for part in beat.parts:
                        self._count_a_step()
                        if not isinstance(part, Attempt) or part.is_due(start):
                            branches = self._branch(start, branches, part)
                    for branch, chance in branches.items():
                        after[branch] += chance
                odds = after
            found.append(sum(chance for state, chance in odds.items() if ("times", name) in dict(state)))
        return tuple(found)

    def _branch(self, start: Position, odds: _Odds, part: Callable[[Acting], None]) -> _Odds:
        def play(state: _State, fortune: Fortune) -> _State:
            self._count_a_step()
            now = Position(start.game, start.round, dict(state))
            part(Acting(start, now, fortune, self.evaluator.focus.matters))
            return frozenset(now.facts.items())

        after: _Odds = defaultdict(float)
        for state, weight in odds.items():
            for outcome, chance in every_outcome(partial(play, state)):
                after[outcome] += weight * chance
        return after

    def _count_a_step(self) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            raise _TooManyHistoriesError
