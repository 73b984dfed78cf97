"""What a script can make hold for a time. Each modifier is known by its verb, and gives its meaning and words."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from scengen.model.base import Change, Model, Word, invalid
from scengen.model.references import BorderName, PowerName, ResourceName, Units
from scengen.model.selectors import Places, Powers, unit_names
from scengen.model.verbs import by_verb, verb
from scengen.ruleset import Ruleset
from scengen.ruleset import modifiers as core
from scengen.ruleset.geography import Domain
from scengen.ruleset.ground import BorderKind
from scengen.ruleset.wording import MONEY, amounts, kinds, listing, signed


def _fixed(places: Places) -> Places:
    if places.changes_in_play:
        raise invalid("these places must not change in play", "name them, or use `original_land_of`")
    return places


FixedPlaces = Annotated[Places, AfterValidator(_fixed)]
_ROLES = {"attack": "attack", "defence": "defend", "both": "attack and defend"}
_ACTS = {"blitz": "blitz", "attack": "attack", "fight": "attack or defend"}


class Manual(Model):
    """Players are told to do this themselves."""

    text: str = Field(alias="manual", min_length=1)

    def meaning(self, game: Ruleset) -> core.ByHand:
        return core.ByHand(self.text, at=self.span)

    def words(self, game: Ruleset) -> str:
        return self.text


class Income(Model):
    """A power collects more, or less, each turn."""

    amount: Change = Field(alias="income")
    power: PowerName = Field(alias="for")
    resource: ResourceName = Field(default=MONEY, alias="of")

    def meaning(self, game: Ruleset) -> core.Income:
        return core.Income(self.power, self.amount, self.resource, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.power} collects {_more_or_less(game, self.amount, self.resource)} each turn"


class Idle(Model):
    """Territories yield nothing to whoever holds them."""

    places: FixedPlaces = Field(alias="idle")

    def meaning(self, game: Ruleset) -> core.Idle:
        return core.Idle(tuple(filter(game.value, self.places.names(game))), at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"nobody collects for {self.places.words()}"


class Strength(Model):
    """Units fight better or worse. Low rolls hit, so "-1 on the roll" is strength +1."""

    amount: Change = Field(alias="strength")
    units: Units = Field(min_length=1)
    powers: Powers = Field(default_factory=Powers, alias="for")
    places: FixedPlaces = Field(default_factory=Places, alias="in")
    """Where the battle is."""
    role: Word[Literal["attack", "defence", "both"]] = Field(default="both", alias="on")

    def meaning(self, game: Ruleset) -> core.Strength:
        scope = _scope(game, unit_names(game, self.units), self.powers, self.places)
        return core.Strength(scope, self.amount, self.role, at=self.span)

    def words(self, game: Ruleset) -> str:
        units = _owned(kinds(game, self.units), self.powers)
        return f"{units} {_ROLES[self.role]} at {signed(self.amount)} strength{_within(self.places)}"


class Cost(Model):
    """Units cost more, or less, but at least 1."""

    amount: Change = Field(alias="cost")
    units: Units = Field(min_length=1)
    powers: Powers = Field(default_factory=Powers, alias="for")

    def meaning(self, game: Ruleset) -> core.Cost:
        return core.Cost(unit_names(game, self.units), self.powers.names(game), self.amount, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{_owned(kinds(game, self.units), self.powers)} cost {_more_or_less(game, self.amount)}"


class Forbid(Model):
    """Units may not `blitz` through the places, `attack` there, `fight` there in attack or defence, or `enter` them at
    all; or powers may not `buy` them."""

    act: Word[Literal["blitz", "attack", "fight", "enter", "buy"]] = Field(alias="forbid")
    units: Units = ()
    """By default, all."""
    domain: Word[Domain] | None = None
    """Only units of this element."""
    powers: Powers = Field(default_factory=Powers, alias="for")
    places: FixedPlaces = Field(default_factory=Places, alias="in")
    against: PowerName | None = None
    """With `attack`: only attacks on this power's land and units."""

    def meaning(self, game: Ruleset) -> core.Forbid:
        scope = _scope(game, unit_names(game, self.units, self.domain), self.powers, self.places)
        return core.Forbid(scope, self.act, self.against if self.act == "attack" else None, at=self.span)

    def words(self, game: Ruleset) -> str:
        units = _owned(kinds(game, self.units, self.domain), self.powers)
        if self.act == "buy":
            buyer = "no power may" if self.powers.is_everyone else f"{self.powers.words()} may not"
            return f"{buyer} buy {kinds(game, self.units, self.domain, 'or')}"
        if self.act == "enter":
            return f"{units} may not enter {self.places.words('or')}"
        target = f" {self.against}" if self.against and self.act == "attack" else ""
        return f"{units} may not {_ACTS[self.act]}{target}{_within(self.places)}"


class Close(Model):
    """No land unit or ship may cross the borders of a kind."""

    kind: BorderName = Field(alias="close")

    def meaning(self, game: Ruleset) -> core.Close:
        links = (link for each in game.every(BorderKind) if each.name == self.kind for link in each.links)
        return core.Close(tuple(links), at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"no land unit or ship may cross the borders marked “{self.kind}”"


Modifier: TypeAlias = Annotated[
    Annotated[Income, verb("income")]
    | Annotated[Idle, verb("idle")]
    | Annotated[Strength, verb("strength")]
    | Annotated[Cost, verb("cost")]
    | Annotated[Forbid, verb("forbid")]
    | Annotated[Close, verb("close")]
    | Annotated[Manual, verb("manual")],
    by_verb("income", "idle", "strength", "cost", "forbid", "close", "manual"),
]


def modifiers_text(game: Ruleset, modifiers: Iterable[Modifier]) -> str:
    """A clause that can follow a condition."""
    return listing(modifier.words(game).rstrip(".") for modifier in modifiers)


def _scope(game: Ruleset, units: tuple[str, ...], powers: Powers, places: Places) -> core.Scope:
    area = ""
    if places.original_land_of:
        area = f"{game.powers[places.original_land_of].adjective} homeland"
    elif len(places.named) == 1 and places.named[0] in game.map.regions:
        area = places.named[0]
    return core.Scope(units, powers.names(game), places.names(game), area, at=places.span)


def _more_or_less(game: Ruleset, amount: int, resource: str = MONEY) -> str:
    return f"{amounts(game, {resource: abs(amount)})} {'less' if amount < 0 else 'more'}"


def _owned(units: str, powers: Powers) -> str:
    return units if powers.is_everyone else f"the {units} of {powers.words()}"


def _within(places: Places) -> str:
    return "" if places.is_anywhere else f" in {places.words()}"
