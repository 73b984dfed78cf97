"""Minor nations, whose land and units one power commands."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import Field

from scengen.analysis.faults import ILLEGAL_SETUP
from scengen.diagnostics import Finding, span_of
from scengen.families.family import Family
from scengen.model.base import Colour, Keyed, Many, Name
from scengen.model.references import LandName, PowerName
from scengen.ruleset import Ruleset, buildings, mechanisms
from scengen.ruleset.abilities import Supports
from scengen.ruleset.clauses import Clause
from scengen.ruleset.wording import (
    kinds,
    listing,
)

SECTION = "Minor nations"


class Minors(Family):
    """Small nations whose land and units one power commands."""

    controller: PowerName
    nations: Keyed[Name, Many[LandName]] = Field(min_length=1)
    """Each nation and its land."""
    name: Name = "minor"
    """What their units are called, as in "minor infantry"."""
    colour: Colour = "#c9ccc4"
    """The colour of their units."""

    def set_up(self, game: Ruleset) -> Ruleset:
        stacks = (
            replace(stack, power=self.controller, minor=stack.power) if stack.power in self.nations else stack
            for stack in game.stacks
        )
        return replace(game, stacks=tuple(stacks))

    def expand(self, game: Ruleset) -> Ruleset:
        nations = {nation: game.expand(land) for nation, land in self.nations.items()}
        return game.having(mechanisms.Minors(self.controller, nations, self.name, self.colour, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        controller = self.controller
        nations = "; ".join(
            f"{nation} ({listing(game.expand(land))})" for nation, land in self.nations.items()
        )
        yield Clause(
            "minors.nations", SECTION, "The nations", f"The minor nations and their land: {nations}."
        )
        yield Clause(
            "minors.control",
            SECTION,
            "Command",
            f"{controller} moves the minors' units in its own combat and non-combat moves. They may attack "
            "together with its own units, on land and at sea.",
        )
        if game.advances:
            text = "No power's advances ever improve a minor's unit: it stays as it entered the game."
            yield Clause("minors.no-technology", SECTION, "No technology", text)
        if game.mechanism(buildings.Factories):
            yield Clause(
                "minors.factory-owner",
                SECTION,
                "Their factories",
                f"A factory that {controller} has on a minor's land belongs to that minor. It makes minor units "
                "only, without advances. They have their own colour, and are placed like any others.",
            )
        if supporters := game.units_with(Supports):
            supported = dict.fromkeys(
                name for each in game.abilities(Supports).values() for name in each.units
            )
            yield Clause(
                "minors.artillery-pairing",
                SECTION,
                "Support",
                f"Minor {kinds(game, supporters)} support only minor {kinds(game, supported)}, and those of "
                f"{controller} support only its own.",
            )

    def check(self, game: Ruleset) -> Iterator[Finding]:
        last_claims = game.required(mechanisms.Minors).land
        for nation, land in self.nations.items():
            for territory in game.expand(land):
                if last_claims[territory] != nation:
                    message = f"{territory} belongs to both {nation} and {last_claims[territory]}"
                    remedy = "take it from one of them"
                elif game.owner(territory) != self.controller:
                    message = f"{territory} is land of {nation}, but {self.controller} does not hold it"
                    remedy = f"write `owner: {self.controller}` for it under `setup`"
                else:
                    continue
                yield ILLEGAL_SETUP.found(
                    message, at=span_of(nation), help=remedy, subjects=[territory, nation]
                )
