"""Effects that put things on the board, or take them off."""

from typing import Annotated, Literal

from pydantic import Field

from scengen.model.base import Keyed, Model, Positive, Repeats, Word
from scengen.model.references import FactorySizeName, PowerName, UnitName, Units
from scengen.model.selectors import OnePower, Places, unit_names
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as core
from scengen.ruleset.buildings import Factories
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import a, counted, force, kinds

_IF_FALLEN = {
    "capital": "the units arrive in the capital instead",
    "attack": "the units attack",
    "lost": "the units are lost",
}


class Place(Model):
    """New units appear in one space. Where several fit, their owner chooses."""

    units: Keyed[UnitName, Positive] = Field(alias="place", min_length=1)
    places: Places = Field(alias="in")
    power: OnePower = Field(alias="for")
    if_fallen: Word[Literal["capital", "attack", "lost"]] = "capital"
    """If an enemy holds the territory, they go to their `capital` (and are lost if that has fallen too),
    `attack`, or are `lost`. Ships always appear, and attack any enemy there."""
    lasts: Word[core.Lasting] = "game"
    """With `round`, those that survive leave at the end of the round."""
    steps: Annotated[int, Field(ge=0, le=4)] | None = None
    """On a grid: the steps that each has, if not all."""

    def meaning(self, game: Ruleset) -> core.Place:
        where, who = self.places.meaning(game), self.power.meaning()
        return core.Place(dict(self.units), where, who, self.if_fallen, self.lasts, self.steps, at=self.span)

    def words(self, game: Ruleset) -> str:
        steps = "" if self.steps is None else f" with {counted(self.steps, 'step')}"
        text = f"{self.power.words()} gains {force(game, self.units)}{steps} in {_one_of(game, self.places)}."
        if self.lasts == "round":
            text += " Those that survive leave at the end of the round."
        power, land = self.power.named, self.places.land(game)
        is_lost_with_it = self.if_fallen == "capital" and power and land == (game.powers[power].capital,)
        if land and power and self.places.held_by != power and not is_lost_with_it:
            text += f" If an enemy holds the place, {_IF_FALLEN[self.if_fallen]}."
        return text


class Remove(Model):
    """This many units leave the game, or as many as there are. Factories and bases never do."""

    count: Repeats = Field(alias="remove")
    units: Units = ()
    """By default, any."""
    domain: Word[Domain] | None = None
    """Only units of this element."""
    places: Places = Field(default_factory=Places, alias="in")
    from_one_place: bool = False
    power: OnePower | None = Field(default=None, alias="for")
    """Whose units. By default, those of the enemies of `chosen_by`; without that, anyone's."""
    chosen_by: PowerName | None = None
    """Who picks them. By default, their owner."""

    def meaning(self, game: Ruleset) -> core.Remove:
        units, where = unit_names(game, self.units, self.domain), self.places.meaning(game)
        who = self.power.meaning() if self.power else None
        return core.Remove(self.count, units, where, self.from_one_place, who, self.chosen_by, at=self.span)

    def words(self, game: Ruleset) -> str:
        units = f"{self.count} of the {kinds(game, self.units, self.domain)}"
        if self.places.is_anywhere:
            within = ", all in one space" if self.from_one_place else ""
        else:
            within = f" in {self.places.words('or' if self.from_one_place else 'and')}"
        if self.chosen_by is not None:
            owner = self.power.words() if self.power else "its enemies"
            return f"{self.chosen_by} picks and removes {units} of {owner}{within}"
        if self.power is None:
            return f"{units}{within} are removed, as their owners choose"
        return f"{self.power.words()} picks and removes {units} that it has{within}"


class Build(Model):
    """A factory appears in one territory that the power holds and that has none. It chooses which."""

    size: FactorySizeName = Field(alias="factory")
    places: Places = Field(alias="in")
    power: PowerName = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Build:
        return core.Build(self.size, self.places.meaning(game, Domain.LAND), self.power, at=self.span)

    def words(self, game: Ruleset) -> str:
        factories = game.mechanism(Factories)
        what = a(factories.sizes[self.size].name if factories else self.size)
        return f"{self.power} gains {what} in {_one_of(game, self.places)}, if it holds one that has none"


class LayMines(Model):
    """A minefield appears in one sea zone. Where several fit, its owner chooses."""

    places: Places = Field(alias="mine")
    power: PowerName = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.LayMines:
        return core.LayMines(self.places.meaning(game, Domain.SEA), self.power, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.power} lays a minefield in {_one_of(game, self.places)}"


def _one_of(game: Ruleset, places: Places) -> str:
    if places.changes_in_play or len(places.named) != 1:
        return f"{places.words('or')}, as it chooses"
    return places.words() if len(places.names(game)) == 1 else f"a space of its choice in {places.words()}"
