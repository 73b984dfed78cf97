"""From a game to a module's behaviour: the ordinary game, then each rule family, then the scripts."""

from dataclasses import dataclass

from scengen import rules
from scengen.board import Layout
from scengen.diagnostics import Finding
from scengen.game import Game
from scengen.model.clauses import Fidelity, fidelity_of
from scengen.vassal.lower import battle, buying, clock, control, facts, moving, spots
from scengen.vassal.lower.families import (
    air_bases,
    convoys,
    factories,
    mines,
    minors,
    naval_bases,
    neutrals,
    research,
    written,
)
from scengen.vassal.lower.scripts import running
from scengen.vassal.lower.target import Target

_ORDINARY = (facts, spots, control, moving, battle, buying, clock)
_FAMILIES = (minors, factories, air_bases, naval_bases, neutrals, convoys, research, mines, running, written)


@dataclass(frozen=True)
class Lowered:
    target: Target
    fidelity: list[Fidelity]
    """One for each clause."""
    findings: list[Finding]


def lower_game(game: Game, layout: Layout) -> Lowered:
    target = Target(game, layout)
    for part in (*_ORDINARY, *_FAMILIES):
        part.lower(target)
    spots.define_makers(target)
    for hook, steps in target.hooks.items():
        target.define(hook.routine, steps)
    return Lowered(target, fidelity_of(rules.clauses(game), target.stated), [])
