"""Small changes to the ordinary game: when income arrives, who is at war, and how guns fire."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from scengen.families.family import Family
from scengen.model.base import Word
from scengen.ruleset import Ruleset, mechanisms
from scengen.ruleset.clauses import Clause
from scengen.ruleset.declarations import Phase

SECTION = "The course of play"
COLLECTION = "economy.collection"


class Economy(Family):
    collected: Word[Literal["turn-start", "turn-end"]] = "turn-end"
    """When a power collects its income."""

    def expand(self, game: Ruleset) -> Ruleset:
        if "collected" in self.model_fields_set:  # otherwise the scenario's `phases` decide
            others = tuple(phase for phase in game.phases if phase is not Phase.INCOME)
            phases = (Phase.INCOME, *others) if self.collected == "turn-start" else (*others, Phase.INCOME)
            game = replace(game, phases=phases)
        return game.having(mechanisms.Collection(COLLECTION, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        yield Clause(COLLECTION, SECTION, "Income", collection_text(game))


def collection_text(game: Ruleset) -> str:
    moment = "start" if game.phases[0] is Phase.INCOME else "end"
    return f"At the {moment} of its turn, a power collects the value of every territory that it holds."


class Diplomacy(Family):
    """Powers of different sides start at peace. Scripts bring war."""

    def expand(self, game: Ruleset) -> Ruleset:
        return game.having(mechanisms.Peace(at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        text = "Powers of different sides start at peace, and until they are at war may not enter each other's land."
        yield Clause("diplomacy.relations", SECTION, "Peace", text)


class AntiAir(Family):
    cumulative: bool = False
    """Every gun in a territory fires. Otherwise only one does."""

    def expand(self, game: Ruleset) -> Ruleset:
        return game.having(mechanisms.MassedGuns(at=self.span)) if self.cumulative else game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        if self.cumulative:
            text = "Every anti-aircraft gun in a territory fires, not just one of them."
            yield Clause("anti-air.cumulative", SECTION, "Massed guns", text)
