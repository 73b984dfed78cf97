"""Checking what a scenario says to one engine only. That takes the engine's own view of the game."""

from collections.abc import Iterator
from dataclasses import replace

from scengen.api.boards import game_layout
from scengen.diagnostics import Finding
from scengen.game import Game
from scengen.ruleset.passed import ForTripleA, ForVassal
from scengen.triplea import lower as triplea
from scengen.triplea.checks.passed import check_passed as check_for_triplea
from scengen.vassal import lower as vassal
from scengen.vassal.checks.passed import check_passed as check_for_vassal
from scengen.vassal.module.counters import OWN_PROPERTIES


def check_passed(game: Game) -> Iterator[Finding]:
    rules, layout = game.ruleset, game_layout(game)
    if for_triplea := rules.every(ForTripleA):
        emptied = (
            replace(m, settings={}, attachments=()) if isinstance(m, ForTripleA) else m
            for m in rules.mechanisms
        )
        both = (rules, replace(rules, mechanisms=tuple(emptied)))
        with_it, without_it = (triplea.lower_game(each, layout).target.document.to_bytes() for each in both)
        yield from check_for_triplea(for_triplea, with_it, without_it)
    if for_vassal := rules.every(ForVassal):
        target = vassal.lower_game(rules, layout).target
        yield from check_for_vassal(for_vassal, [*target.names_in_use(), *OWN_PROPERTIES])
