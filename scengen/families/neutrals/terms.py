"""The parameters of neutral land, and which countries they make in a game."""

from dataclasses import dataclass
from typing import Annotated, Literal

import networkx as nx
from pydantic import Field

from scengen.families.family import Family
from scengen.model.base import Count, Keyed, Many, Model, Name, Positive, Word
from scengen.model.references import LandName, PowerName, UnitName, Units
from scengen.model.selectors import Powers
from scengen.ruleset import Ruleset


class Nation(Model):
    """A neutral country. Its value and forces are those of its land in the set-up."""

    land: Many[LandName] = Field(min_length=1)
    """Its capital comes first."""
    possessions: Many[LandName] = ()
    """An attack on one of these is an attack on the country."""
    controller: PowerName | None = None
    """Who takes it, if the family's `controller` is `listed` and this is an enemy of the attacker."""
    volunteers: Count = 1
    """The units that it brings when bribed."""


class Bribery(Model):
    """Once a turn a power may pay to roll for one neutral, which joins it one time in six."""

    cost: Count
    unit: UnitName


class Readiness(Model):
    """Each turn with an attack on a neutral is a step, and each step pays the watchers who are at peace."""

    watchers: Many[PowerName] = Field(min_length=1)
    steps: Annotated[int, Field(ge=1, le=10)]
    income: Positive


@dataclass(frozen=True)
class Country:
    """A nation, as far as it is neutral at the start of this game."""

    name: str
    nation: Nation
    land: list[str]
    """Its capital first, and its possessions last."""
    value: int


class Terms(Family):
    """The parameters of `Neutrals`, apart from it so that its clauses and scripts can read them."""

    closed: bool = False
    """No unit may enter."""
    fee: Count = 0
    """The price of occupying a neutral territory."""
    nations: Keyed[Name, Nation] = Field(default_factory=dict)
    """Armed neutrals, which take sides when attacked. One that has no neutral land in this game is left out."""
    attackers: Powers = Field(default_factory=Powers)
    """Who may attack them. By default, anyone."""
    joins: Word[Literal["at-once", "if-repelled"]] = "at-once"
    """When an attacked neutral joins the attacker's enemies: `if-repelled`, only if it keeps its capital."""
    controller: Word[Literal["nearest", "listed"]] = "nearest"
    """Which enemy it joins."""
    may_decline: bool = False
    """With `if-repelled`: that power may leave it neutral, with its full forces again."""
    overflight: Word[Literal["forbidden", "attack"]] = "forbidden"
    interception: bool = False
    """A neutral's aircraft attack a landing from the sea, before the battle ashore."""
    garrison: UnitName | None = None
    """A territory with fewer units than its value starts with these for the difference."""
    builds: Units = ()
    """The only units that may be placed on their land. By default, all."""
    bribery: Bribery | None = None
    conquest: bool = False
    """A power may try to win a neighbour by paying its value."""
    interference: bool = False
    """An enemy may pay the same to halve that chance."""
    readiness: Readiness | None = None

    def countries(self, game: Ruleset) -> list[Country]:
        neutral, found = set(game.neutral_land), []
        for name, nation in self.nations.items():
            if neutral.intersection(game.expand(nation.land)[:1]):
                land = [t for t in game.expand((*nation.land, *nation.possessions)) if t in neutral]
                found.append(Country(name, nation, land, sum(map(game.value, land))))
        return found

    def taker(self, game: Ruleset, country: Country, attacker: str) -> str | None:
        """The enemy of the attacker that it joins. Nearest is by land and sea, to starting land; then by turn order."""
        enemies, listed = game.enemies(attacker), country.nation.controller
        if self.controller == "listed" and listed in enemies:
            return listed
        for ring in nx.bfs_layers(game.graph.whole, country.land[0]):
            holders = {game.owner(space) for space in ring if not game.map.is_sea(space)}
            if nearest := [enemy for enemy in enemies if enemy in holders]:
                return nearest[0]
        return enemies[0] if enemies else None


def neighbours(game: Ruleset, country: Country) -> list[str]:
    near = (other for territory in country.land for other in game.graph.neighbours(territory))
    return game.graph.in_order({t for t in near if not game.map.is_sea(t) and t not in country.land})


def approaches(game: Ruleset, country: Country) -> list[str]:
    """The land next to it, or on a sea zone that it touches."""
    across = (t for land in country.land for zone in game.graph.coasts(land) for t in game.graph.shores(zone))
    return game.graph.in_order({*neighbours(game, country), *across}.difference(country.land))
