"""Rules about one power's land and units, which imported games often have."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from scengen.families.family import Family, clause_ids
from scengen.model.base import Keyed, Many, Model, Positive
from scengen.model.references import LandName, OptionName, PlaceName, PowerName, Units
from scengen.model.selectors import unit_names
from scengen.ruleset import Ruleset, realms
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import kinds, listing

SECTION = "The powers’ own rules"


class Bounds(Model):
    """Places, or these keys."""

    places: Many[PlaceName] = Field(alias="in", min_length=1)
    option: OptionName | None = None
    """It holds only if the players have this on."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"in": value}


class Levies(Model):
    """`true`, or this key."""

    fewer_than: Positive | None = None
    """Only where the power has fewer units than this."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {} if str(value).lower() == "true" else value


class Handing(Model):
    heir: PowerName = Field(alias="to")
    places: Many[PlaceName] = Field(alias="in", min_length=1)
    units: Units = ()
    """By default, all."""


class Realm(Model):
    stays_in: Bounds | None = None
    """Its units may be only here, until a script's `release`."""
    keeps_out_of: Bounds | None = None
    """Likewise, but only elsewhere. It is not read beside `stays_in`."""
    places_anywhere: Levies | None = None
    """It needs no factory, and may place new units even in land that it has just taken."""
    conquers_for: Keyed[PowerName, Many[PlaceName]] = Field(default_factory=dict)
    """These places go to another power when it takes them."""
    razes: bool = False
    """It destroys the factory of a territory that it takes, where others capture it."""
    hands_over: Handing | None = None
    """At the end of its turn, its units there become another power's."""


class Realms(Family):
    powers: Mapping[str, Realm]
    homelands: Mapping[str, str]
    limits: Mapping[str, int]
    homes: tuple[str, ...]

    def set_up(self, game: Ruleset) -> Ruleset:
        land: list[realms.RealmRule] = [
            *([realms.Homelands(dict(self.homelands))] if self.homelands else []),
            *([realms.Outputs(dict(self.limits), self.homes)] if self.limits or self.homes else []),
        ]
        return game.having(*land, *(rule for rule, _ in self._of_powers(game)))

    def _of_powers(self, game: Ruleset) -> Iterator[tuple[realms.RealmRule, Clause]]:
        for power, stem in clause_ids("power", self.powers).items():
            own = self.powers[power]
            if bounds := own.stays_in or own.keeps_out_of:
                spaces, stays, key = game.expand(bounds.places), bool(own.stays_in), f"{stem}.bounds"
                verb = "enter only" if stays else "not enter"
                text = f"Until a rule frees them, its units may {verb}: {listing(spaces)}."
                text += (
                    f" This holds only with the players’ option “{bounds.option}”." if bounds.option else ""
                )
                rule = realms.Confined(key, power, spaces, stays, bounds.option, at=bounds.span)
                yield rule, Clause(key, SECTION, f"{power}: where its units may go", text)
            if levies := own.places_anywhere:
                key, room = f"{stem}.levies", levies.fewer_than
                text = "It needs no factory, and places new units in any territory that it holds, even one just taken"
                text += f", if it has fewer than {room} units there." if room else "."
                yield realms.Levies(key, power, room), Clause(key, SECTION, f"{power}: new units", text)
            if own.conquers_for:
                key, lands = (
                    f"{stem}.conquests",
                    {h: game.expand(each) for h, each in own.conquers_for.items()},
                )
                text = " ".join(
                    f"These go to {heir} when it takes them: {listing(each)}." for heir, each in lands.items()
                )
                heirs = {space: heir for heir, each in lands.items() for space in each}
                yield realms.ConquersFor(key, power, heirs), Clause(key, SECTION, f"{power}: conquests", text)
            if own.razes:
                key, text = f"{stem}.razing", "When it takes a territory, any factory there is destroyed."
                razing = realms.Razes(key, power, at=own.span_of("razes"))
                yield razing, Clause(key, SECTION, f"{power}: razing", text)
            if handing := own.hands_over:
                key, spaces = f"{stem}.handing-over", game.expand(handing.places)
                units = kinds(game, handing.units)
                text = f"At the end of its turn, its {units} go to {handing.heir} in: {listing(spaces)}."
                given = realms.HandsOver(key, power, handing.heir, spaces, unit_names(game, handing.units))
                yield given, Clause(key, SECTION, f"{power}: handing units over", text)

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        yield from (clause for _, clause in self._of_powers(game))
        if self.homelands:
            text = listing(f"{land} to {power}" for land, power in self.homelands.items())
            yield Clause(
                "land.occupied", SECTION, "Occupied land", f"When they are freed, these return: {text}."
            )
        if self.limits or self.homes:
            limits = listing(f"{land} {limit}" for land, limit in self.limits.items()) if self.limits else ""
            parts = (
                limits and f"For a factory that goes by its territory, these count otherwise: {limits}.",
                self.homes and f"Their first owner may place any number of units in {listing(self.homes)}.",
            )
            yield Clause("land.output", SECTION, "Output", " ".join(map(str, filter(None, parts))))


class Recruiting(Family):
    """Units join the power that takes their territory, if it is listed both for their power and for that land."""

    units: Units = Field(min_length=1)
    powers: Keyed[PowerName, Many[PowerName]] = Field(alias="from")
    land: Keyed[LandName, Many[PowerName]] = Field(default_factory=dict, alias="in")

    def expand(self, game: Ruleset) -> Ruleset:
        land = {space: takers for name, takers in self.land.items() for space in game.expand([name])}
        return game.having(realms.Recruiting(self.units, dict(self.powers), land, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        by_takers: dict[tuple[str, ...], list[str]] = {}
        for name, takers in (*self.powers.items(), *self.land.items()):
            by_takers.setdefault(takers, []).append(name)
        lists = " ".join(f"{listing(names)}: {listing(takers, 'or')}." for takers, names in by_takers.items())
        text = (
            f"The {kinds(game, self.units)} of {listing(self.powers)} join a power that takes over their territory, if "
            f"it may recruit both from their power and in that land. {lists}"
        )
        yield Clause("recruiting.units", SECTION, "Recruiting", text)


class Blockades(Family):
    """Enemy units with `blockade` in these sea zones cost a power the income of its land beside them."""

    zones: Many[PlaceName] = Field(min_length=1)
    immune: Many[PowerName] = ()
    rolls: bool = False
    """Each point is a die, which costs what it shows if that is 1, 2 or 3."""

    def expand(self, game: Ruleset) -> Ruleset:
        zones = tuple(filter(game.map.is_sea, game.expand(self.zones)))
        return game.having(realms.BlockadeZones(zones, self.immune, self.rolls, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        text = (
            "When a power collects, it loses what the enemy’s units count in each of these sea zones, but no more than "
            f"its land beside the zone is worth: {listing(game.expand(self.zones))}."
        )
        text += " Each point is rolled as a die, and only a 1, 2 or 3 counts, for what it shows." * self.rolls
        text += f" {listing(self.immune)} never loses anything." if self.immune else ""
        yield Clause("blockade.zones", SECTION, "Blockades", text)
