"""Research, and the advances that it brings."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import networkx as nx
from pydantic import Field

from scengen.analysis.faults import IMPOSSIBLE_RULE
from scengen.diagnostics import Finding
from scengen.families.family import Family
from scengen.model.base import Change, Count, Keyed, Many, Model, Name, Positive
from scengen.model.references import AdvanceName, ByUnit, Units
from scengen.ruleset import Ruleset, mechanisms
from scengen.ruleset.abilities import Expended
from scengen.ruleset.clauses import Clause
from scengen.ruleset.declarations import Phase
from scengen.ruleset.wording import (
    capitalised,
    counted,
    kinds,
    listing,
    money,
    plural,
    signed,
)
from scengen.storage.naming import slug

SECTION = "Research"


class Improvement(Model):
    """What an advance adds to one kind of unit."""

    attack: Change = 0
    defence: Change = 0
    move: Change = 0
    dice: Count = 0
    """Further dice when it attacks or raids."""
    evades_guns: bool = False
    """Anti-aircraft guns do not fire at it."""


class Advance(Model):
    title: str = ""
    units: ByUnit[Improvement] = Field(default_factory=dict)
    unlocks: Units = ()
    """Units that can be bought only with this advance."""
    discount: Count = 0
    """Every unit costs this much less, but at least 1. Factories and bases do not."""
    needs: Many[AdvanceName] = ()
    """No roll gives it to a power that lacks one of these."""
    by_hand: str = ""
    """A further effect in words, which players apply. TripleA applies those of an imported game's own advances."""
    ours: str = ""
    """A choice made where the rule set is silent."""

    def meaning(self, name: str) -> mechanisms.Advance:
        units = {
            unit: mechanisms.Improvement(**dict(gain), at=gain.span) for unit, gain in self.units.items()
        }
        title = self.title or capitalised(name.replace("-", " "))
        return mechanisms.Advance(
            f"research.{slug(name)}",
            title,
            units,
            self.unlocks,
            self.discount,
            self.needs,
            self.by_hand,
            at=self.span,
        )


class Research(Family):
    """Each roll succeeds on a 6, and gives a random advance that the power lacks."""

    roll_cost: Positive
    advances: Keyed[Name, Advance] = Field(min_length=1)
    agreed: bool = True
    """Otherwise the rulebook says that research is left out unless the players agree to it."""

    def expand(self, game: Ruleset) -> Ruleset:
        advances = {name: advance.meaning(name) for name, advance in self.advances.items()}
        if Phase.PURCHASE in game.phases:  # a game of counters may have none
            at = game.phases.index(Phase.PURCHASE)
            game = replace(game, phases=(*game.phases[:at], Phase.RESEARCH, *game.phases[at:]))
        return game.having(mechanisms.Research(self.roll_cost, advances, at=self.span))

    def clauses(self, game: Ruleset) -> Iterator[Clause]:
        yield Clause(
            "research.rolls",
            SECTION,
            "Research rolls",
            f"A research roll costs {money(game, self.roll_cost)} and succeeds one time in six. Each success "
            "gives a random advance that the power lacks."
            + " Research is left out unless the players agree to it."
            * (not self.agreed),
        )
        yield Clause(
            "research.once-a-turn",
            SECTION,
            "Once a turn",
            "A power buys all its rolls first and then rolls them together. It cannot buy more in that turn, and "
            "pays nothing for a roll that it does not make.",
        )
        for name, advance in game.advances.items():
            text = " ".join(_sentences(game, advance)) or "It has no effect of its own."
            if advance.needs:
                titles = listing(game.advances[each].in_a_sentence for each in advance.needs)
                text += f" It can be discovered only by a power that had {titles} before it rolled."
            yield Clause(advance.clause, SECTION, advance.title, text, self.advances[name].ours)

    def check(self, game: Ruleset) -> Iterator[Finding]:
        needs = nx.DiGraph((name, each) for name, advance in self.advances.items() for each in advance.needs)
        for cycle in islice(nx.simple_cycles(needs), 1):
            first, remedy = min(cycle), "delete one `needs`"
            at = self.advances[first].span_of("needs")
            yield IMPOSSIBLE_RULE.found(
                f"{first} needs itself, by way of {listing(sorted(cycle))}", at=at, help=remedy
            )


def _sentences(game: Ruleset, advance: mechanisms.Advance) -> Iterator[str]:
    for name, improvement in advance.units.items():
        yield f"{capitalised(plural(game, name))} {listing(_gains(game, name, improvement))}."
    for name in advance.unlocks:
        unit = game.units[name]
        yield f"The power may buy {kinds(game, [name])}, for {money(game, unit.cost or 0)} each."
        if unit.has(Expended):
            yield f"One raids up to {counted(unit.move, 'space')} away with one die, and is used up."
    if advance.discount:
        yield f"Every unit costs {money(game, advance.discount)} less. Factories and bases do not."
    yield from filter(None, [advance.by_hand])


def _gains(game: Ruleset, name: str, improvement: mechanisms.Improvement) -> Iterator[str]:
    unit = game.units[name]
    for verb, before, change in (
        ("attack at", unit.attack, improvement.attack),
        ("defend at", unit.defence, improvement.defence),
        ("move", unit.move, improvement.move),
    ):
        if change:
            yield f"{verb} {before + change} ({signed(change)})"
    if improvement.dice:
        yield f"roll {improvement.dice + 1} dice each when they attack or raid"
    if improvement.evades_guns:
        yield "are not fired on by anti-aircraft guns"
