"""Effects on how a power stands, and on what it may do."""

from typing import cast

from pydantic import Field

from scengen.model.base import Keyed, Model, Positive
from scengen.model.modifiers import FixedPlaces
from scengen.model.references import PowerName, RelationName, UnitName, Units
from scengen.model.selectors import Powers
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as core
from scengen.ruleset.conditions import Relation
from scengen.ruleset.wording import kinds, listing, plural, standing


class Relate(Model):
    """Each of some powers comes to be at war, at peace or allied with each of some others."""

    relation: RelationName = Field(alias="relations")
    """`war`, `peace`, `alliance`, or one of the game's own kinds. Powers at peace may not enter each other's land."""
    first: Powers = Field(alias="between")
    second: Powers = Field(alias="and")
    only_from: RelationName | None = None
    """Powers that are in any other relation stay so."""

    def meaning(self, game: Ruleset) -> core.Relate:
        pairs, kind = self.first.pairs(game, self.second), game.relation_kinds.get(self.relation)
        base = kind.base if kind else cast(Relation, self.relation)
        return core.Relate(base, pairs, self.relation if kind else None, self.only_from, at=self.span)

    def words(self, game: Ruleset) -> str:
        first, second = (listing(each.names(game)) for each in (self.first, self.second))
        limit = f", where they were {standing(self.only_from)}" if self.only_from else ""
        return f"{first} will be {standing(self.relation)} with {second}{limit}"


class Clear(Model):
    """All of a power's units of some kinds leave the game in some places."""

    units: Units = Field(alias="clear", min_length=1)
    places: FixedPlaces = Field(alias="in")
    power: PowerName = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Clear:
        return core.Clear(tuple(dict.fromkeys(self.units)), self.places.names(game), self.power, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.power} loses all its {kinds(game, self.units)} in {self.places.words()}"


class Restock(Model):
    """From now on a power buys just these units, at these prices."""

    prices: Keyed[UnitName, Positive] = Field(alias="price_list", min_length=1)
    power: PowerName = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Restock:
        return core.Restock(dict(self.prices), self.power, at=self.span)

    def words(self, game: Ruleset) -> str:
        prices = listing(f"{plural(game, unit)} for {price}" for unit, price in self.prices.items())
        return f"from now on, {self.power} buys only {prices}"


class Release(Model):
    """A power's `stays_in` or `keeps_out_of` ends."""

    power: PowerName = Field(alias="release")

    def meaning(self, game: Ruleset) -> core.Release:
        return core.Release(self.power, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"from now on, the units of {self.power} may go anywhere"


class Recruit(Model):
    """The rule family `recruiting` now lists these powers for these territories too."""

    places: FixedPlaces = Field(alias="recruit")
    powers: Powers = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Recruit:
        return core.Recruit(self.places.land(game), self.powers.names(game), at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"from now on, {self.powers.words()} may recruit in {self.places.words()}"
