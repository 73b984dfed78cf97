"""From a ruleset to a module's behaviour: the ordinary game, then each mechanism, then the scripts."""

from dataclasses import dataclass
from typing import assert_never

from scengen.board import Layout
from scengen.diagnostics import Finding
from scengen.ruleset import Ruleset
from scengen.ruleset.buildings import AirBases, Factories, NavalBases
from scengen.ruleset.clauses import Fidelity, fidelity_of
from scengen.ruleset.mechanisms import (
    Collection,
    Convoys,
    IndividualWinner,
    MassedGuns,
    Mechanism,
    Mines,
    Minors,
    Neutrals,
    Ordinary,
    Peace,
    Research,
    Written,
    starting_with,
)
from scengen.vassal.lower import (
    abilities,
    armies,
    battle,
    battle_sheet,
    buying,
    carrying,
    clock,
    control,
    facts,
    fighting,
    guiding,
    moving,
    ordinary,
    pending,
    shop,
    spots,
    withdrawing,
)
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

_BATTLES = (battle, armies, battle_sheet, pending, fighting, withdrawing)
_TABLE = (facts, spots, control, guiding, moving, carrying, *_BATTLES, buying, shop, clock, abilities)
# A purchase must know whether it is a minor's before any other check of it.
_FIRST = (Minors, Factories, AirBases, NavalBases, Neutrals, Convoys, Research, Mines)


@dataclass(frozen=True)
class Lowered:
    target: Target
    fidelity: list[Fidelity]
    """One for each clause."""
    findings: list[Finding]


def lower_game(game: Ruleset, layout: Layout) -> Lowered:
    target = Target(game, layout)
    for part in _TABLE:
        part.lower(target)
    for mechanism in starting_with(_FIRST, game.mechanisms):
        _lower(target, mechanism)
    running.lower(target)
    for clause in game.opaque.parts if game.opaque else ():
        target.leave(clause, "This part of the TripleA game is not carried into the module.")
    spots.define_makers(target)
    for hook, steps in target.hooks.items():
        target.define(hook.routine, steps)
    return Lowered(target, fidelity_of(game.clauses, target.stated), [])


def _lower(target: Target, rule: Mechanism) -> None:
    match rule:
        case Ordinary():
            ordinary.state(target, rule)
        case Collection():
            target.enforce(rule.clause)
        case Peace():
            target.assist("diplomacy.relations", "The move check reports, or refuses, a move into such land.")
        case MassedGuns():
            target.assist("anti-air.cumulative", "The battle window rolls for every gun in the territory.")
        case IndividualWinner():
            target.enforce("victory.individual")  # each way to win announces it
        case Minors():
            minors.lower(target, rule)
        case Convoys():
            convoys.lower(target, rule)
        case AirBases():
            air_bases.lower(target, rule)
        case Factories():
            factories.lower(target, rule)
        case NavalBases():
            naval_bases.lower(target, rule)
        case Research():
            research.lower(target, rule)
        case Neutrals():
            neutrals.lower(target, rule)
        case Mines():
            mines.lower(target, rule)
        case Written():
            written.lower(target, rule)
        case _:
            assert_never(rule)
