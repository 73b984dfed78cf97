"""The single things that a condition can ask, each with its meaning and its words."""

from abc import abstractmethod
from typing import Annotated, Any

from pydantic import Field

from scengen.model.base import Count, Model, Positive, Word
from scengen.model.modifiers import FixedPlaces
from scengen.model.references import (
    AdvanceName,
    CounterName,
    OptionName,
    PowerName,
    RelationName,
    Units,
)
from scengen.model.selectors import Powers, unit_names
from scengen.ruleset import Ruleset
from scengen.ruleset import conditions as core
from scengen.ruleset.abilities import Produces
from scengen.ruleset.wording import counted, kinds, listing, standing


class Test(Model):
    """One thing that a condition asks. A list of them under a key of `Condition` must all hold."""

    @abstractmethod
    def meaning(self, game: Ruleset) -> core.Condition: ...

    @abstractmethod
    def words(self, game: Ruleset) -> str:
        """A clause that can follow "if" or "while"."""

    @abstractmethod
    def denial(self, game: Ruleset) -> str:
        """Its opposite, in the same form."""


class Controls(Test):
    """The powers, between them, hold the places."""

    who: Powers
    places: FixedPlaces = Field(alias="in")
    at_least: Positive | None = None
    """How many of the places. By default, all."""
    or_allies: bool = False
    """Land of whoever is allied with them at that moment counts too."""

    def meaning(self, game: Ruleset) -> core.Condition:
        points = dict.fromkeys(self.places.names(game), 1)
        circle: core.Circle = "friends" if self.or_allies else "own"
        held = core.Holdings(self.who.names(game), points, circle=circle, at=self.span)
        return core.AtLeast((held,), self.at_least or len(held.points), at=self.span)

    def words(self, game: Ruleset) -> str:
        share = f"at least {self.at_least} of " if self.at_least else ""
        holder = "a power" if self.who.is_everyone else self._holder(game)
        return f"{holder} holds {share}{self.places.words()}"

    def _holder(self, game: Ruleset) -> str:
        return self.who.as_group(game) + " (with its allies)" * self.or_allies

    def denial(self, game: Ruleset) -> str:
        places, is_one = self.places.words(), len(self.places.names(game)) == 1
        if self.who.is_everyone and (is_one or self.at_least == 1):
            return f"no power holds {places if is_one else 'any of ' + places}"
        holder = self._holder(game)
        if is_one or self.at_least is None:
            return f"{holder} does not hold {'' if is_one else 'all of '}{places}"
        return f"{holder} holds {'none' if self.at_least == 1 else f'fewer than {self.at_least}'} of {places}"


class Occupies(Test):
    """A unit of one of the powers stands in one of the places."""

    who: Powers
    places: FixedPlaces = Field(alias="in")
    units: Units = ()
    """By default, any unit."""
    whose: Word[core.Circle] = "own"
    """The powers' `own` units, those of their `allies` or `enemies` at that moment, or `friends`: own and allies'."""

    @property
    def _owners(self) -> str:
        who = self.who.words("or")
        others = {
            "friends": f"{who} or an ally",
            "allies": f"an ally of {who}",
            "enemies": f"an enemy of {who}",
        }
        return others.get(self.whose, who)

    def meaning(self, game: Ruleset) -> core.Condition:
        units = unit_names(game, self.units)
        return core.Present(self.who.names(game), self.places.names(game), units, self.whose, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self._owners} has {kinds(game, self.units, last='or')} in {self.places.words('or')}"

    def denial(self, game: Ruleset) -> str:
        what = kinds(game, self.units, last="or") if self.units else "units"
        return f"there are no {what} of {self._owners} in {self.places.words('or')}"


