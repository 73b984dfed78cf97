"""From a game to TripleA's XML: the ordinary game or an imported one, then each rule family, then the scripts."""

from dataclasses import dataclass

from scengen import rules
from scengen.board import Layout
from scengen.diagnostics import Finding
from scengen.game import Game
from scengen.model.clauses import Fidelity, fidelity_of
from scengen.triplea.lift.kept_game import KeptGame
from scengen.triplea.lift.original import read_kept
from scengen.triplea.lift.restoring import map_name, restore
from scengen.triplea.lower import imported, skeleton, twins
from scengen.triplea.lower.families import (
    air_bases,
    convoys,
    factories,
    mines,
    minors,
    naval_bases,
    neutrals,
    research,
    turns,
    written,
)
from scengen.triplea.lower.scripts.running import Scripts
from scengen.triplea.lower.target import Target
from scengen.triplea.names import folder_form

# In this order: ships require a factory before they require a base too, and minors look for factories.
_FAMILIES = (factories, air_bases, naval_bases, neutrals, minors, convoys, research, mines, turns, written)


@dataclass(frozen=True)
class Lowered:
    target: Target
    kept: KeptGame | None
    """What an imported game began as."""
    fidelity: list[Fidelity]
    """One for each clause."""
    findings: list[Finding]


def folder_name(game: Game) -> str:
    return folder_form(map_name(game))


def lower_game(game: Game, layout: Layout) -> Lowered:
    kept = read_kept(game) if game.is_imported else None
    findings = restore(game, kept) if kept else []
    target = (
        imported.adopt(game, layout, kept)
        if kept
        else skeleton.ordinary_game(game, layout, folder_name(game))
    )
    target.document.author = "the units"
    twins.separate_owners(target)
    minors.create_types(target)
    turns.create_gun_types(target)
    if kept is None:
        skeleton.place_units(target)
    for family in _FAMILIES:
        target.document.author = f"the rule family {family.__name__.rpartition('.')[2]}"
        family.lower(target)
    Scripts(target).lower()
    target.shops.finish(target.logic, target.steps)
    if kept:
        findings += imported.collisions(target, kept)
    return Lowered(target, kept, fidelity_of(rules.clauses(game), target.stated), findings)
