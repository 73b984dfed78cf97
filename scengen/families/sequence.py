"""The order of the phases, and powers that move together."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, span_of
from scengen.families.family import Family
from scengen.model.base import Word, invalid
from scengen.ruleset import Ruleset, mechanisms
from scengen.ruleset.clauses import Clause
from scengen.ruleset.declarations import Phase
from scengen.ruleset.wording import listing

SECTION = "The course of play"
_IN_ORDER = (
    (Phase.PURCHASE, Phase.PLACEMENT),
    (Phase.COMBAT_MOVE, Phase.BATTLES),
    (Phase.BATTLES, Phase.NON_COMBAT_MOVE),
)
PhaseWord = Word[Literal["purchase", "combat-move", "battles", "non-combat-move", "placement", "income"]]


def phases_in(words: Iterable[str]) -> tuple[Phase, ...]:
    """Income comes last unless it is listed. Raises if they cannot be played."""
    phases = [Phase[word.upper().replace("-", "_")] for word in words]
    phases += [] if Phase.INCOME in phases else [Phase.INCOME]
    if sorted(phases) != sorted(set(Phase) - {Phase.RESEARCH}):
        remedy = "list purchase, combat move, battles, non-combat move and placement"
        raise invalid("a turn has each phase once", remedy)
    for first, second in _IN_ORDER:
        if phases.index(first) > phases.index(second):
            raise invalid(f"{first.lower()} must come before {second.lower()}", "change their order")
    if phases.index(Phase.COMBAT_MOVE) < phases.index(Phase.PLACEMENT) < phases.index(Phase.BATTLES):
        raise invalid("units cannot be placed between the combat move and its battles", "move placement")
    if Phase.INCOME in phases[1:-1]:
        raise invalid("income comes first or last in a turn", "move it, or leave it out to have it last")
    return tuple(phases)


class Sequence(Family):
    phases: tuple[str, ...]
    leaders: Mapping[str, str]
    """The power that each follower moves with."""

    def set_up(self, game: Ruleset) -> Ruleset:
        return replace(game, phases=phases_in(self.phases)) if self.phases else game

    def expand(self, game: Ruleset) -> Ruleset:
        game = game.having(mechanisms.OwnPhases(at=span_of(self.phases[0]))) if self.phases else game
        followers = {power: leader for power, leader in self.leaders.items() if not self._misfit(game, power)}
        groups = (
            (leader, *(power for power in game.turn_order if followers.get(power) == leader))
            for leader in game.turn_order
            if leader in followers.values()
        )
        return game.having(mechanisms.Together(tuple(groups))) if followers else game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        if self.phases:
            text = f"A turn runs: {', '.join(phase.lower() for phase in game.phases)}."
            text += " New units may move in the turn in which they are placed." * game.new_units_move
            yield Clause("turn.phases", SECTION, "The order of a turn", text)
        if together := game.mechanism(mechanisms.Together):
            groups = " ".join(f"{listing(group)} move together." for group in together.groups)
            text = f"{groups} Each makes its combat move before any battle is fought, and their units attack as one."
            yield Clause("turn.together", SECTION, "Powers that move together", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        for power, leader in self.leaders.items():
            if misfit := self._misfit(game, power):
                remedy = "name an ally that has no `moves_with` of its own"
                yield IMPOSSIBLE_RULE.found(misfit, at=span_of(leader), help=remedy, subjects=[power])

    def _misfit(self, game: Ruleset, power: str) -> str:
        if (leader := self.leaders[power]) in self.leaders:
            return f"{power} moves with {leader}, which moves with {self.leaders[leader]} itself"
        return (
            ""
            if leader in game.allies(power)
            else f"{power} cannot move with {leader}, which is on another side"
        )
