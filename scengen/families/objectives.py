"""National objectives: more income for a power while it holds certain land."""

from collections.abc import Iterator

from pydantic import Field

from scengen.families.family import Family
from scengen.model.base import Keyed, Many, Model, Name, Positive
from scengen.model.references import LandName, PowerName
from scengen.model.scripts import StandingRule
from scengen.ruleset import Ruleset
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import capitalised
from scengen.storage.naming import slug


class Objective(Model):
    power: PowerName = Field(alias="for")
    land: Many[LandName] = Field(alias="hold", min_length=1)
    """Its side must hold all of this as its turn starts."""
    bonus: Positive


class Objectives(Family):
    """A power collects a bonus in each turn that starts with an objective met."""

    goals: Keyed[Name, Objective] = Field(default_factory=dict)

    def scripts(self, game: Ruleset) -> Iterator[tuple[str, StandingRule]]:
        for name, goal in self.goals.items():
            rule = {
                "title": capitalised(name),
                "clause": f"objective.{slug(name)}",
                "while": {"controls": {"who": game.allies(goal.power), "in": goal.land}},
                "apply": {"income": goal.bonus, "for": goal.power},
            }
            yield f"objective {name}", StandingRule.model_validate(rule)

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        for name in self.goals:
            rule = game.standing[f"objective {name}"]
            yield Clause(rule.clause, "National objectives", rule.words.title, rule.words.rule)
