"""From a ruleset to TripleA's XML: the ordinary game or an imported one, then each mechanism, then the scripts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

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
from scengen.ruleset.realms import Razes
from scengen.ruleset.tallies import Resource, Track
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.original import Said, original_of
from scengen.triplea.lower import abilities, counters, homeless, imported, ordinary, skeleton, twins
from scengen.triplea.lower.families import (
    air_bases,
    battles,
    convoys,
    factories,
    ground,
    guns,
    mines,
    minors,
    naval_bases,
    neutrals,
    options,
    passing,
    realms,
    relations,
    research,
    tallies,
    turns,
    written,
)
from scengen.triplea.lower.restoring import map_name, restore
from scengen.triplea.lower.scripts.running import Scripts
from scengen.triplea.lower.target import Target
from scengen.triplea.names import folder_form

# Ships require a factory before they require a base too, and minors look for factories.
_FIRST = (Factories, AirBases, NavalBases, Peace, Neutrals, Minors, Convoys, Research, Mines)
# These list unit types, of which scripts make some. What is passed through has the last word.
_LATE = (Terrain, BorderKind, Railways, Stacking, KamikazeZones, Razes, ForTripleA)


@dataclass(frozen=True)
class Lowered:
    target: Target
    kept: KeptGame | None
    """What an imported game began as."""
    fidelity: list[Fidelity]
    """One for each clause."""
    findings: list[Finding]


def folder_name(game: Ruleset) -> str:
    return folder_form(map_name(game))


def lower_game(game: Ruleset, layout: Layout) -> Lowered:
    if game.counter_game:
        lowered = lower_game(replace(counters.as_areas(game), clauses=()), layout)
        counters.state(lowered.target, game)
        return replace(lowered, fidelity=fidelity_of(game.clauses, lowered.target.stated))
    original = original_of(game)
    kept, said = original.read_kept(game) if original else (None, Said())
    findings = restore(game, kept, said) if kept else []
    target = (
        imported.adopt(game, layout, kept, said)
        if kept
        else skeleton.ordinary_game(game, layout, folder_name(game))
    )
    without_capital = homeless.unasked(target)
    target.document.author = "the units"
    twins.separate_owners(target)
    minors.create_types(target)
    guns.create_types(target)
    abilities.restrict_sites(target)
    if kept is None:
        skeleton.place_units(target)
    _lower_all(
        target, (each for each in starting_with(_FIRST, game.mechanisms) if not isinstance(each, _LATE))
    )
    Scripts(target).lower()
    target.document.author = "the units"
    abilities.lower(target)
    _lower_all(target, (each for each in starting_with(_LATE, game.mechanisms) if isinstance(each, _LATE)))
    target.buttons.finish()
    target.shops.finish(target.logic, target.steps)
    homeless.excuse(target, without_capital)
    if kept:
        findings += imported.collisions(target, kept)
        imported.state(target)
        kept.put_definitions_first()
    return Lowered(target, kept, fidelity_of(game.clauses, target.stated), [*findings, *target.findings])


def unwritable(game: Ruleset) -> list[Finding]:
    """What cannot be written back into the game that this one was imported from."""
    original = original_of(game)
    return restore(game, *original.read_kept(game)) if original else []


def _lower_all(target: Target, mechanisms: Iterable[Mechanism]) -> None:
    for mechanism in (each for each in mechanisms if each not in target.said.mechanisms):
        target.document.author = f"the rule family {_family_name(mechanism)}"
        _lower(target, mechanism)


def _family_name(mechanism: Mechanism) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", type(mechanism).__name__).lower()


def _lower(target: Target, rule: Mechanism) -> None:
    match rule:
        case Ordinary():
            ordinary.state(target, rule)
        case Collection():
            turns.collect(target, rule)
        case Peace():
            relations.keep_peace(target)
        case MassedGuns():
            guns.lower(target)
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
            target.enforce("turn.phases")  # the sequence has them
        case Together():
            turns.join_turns(target, rule)
        case ShortBattles():
            battles.shorten(target, rule)
        case Stacking():
            battles.limit_stacks(target, rule)
        case KamikazeZones():
            battles.arm_zones(target, rule)
        case VictoryPoints():
            for land, points in rule.points.items():
                target.territory(land).set(victoryCity=points)
            target.enforce("victory.cities")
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
        case ForTripleA():
            passing.lower(target, rule)
        case ForVassal():
            target.leave(rule.clause, "This is for VASSAL only.")
        case _:
            realms.lower(target, rule)
