"""The round in brief. The ordinary rules that follow it are clauses like any other."""

from collections.abc import Iterator
from typing import assert_never

from scengen.rulebook.blocks import Block, Grid, Heading, Paragraph, Steps
from scengen.ruleset import Ruleset
from scengen.ruleset.declarations import Phase
from scengen.ruleset.scripts import Moment
from scengen.ruleset.wording import capitalised, die, listing

_MOST_LISTED, _MOST_WAYS_TO_WIN = 16, 4
"""The summary must fit one page."""


def introduction() -> Paragraph:
    return Paragraph(
        "You lead a power: you buy units, move them from space to space and fight for territory, which pays "
        "for more units. This chapter is the ordinary game. Where a later chapter differs, that chapter "
        "holds."
    )


def at_a_glance(game: Ruleset) -> Iterator[Block]:
    moments = {
        event.when for event in game.events.values() if not (event.silent or event.offer or event.wins)
    }
    opening = [
        *(["The date moves on."] if game.calendar else []),
        *(["Roll for each event that is due."] if Moment.ROUND_START in moments else []),
        *(["Draw a card from each deck."] if game.drawn_decks else []),
        f"The powers take their turns: {listing(game.turn_order)}.",
    ]
    yield Paragraph(" ".join(opening), lead="Each round")
    yield Heading("A turn")
    offers = Paragraph("Take any of the actions that are open to you, and pay for them.", lead="Actions")
    has_offers = any(event.offer for event in game.events.values())
    yield Steps((*[offers] * has_offers, *(Paragraph(_summary(game, p), lead=p.value) for p in game.phases)))
    yield Paragraph(
        f"Each unit rolls one {die(game.dice_sides)}, and hits on its strength or less. "
        "Units that are hit still fire back.",
        lead="In a battle",
    )
    if len(game.units) <= _MOST_LISTED:
        rows = (
            (
                capitalised(name),
                " or ".join(map(str, sorted(game.buyers(name)))),
                unit.attack,
                unit.defence,
                unit.move,
            )
            for name, unit in game.units.items()
        )
        yield Grid(("Unit", "Cost", "Attack", "Defence", "Move"), tuple(rows))
    yield from winning(game)


def winning(game: Ruleset) -> Iterator[Block]:
    if ways := [event.words.rule for event in game.events.values() if event.wins][:_MOST_WAYS_TO_WIN]:
        yield Paragraph(" ".join(ways), lead="Winning")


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
