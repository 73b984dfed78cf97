"""The turn in brief. The ordinary rules that follow it are clauses like any other."""

from collections.abc import Iterator
from typing import assert_never

from scengen.rulebook.blocks import Block, Heading, Paragraph, Steps
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Phase


def the_turn(game: Ruleset) -> Iterator[Block]:
    yield Paragraph(
        "You lead a power: you buy units, move them from space to space and fight for territory, which pays "
        "for more units. This chapter is the ordinary game. Where a later chapter differs, that chapter "
        "holds."
    )
    yield Heading("A turn")
    yield Steps(tuple(Paragraph(_summary(game, phase), lead=phase.value) for phase in game.phases))


def _summary(game: Ruleset, phase: Phase) -> str:
    match phase:
        case Phase.INCOME:
            return f"Collect the value of every territory that you hold, in {game.currency}."
        case Phase.RESEARCH:
            return "Buy research rolls if you wish, and roll them."
        case Phase.PURCHASE:
            return "Pay for new units, and for repairs. Set the units aside."
        case Phase.COMBAT_MOVE:
            return "Move units into the spaces that you mean to attack or take."
        case Phase.BATTLES:
            return "Fight each battle to its end, one after another."
        case Phase.NON_COMBAT_MOVE:
            return "Move units that have neither moved nor fought, but not into enemy spaces. Land your aircraft."
        case Phase.PLACEMENT:
            return "Put the units that you bought on the board, where you may build."
    assert_never(phase)
