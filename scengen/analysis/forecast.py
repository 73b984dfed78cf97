"""Which events are likely to open the same round."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from scengen.analysis.dependence import Dependence
from scengen.analysis.evaluator import Attempt, Evaluator
from scengen.analysis.fortune import Seeded
from scengen.analysis.position import Position
from scengen.analysis.remembering import remembered
from scengen.ruleset import Ruleset
from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.conditions import InRounds, InSeason, required

_ROUNDS, _MOST_GAMES, _MOST_STEPS = 24, 150, 150_000
_MOST_OUTCOMES = 256
_STILL_PLAYING = 0.9
"""The share of games that go on for another round."""
_UNFORESEEN = 0.002
"""The chance that players bring about some one event, alone, in some one round."""

Opening = tuple[int | None, tuple[str, ...]]
"""The round, if the game has dates, and the events that happen as it starts."""


def likely_rounds(game: Ruleset, names: Sequence[str], count: int) -> list[Opening]:
    """The likeliest openings, going by seeded games in which no player acts."""
    found = (
        remembered("openings", game, names, lambda: _ranked(game, names)) if names else _ranked(game, names)
    )
    return [(number, tuple(happening)) for number, happening in found[:count]]


def _ranked(game: Ruleset, names: Sequence[str]) -> list[Opening]:
    weights: dict[Opening, float] = defaultdict(float)

    def add(number: int, happening: tuple[str, ...], chance: float) -> None:
        weights[number if game.calendar else None, happening] += chance * _STILL_PLAYING**number

    for (number, due), share in _due_events(game, names).items():
        for happening, chance in _outcomes(due):
            add(number, happening, share * chance)
    for number in range(1, _ROUNDS + 1):
        add(number, (), _UNFORESEEN)
        for name in (name for name in names if _fits_date(game, name, number)):
            add(number, (name,), _UNFORESEEN)
    return sorted(weights, key=weights.__getitem__, reverse=True)


def _due_events(game: Ruleset, names: Sequence[str]) -> dict[tuple[int, tuple[tuple[str, int], ...]], float]:
    """The share of games in which a round opens with just these events due, each with the faces that it needs."""
    if not names:
        return {}
    evaluator, fortune = (
        Evaluator(game, Dependence(game).focus_on(names)).without_the_idle(_ROUNDS),
        Seeded(1),
    )
    steps = _ROUNDS * sum(len(beat.parts) for beat in evaluator.beats)
    games = max(1, min(_MOST_GAMES, _MOST_STEPS // steps))
    seen: Counter[tuple[int, tuple[tuple[str, int], ...]]] = Counter()
    for _ in range(games):
        now = Position(game)
        for number in range(1, _ROUNDS + 1):
            due = (each for each in map(Attempt, names) if each.is_due(now))
            seen[number, tuple((each.name, each.faces(now)) for each in due)] += 1
            evaluator.play_round(now, fortune)
    return {key: times / games for key, times in seen.items()}


def _outcomes(due: tuple[tuple[str, int], ...]) -> list[tuple[tuple[str, ...], float]]:
    outcomes: list[tuple[tuple[str, ...], float]] = [((), 1.0)]
    for name, faces in due:
        share = min(max(faces, 0), SCRIPT_DIE) / SCRIPT_DIE
        both = (
            each
            for so_far, p in outcomes
            for each in (((*so_far, name), p * share), (so_far, p * (1 - share)))
        )
        outcomes = sorted((each for each in both if each[1]), key=lambda each: -each[1])[:_MOST_OUTCOMES]
    return outcomes


def _fits_date(game: Ruleset, name: str, number: int) -> bool:
    dates = (part for part in required(game.events[name].condition) if isinstance(part, InRounds | InSeason))
    return all(part.holds(Position(game, number)) for part in dates)
