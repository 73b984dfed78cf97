"""Blocks: hiding them, and how far they may be built up."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from scengen.diagnostics import Finding
from scengen.families.counters.family import GridFamily, needs_a_grid, with_parts
from scengen.families.family import Family
from scengen.model.base import Many, Model
from scengen.model.conditions import Condition
from scengen.model.references import PowerName, Units
from scengen.model.selectors import unit_names
from scengen.ruleset import Ruleset
from scengen.ruleset import counter_game as core
from scengen.ruleset.clauses import ORDINARY_SECTION, Clause
from scengen.ruleset.wording import counted, kinds


class Blocks(Family):
    """Units are blocks, whose faces only their own side sees. This also serves a table with no referee."""

    def expand(self, game: Ruleset) -> Ruleset:
        return with_parts(game, is_hidden=True) if game.counter_game else game

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        text = (
            "Each unit is a block that faces its own side. The others see only whose it is, until it fights; it is "
            "hidden again once no enemy shares its hex. Hiding rests on trust: a saved game holds every secret, and "
            "whoever takes the Solitaire seat sees all."
        )
        yield from [Clause("hex.blocks", ORDINARY_SECTION, "Blocks", text)] if game.counter_game else []

    def check(self, game: Ruleset) -> Iterator[Finding]:
        yield from [] if game.counter_game else [needs_a_grid("this rule", self.span)]


class StepLimit(Model):
    power: PowerName = Field(alias="for")
    units: Units = ()
    steps: Annotated[int, Field(ge=1, le=4)]
    until: Condition


class StepLimits(GridFamily):
    """Some units cannot be built above so many steps, until a condition holds."""

    limits: Many[StepLimit] = Field(min_length=1)

    def parts(self, game: Ruleset) -> dict[str, Any]:
        limits = (
            core.StepLimit(each.power, unit_names(game, each.units), each.steps, each.until.meaning(game))
            for each in self.limits
        )
        return {"step_limits": tuple(limits)}

    def texts(self, game: Ruleset) -> Iterator[tuple[str, str, str]]:
        sentences = (
            f"{each.power} cannot build its {kinds(game, each.units)} above {counted(each.steps, 'step')} until "
            f"{each.until.words(game) or 'the game starts'}."
            for each in self.limits
        )
        yield "hex.step-limits", "Limits on building", " ".join(sentences)
