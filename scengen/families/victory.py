"""Victory points, and the ways to win that need no script."""

from collections.abc import Iterator, Mapping
from typing import Literal

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding, span_of
from scengen.families.family import Family
from scengen.model.base import Positive, Word
from scengen.model.scripts import Event
from scengen.ruleset import Ruleset, mechanisms
from scengen.ruleset.clauses import VICTORY_SECTION, Clause
from scengen.ruleset.conditions import AllOf, AtLeast, Condition, Holdings
from scengen.ruleset.wording import counted, listing


class Cities(Family):
    points: Mapping[str, int]

    def set_up(self, game: Ruleset) -> Ruleset:
        land = {space: points for space, points in self.points.items() if not game.map.is_sea(space)}
        return game.having(mechanisms.VictoryPoints(land)) if land else game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        if cities := game.mechanism(mechanisms.VictoryPoints):
            points = listing(f"{land} {number}" for land, number in cities.points.items())
            text = f"These count for whoever holds them: {points}."
            yield Clause("victory.cities", VICTORY_SECTION, "Victory points", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        for zone in filter(game.map.is_sea, self.points):
            message = f"{zone} is a sea zone, and nobody holds it"
            yield IMPOSSIBLE_RULE.found(
                message, at=span_of(zone), help="give its victory points to a territory"
            )


class Victory(Family):
    """In a game whose set-up gives no `victory_points`, each point of a territory's value counts as one."""

    points: Positive | None = None
    """Whoever holds this many victory points at the end of a round wins."""
    rounds: Positive | None = None
    """After this many rounds, whoever holds the most victory points wins. A tie plays on."""
    by: Word[Literal["side", "power"]] = "side"
    """Who counts points and wins."""
    individual: bool = False
    """On the winning side, the power that is furthest above its starting income is the winner."""

    def expand(self, game: Ruleset) -> Ruleset:
        if not self.individual:
            return game
        return game.having(
            mechanisms.IndividualWinner({power: _leads(game, power) for power in game.powers}, at=self.span)
        )

    def scripts(self, game: Ruleset) -> Iterator[tuple[str, Event]]:
        rivals = {name: game.members(name) for name in (game.sides if self.by == "side" else game.turn_order)}
        for name, powers in rivals.items():
            leads = [{"who": powers, "than": others} for others in rivals.values() if others != powers]
            ways = {
                "points": {"victory_points": {"who": powers, "at_least": self.points}, "outscores": leads},
                "rounds": {"from": self.rounds, "outscores": leads},
            }
            for way in (way for way in ways if getattr(self, way)):
                event = {
                    "when": "round-end",
                    "if": ways[way],
                    "do": {"win": name},
                    "clause": f"victory.{way}",
                }
                yield f"{name} wins on {way}", Event.model_validate(event | {"title": f"Victory for {name}"})

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        value = (
            ""
            if game.mechanism(mechanisms.VictoryPoints)
            else " A territory counts as many points as its value."
        )
        if self.points:
            text = (
                f"At the end of a round, a {self.by} wins if it holds at least "
                f"{counted(self.points, 'victory point')}, and more than any other.{value}"
            )
            yield Clause("victory.points", VICTORY_SECTION, "Winning on points", text)
        if self.rounds:
            text = (
                f"At the end of {game.date_of(self.rounds)}, the {self.by} with the most victory points wins. If "
                f"there is a tie, another round is played.{value}"
            )
            yield Clause("victory.rounds", VICTORY_SECTION, "The last round", text)
        if self.individual:
            starts = listing(f"{power} {game.income(power)}" for power in game.powers)
            text = f"On the winning side, the power whose income is furthest above its start wins alone: {starts}."
            yield Clause("victory.individual", VICTORY_SECTION, "The individual winner", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        if self.points and self.points > (total := sum(game.scores.values())):
            message = f"the whole board has only {counted(total, 'victory point')}"
            yield IMPOSSIBLE_RULE.found(message, at=self.span_of("points"), help="ask for fewer")


def _leads(game: Ruleset, power: str) -> Condition:
    def has_gained_as_much_as(rival: str) -> Condition:
        own = Holdings((power,), game.sources_of_income(power))
        other = Holdings((rival,), game.sources_of_income(rival), -1)
        return AtLeast((own, other), game.income(power) - game.income(rival))

    return AllOf(tuple(has_gained_as_much_as(rival) for rival in game.allies(power) if rival != power))
