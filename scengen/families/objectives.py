"""National objectives: more income for a power while it holds certain land, or meets other terms."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding
from scengen.families.family import Family, clause_ids
from scengen.model.base import Change, Keyed, Many, Model, Name, Word
from scengen.model.conditions import Condition
from scengen.model.questions import Controls
from scengen.model.references import LandName, PowerName
from scengen.model.scripts import Event, StandingRule
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import capitalised, listing, money


class Objective(Model):
    power: PowerName = Field(alias="for")
    bonus: Change
    land: Many[LandName] = Field(default=(), alias="hold")
    """Its side must hold all of this."""
    each: Controls | None = None
    """The bonus is paid for each of these places that is held."""
    condition: Condition = Field(default_factory=Condition, alias="if")
    once: bool = False
    """With `tested: turn-end`, it is paid only the first time."""

    def common_terms(self, game: Ruleset) -> Condition:
        held = [{"who": game.allies(self.power), "in": self.land}] if self.land else []
        return Condition.model_validate({"controls": held, "all": [self.condition]})

    def terms(self, game: Ruleset) -> list[Condition]:
        """One for each time that the bonus is paid."""
        common = self.common_terms(game)
        if (each := self.each) is None:
            return [common]
        apart = (
            {"who": each.who, "in": space, "or_allies": each.or_allies} for space in each.places.names(game)
        )
        return [Condition.model_validate({"controls": one, "all": [common]}) for one in apart]


class Objectives(Family):
    """A power collects a bonus in each turn in which it meets an objective."""

    goals: Keyed[Name, Objective] = Field(default_factory=dict)
    tested: Word[Literal["turn-start", "turn-end"]] = "turn-start"

    def scripts(self, game: Ruleset) -> Iterator[tuple[str, Event | StandingRule]]:
        for name, clause in clause_ids("objective", self.goals).items():
            goal, about = self.goals[name], {"title": capitalised(name), "clause": clause}
            for number, terms in enumerate(goal.terms(game)):
                yield (
                    f"objective {name}{f', part {number + 1}' * bool(number)}",
                    self._script(game, goal, terms, about),
                )

    def _script(
        self, game: Ruleset, goal: Objective, terms: Condition, about: dict[str, str]
    ) -> Event | StandingRule:
        if self.tested == "turn-start":
            gain = {"income": goal.bonus, "for": goal.power}
            return StandingRule.model_validate({**about, "while": terms, "apply": gain})
        capital = game.powers[goal.power].capital
        collects = {"controls": {"who": goal.power, "in": capital}} if capital else {}
        event = {"when": "turn-end", "turn": goal.power, "if": {**collects, "all": [terms]}}
        times = 1 if goal.once else None
        return Event.model_validate(
            about | event | {"times": times, "do": {"money": goal.bonus, "for": goal.power}}
        )

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        for name, clause in clause_ids("objective", self.goals).items():
            goal = self.goals[name]
            terms = goal.common_terms(game).words(game)
            amount = f"{money(game, abs(goal.bonus))} {'less' if goal.bonus < 0 else 'more'}"
            text = f"At the {self.tested.removeprefix('turn-')} of its turn, {f'if {terms}, ' * bool(terms)}"
            text += f"{goal.power} collects {amount}"
            if each := goal.each:
                holder = each.who.as_group(game) + " or an ally" * each.or_allies
                text += f" for each of these that {holder} holds: {listing(each.places.names(game))}"
            once = " This is paid only once." * (goal.once and self.tested == "turn-end")
            yield Clause(clause, "National objectives", capitalised(name), f"{text}.{once}")

    def check(self, game: Ruleset) -> Iterator[Finding]:
        for name, goal in self.goals.items():
            if goal.each and not goal.each.places.names(game):
                yield IMPOSSIBLE_RULE.found(
                    f"{name} pays for each of no places",
                    at=goal.span_of("each"),
                    help="list the places under `in`",
                )
