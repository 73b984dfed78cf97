"""Effects on territories."""

from dataclasses import replace

from pydantic import Field

from scengen.model.base import Model
from scengen.model.modifiers import FixedPlaces
from scengen.model.references import PowerName
from scengen.model.selectors import Places
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as core


class Give(Model):
    """Territories change hands."""

    places: Places = Field(alias="give")
    power: PowerName = Field(alias="to")

    def meaning(self, game: Ruleset) -> core.Give:
        return core.Give(
            replace(self.places.meaning(game), spaces=self.places.land(game)), self.power, at=self.span
        )

    def words(self, game: Ruleset) -> str:
        return f"{self.power} takes {self.places.words()}"


class Join(Model):
    """Neutral land becomes a power's own, as if from the start. Land that is being invaded is left out."""

    places: FixedPlaces = Field(alias="join")
    power: PowerName = Field(alias="to")
    with_forces: bool = True
    """The neutral's units become the power's. Otherwise they leave the game."""

    def meaning(self, game: Ruleset) -> core.Join:
        return core.Join(_neutral(game, self.places), self.power, self.with_forces, at=self.span)

    def words(self, game: Ruleset) -> str:
        forces = "with the forces there" if self.with_forces else "and the forces there disband"
        return f"{self.power} gains {self.places.words()}, if still neutral, {forces}"


class Restore(Model):
    """Land that is still neutral has its starting units again."""

    places: FixedPlaces = Field(alias="restore")

    def meaning(self, game: Ruleset) -> core.Restore:
        return core.Restore(_neutral(game, self.places), at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"the neutral forces of {self.places.words()} are restored"


def _neutral(game: Ruleset, places: Places) -> tuple[str, ...]:
    neutral = set(game.neutral_land)
    return tuple(space for space in places.names(game) if space in neutral)
