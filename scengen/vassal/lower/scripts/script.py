"""One script while it is being lowered."""

from dataclasses import dataclass, field
from typing import Self

from scengen.ruleset.scripts import Card, Event, StandingRule
from scengen.vassal.language.expressions import Expression, Variable
from scengen.vassal.language.steps import Call, Set, Steps
from scengen.vassal.language.text import identifier
from scengen.vassal.lower.target import Target


@dataclass(frozen=True)
class ScriptRoutines:
    target: Target
    clause: str
    title: str
    first_tests: list[Steps] = field(default_factory=list)
    """They must run as its moment begins, before any script of that moment acts."""

    @classmethod
    def of(cls, target: Target, source: Event | StandingRule | Card) -> Self:
        """Its clause is enforced, unless it or one of its parts says less."""
        target.enforce(source.clause)
        if source.differs:
            target.assist(source.clause, source.differs)
        return cls(target, source.clause, source.words.title)

    def as_it_began(self, value: Expression) -> Variable:
        kept = self.variable()
        self.first_tests.append(Set(kept, value))
        return kept

    def routine(self, *steps: Steps) -> Call:
        return self.target.define(self.name(), steps)

    def variable(self, initial: str | int = 0) -> Variable:
        return Variable(self.name(), initial)

    def name(self) -> str:
        return self.target.unused(f"script_{identifier(self.clause)}_")

    def assist(self, note: str) -> None:
        self.target.assist(self.clause, note)

    def leave(self, note: str) -> None:
        self.target.leave(self.clause, note)
