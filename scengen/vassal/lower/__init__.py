"""From a ruleset to a module's behaviour: the ordinary game, then each mechanism, then the scripts."""

from dataclasses import dataclass

from scengen.board import Layout
from scengen.diagnostics import Finding
from scengen.ruleset import Ruleset
from scengen.ruleset.buildings import AirBases, Factories, NavalBases
from scengen.ruleset.clauses import Fidelity, fidelity_of
from scengen.ruleset.ground import BorderKind, KamikazeZones, Railways, Stacking, Terrain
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
    OwnPhases,
    Peace,
    Research,
    ShortBattles,
    Together,
    VictoryPoints,
    Written,
    starting_with,
)
from scengen.ruleset.options import Bids, LowLuck, OptionalRule
from scengen.ruleset.passed import ForTripleA, ForVassal
from scengen.ruleset.tallies import Resource, Track
from scengen.vassal.lower import (
    abilities,
    aiming,
    armies,
    battle,
    battle_sheet,
    bonuses,
    buying,
    carrying,
    clock,
    control,
    counters,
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
    ground,
    kamikazes,
    mines,
    minors,
    naval_bases,
    neutrals,
    options,
    realms,
    research,
    tallies,
    together,
    written,
)
from scengen.vassal.lower.scripts import running
from scengen.vassal.lower.target import Target
from scengen.vassal.lower.units.moving import CHECKED, limit_stacks

_BATTLES = (battle, bonuses, aiming, armies, battle_sheet, pending, fighting, withdrawing)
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
    for part in counters.PARTS if game.counter_game else _TABLE:
        part.lower(target)
    # A bid overrules every other check of a site.
    for mechanism in sorted(starting_with(_FIRST, game.mechanisms), key=lambda each: isinstance(each, Bids)):
        if not game.counter_game or counters.shares(target, mechanism):
            _lower(target, mechanism)
    options.announce(target)
    running.lower(target)
    for clause in game.opaque.parts if game.opaque else ():
        target.leave(clause, "This part of the TripleA game is not carried into the module.")
    if game.counter_game:
        counters.finish(target)
    spots.define_makers(target)
    for hook, steps in target.hooks.items():
        target.define(hook.routine, steps)
    target.drop_idle_calls()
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
        case OwnPhases():
            target.enforce("turn.phases")  # the tracker has them
        case Together():
            together.lower(target, rule)
        case ShortBattles():
            target.assist(
                "battle.rounds", "The battle window stops, and marks the battle again in the next turn."
            )
        case Stacking():
            limit_stacks(target, rule.units, rule.most)
            target.assist("stacking.limit", CHECKED)
        case KamikazeZones():
            kamikazes.lower(target, rule)
        case VictoryPoints():
            target.enforce("victory.cities")  # each power's panel counts them
        case Terrain():
            ground.lower_terrain(target, rule)
        case BorderKind():
            ground.lower_borders(target, rule)
        case Railways():
            ground.lower_railways(target, rule)
        case Resource():
            tallies.lower_resource(target, rule)
        case Track():
            tallies.lower_track(target, rule)
        case OptionalRule() | LowLuck():
            options.lower_switch(target, rule)
        case Bids():
            options.lower_bids(target, rule)
        case ForVassal():
            target.enforce(rule.clause)  # it is written with the pieces and zones
        case ForTripleA():
            target.leave(rule.clause, "This is for TripleA only.")
        case _:
            realms.lower(target, rule)