class HasFactory(Test):
    """One of the powers holds a factory. A power's name will do for this."""

    who: Powers
    places: FixedPlaces | None = Field(default=None, alias="in")
    """By default, anywhere."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"who": value}

    def meaning(self, game: Ruleset) -> core.Condition:
        places = self.places.names(game) if self.places else game.map.territories
        powers, land = self.who.names(game), tuple(each for each in places if not game.map.is_sea(each))
        standing = core.HoldsFactory(powers, land, at=self.span)
        if makers := game.units_with(Produces):
            return core.AnyOf((standing, core.Present(powers, land, makers, at=self.span)), at=self.span)
        return standing

    @property
    def _where(self) -> str:
        return f" in {self.places.words('or')}" if self.places else ""

    def words(self, game: Ruleset) -> str:
        return f"{self.who.words('or')} holds a factory{self._where}"

    def denial(self, game: Ruleset) -> str:
        return f"no factory{self._where} is held by {self.who.words('or')}"


class HasTechnology(Test):
    who: PowerName
    advance: AdvanceName

    def meaning(self, game: Ruleset) -> core.Condition:
        return core.Knows(self.who, self.advance, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.who} has {game.advances[self.advance].in_a_sentence}"

    def denial(self, game: Ruleset) -> str:
        return f"{self.who} lacks {game.advances[self.advance].in_a_sentence}"


class Production(Test):
    """The territories that the powers hold are together worth this much."""

    who: Powers
    at_least: Count

    def meaning(self, game: Ruleset) -> core.Condition:
        worth = core.Holdings(self.who.names(game), game.land_values, at=self.span)
        return core.AtLeast((worth,), self.at_least, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"the territories of {self.who.as_group(game)} are worth {self.at_least} or more"

    def denial(self, game: Ruleset) -> str:
        return f"the territories of {self.who.as_group(game)} are worth less than {self.at_least}"


class AtWar(Test):
    """One of some powers is at war with one of some others."""

    who: Powers
    enemies: Powers = Field(default_factory=Powers, alias="with")

    def meaning(self, game: Ruleset) -> core.Condition:
        return core.AtWar(self.who.pairs(game, self.enemies), at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.who.words('or')} is {self._state()}"

    def denial(self, game: Ruleset) -> str:
        return f"{_none_of(self.who, game)} {self._state()}"

    def _state(self) -> str:
        return "at war" if self.enemies.is_everyone else f"at war with {self.enemies.words('or')}"


class Allied(Test):
    """One of some powers is allied with one of some others."""

    who: Powers
    friends: Powers = Field(alias="with")

    def meaning(self, game: Ruleset) -> core.Condition:
        return core.Allied(self.who.pairs(game, self.friends), at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.who.words('or')} is allied with {self.friends.words('or')}"

    def denial(self, game: Ruleset) -> str:
        return f"{_none_of(self.who, game)} allied with {self.friends.words('or')}"


class Related(Test):
    """One of some powers stands in a certain relation to one of some others."""

    who: Powers
    others: Powers = Field(alias="with")
    kind: RelationName = Field(alias="as")

    def meaning(self, game: Ruleset) -> core.Condition:
        return core.Related(self.who.pairs(game, self.others), self.kind, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.who.words('or')} is {standing(self.kind)} with {self.others.words('or')}"

    def denial(self, game: Ruleset) -> str:
        return f"{_none_of(self.who, game)} {standing(self.kind)} with {self.others.words('or')}"


class Outproduces(Test):
    """The territories of some powers are worth at least so many times those of some others."""

    who: Powers
    others: Powers = Field(alias="than")
    times: Annotated[int, Field(ge=1, le=10)] = 1

    def meaning(self, game: Ruleset) -> core.Condition:
        own = core.Holdings(self.who.names(game), game.land_values, at=self.span)
        other = core.Holdings(self.others.names(game), game.land_values, -self.times, at=self.span)
        return core.AtLeast((own, other), 0, at=self.span)

    def words(self, game: Ruleset) -> str:
        share = f"{self.times} times those" if self.times > 1 else "as much as those"
        return (
            f"the territories of {self.who.as_group(game)} are worth {share} of {self.others.as_group(game)}"
        )

    def denial(self, game: Ruleset) -> str:
        share = f"{self.times} times those" if self.times > 1 else "those"
        own, other = self.who.as_group(game), self.others.as_group(game)
        return f"the territories of {own} are worth less than {share} of {other}"


class Scores(Test):
    """The powers, between them, hold this many victory points."""

    who: Powers
    at_least: Positive

    def meaning(self, game: Ruleset) -> core.Condition:
        return core.AtLeast((core.Holdings(self.who.names(game), game.scores),), self.at_least, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.who.as_group(game)} holds at least {counted(self.at_least, 'victory point')}"

    def denial(self, game: Ruleset) -> str:
        return f"{self.who.as_group(game)} holds fewer than {counted(self.at_least, 'victory point')}"


class Outscores(Test):
    """Some powers hold more victory points than some others."""

    who: Powers
    others: Powers = Field(alias="than")

    def meaning(self, game: Ruleset) -> core.Condition:
        own = core.Holdings(self.who.names(game), game.scores, at=self.span)
        return core.AtLeast((own, core.Holdings(self.others.names(game), game.scores, -1)), 1, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.who.as_group(game)} holds more victory points than {self.others.as_group(game)}"

    def denial(self, game: Ruleset) -> str:
        return f"{self.who.as_group(game)} holds no more victory points than {self.others.as_group(game)}"


class Counted(Test):
    """A counter stands within limits."""

    counter: CounterName = Field(alias="name")
    at_least: Count = 0
    at_most: Count | None = None

    def meaning(self, game: Ruleset) -> core.Condition:
        return core.Counted(self.counter, self.at_least, self.at_most, at=self.span)

    def words(self, game: Ruleset) -> str:
        if game.tracks[self.counter].most == 1 and self.at_least:
            return f"“{self.counter}” is marked"
        return f"{self.counter} is {self._range()}"

    def denial(self, game: Ruleset) -> str:
        if game.tracks[self.counter].most == 1 and self.at_least:
            return f"“{self.counter}” is not marked"
        return f"{self.counter} is not {self._range()}"

    def _range(self) -> str:
        if self.at_most is None:
            return f"{self.at_least} or more"
        if self.at_least == self.at_most:
            return str(self.at_most)
        return f"between {self.at_least} and {self.at_most}" if self.at_least else f"{self.at_most} or less"


class Chosen(Test):
    """The players have this option on. Its name alone will do."""

    option: OptionName = Field(alias="name")

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"name": value}

    def meaning(self, game: Ruleset) -> core.Condition:
        return core.Chosen(self.option, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"the players’ option “{self.option}” is on"

    def denial(self, game: Ruleset) -> str:
        return f"the players’ option “{self.option}” is off"


def _none_of(who: Powers, game: Ruleset) -> str:
    """A subject with its verb, for what holds of none of them."""
    powers = who.names(game)
    if who.is_everyone or not powers:
        return "no power is"
    return f"{powers[0]} is not" if len(powers) == 1 else f"neither {listing(powers, 'nor')} is"
