"""Limits on battles and stacks, and kamikaze zones."""

from collections.abc import Iterator

from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding
from scengen.families.family import Family
from scengen.model.base import Many, Positive, Word
from scengen.model.references import PlaceName, PowerName, Units
from scengen.model.selectors import unit_names
from scengen.ruleset import Ruleset, ground, mechanisms
from scengen.ruleset.abilities import Submerges
from scengen.ruleset.clauses import Clause
from scengen.ruleset.geography import Domain
from scengen.ruleset.wording import counted, kinds, listing, or_less

SECTION = "The course of play"


class Battles(Family):
    rounds: Positive
    """A battle stops after this many. Both sides stay, and fight on in the turn of either."""

    def expand(self, game: Ruleset) -> Ruleset:
        return game.having(mechanisms.ShortBattles(self.rounds, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        text = (
            f"A battle stops after {counted(self.rounds, 'round')}. If both sides are left, they share the space, "
            "which stays with its owner, and fight on in the turn of either."
        )
        yield Clause("battle.rounds", SECTION, "Short battles", text)


class Stacking(Family):
    """A limit to the units, counted together, that a power may move or place into one space."""

    most: Positive
    units: Units = ()
    """By default, all."""
    domain: Word[Domain] | None = None
    """Only units of this element."""

    def expand(self, game: Ruleset) -> Ruleset:
        return game.having(
            ground.Stacking(self.most, unit_names(game, self.units, self.domain), at=self.span)
        )

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        text = f"A power may move or place at most {self.most} {kinds(game, self.units, self.domain)} into one space."
        yield Clause("stacking.limit", SECTION, "Stacking", text)


class Kamikaze(Family):
    """Before an enemy's battles, a power may spend attacks on that enemy's ships in certain sea zones."""

    power: PowerName = Field(alias="for")
    places: Many[PlaceName] = Field(alias="in", min_length=1)
    attacks: Positive
    """For the whole game."""
    strength: Positive = 2
    targets: Units = ()
    """By default, all warships that do not submerge."""

    def expand(self, game: Ruleset) -> Ruleset:
        usual = (name for name, unit in game.units.items() if unit.is_warship and not unit.has(Submerges))
        zones = tuple(filter(game.map.is_sea, game.expand(self.places)))
        targets = unit_names(game, self.targets, Domain.SEA) if self.targets else tuple(usual)
        return game.having(
            ground.KamikazeZones(self.power, zones, self.attacks, self.strength, targets, at=self.span)
        )

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        rule = game.required(ground.KamikazeZones)
        text = (
            f"{self.power} has {counted(self.attacks, 'kamikaze attack')} for the whole game. Before an enemy's "
            f"battles, it may spend any of them on that enemy's {kinds(game, rule.targets, last='or')} in "
            f"{listing(rule.zones, 'or')}. Each hits on {or_less(self.strength)}."
        )
        yield Clause("kamikaze.zones", SECTION, "Kamikaze attacks", text)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        rule = game.required(ground.KamikazeZones)
        for key, found, wanted in (("in", rule.zones, "sea zone"), ("targets", rule.targets, "ship")):
            if not found:
                message = f"the kamikaze attacks have no {wanted}"
                yield IMPOSSIBLE_RULE.found(
                    message, at=self.span_of(key), help=f"name a {wanted} under `{key}`"
                )
