"""What the rules mean: each family's clauses and graph answers, and scripts put into words."""

from dataclasses import replace

from scengen.game import Game
from scengen.model.clauses import Clause
from scengen.rules import (
    air_bases,
    convoys,
    factories,
    mines,
    minors,
    naval_bases,
    neutrals,
    research,
    scripts,
    turns,
    written,
)

_SOURCES = (
    turns,
    minors,
    convoys,
    air_bases,
    factories,
    naval_bases,
    research,
    neutrals,
    mines,
    scripts,
    written,
)


def clauses(game: Game) -> list[Clause]:
    """Every clause in force, those of one section together. Users see `game.listed_id` of each id."""
    found = [
        replace(clause, ours=game.scenario.ours.get(game.listed_id(clause.id), clause.ours))
        for source in _SOURCES
        for clause in source.clauses(game)
    ]
    sections = list(dict.fromkeys(clause.section for clause in found))
    return sorted(found, key=lambda clause: sections.index(clause.section))
