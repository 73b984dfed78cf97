"""Effects that give advances."""

from pydantic import Field

from scengen.model.base import Model, Repeats
from scengen.model.references import AdvanceName, PowerName
from scengen.model.selectors import Powers
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as core
from scengen.ruleset.wording import counted


class Technology(Model):
    """A power gains an advance."""

    advance: AdvanceName = Field(alias="technology")
    power: PowerName = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Learn:
        return core.Learn(self.advance, self.power, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.power} gains {game.advances[self.advance].in_a_sentence}"


class Discover(Model):
    """A power gains this many random advances that it lacks."""

    count: Repeats = Field(alias="discover")
    power: PowerName = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Discover:
        return core.Discover(self.count, self.power, must_roll=False, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.power} gains {counted(self.count, 'random advance')} that it lacks"


class ResearchRolls(Model):
    """A power makes this many research rolls for nothing."""

    count: Repeats = Field(alias="research_rolls")
    power: PowerName = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Discover:
        return core.Discover(self.count, self.power, must_roll=True, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.power} makes {counted(self.count, 'free research roll')}"


class CopyAdvance(Model):
    """A power gains one advance that it lacks and one of these powers has."""

    sources: Powers = Field(alias="copy_advance")
    power: PowerName = Field(alias="for")
    chosen_by: PowerName | None = None
    """By default, the power that gains it."""

    def meaning(self, game: Ruleset) -> core.CopyAdvance:
        return core.CopyAdvance(
            self.sources.names(game), self.power, self.chosen_by or self.power, at=self.span
        )

    def words(self, game: Ruleset) -> str:
        chooser = self.chosen_by or self.power
        return f"{self.power} gains one advance that {self.sources.words('or')} has, chosen by {chooser}"
