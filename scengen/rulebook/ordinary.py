"""The ordinary game in brief, without whatever this game's units cannot do."""

from collections.abc import Iterator

from scengen.game import Game
from scengen.model.units import Domain
from scengen.rulebook.blocks import Block, Heading, Paragraph, Steps
from scengen.rules.turns import collects_at_turn_start


def how_to_play(game: Game) -> Iterator[Block]:
    yield Paragraph(
        "You lead a power: you buy units, move them from space to space and fight for territory, which pays "
        "for more units. This chapter is the ordinary game. Where a later chapter differs, that chapter "
        "holds."
    )
    yield Heading("A turn")
    yield Steps(tuple(_phases(game)))
    yield Heading("Moving")
    yield from _moving(game)
    yield Heading("A battle")
    yield Paragraph(
        "A unit rolls one six-sided die, and hits if it rolls its strength or less: its attack on its "
        "owner’s turn, its defence on an enemy’s. Low rolls are good."
    )
    yield Steps(tuple(_battle(game)))
    yield Heading("Taking territory")
    yield from _conquest(game)


def _phases(game: Game) -> Iterator[Paragraph]:
    income = Paragraph(
        f"Collect the value of every territory that you hold, in {game.scenario.currency}.", lead="Income"
    )
    collects_first = collects_at_turn_start(game)
    if collects_first:
        yield income
    if game.rules.research:
        yield Paragraph("Buy research rolls if you wish, and roll them.", lead="Research")
    yield Paragraph("Pay for new units, and for repairs. Set the units aside.", lead="Purchase")
    yield Paragraph("Move units into the spaces that you mean to attack or take.", lead="Combat move")
    yield Paragraph("Fight each battle to its end, one after another.", lead="Combat")
    yield Paragraph(
        "Move units that have neither moved nor fought, but not into enemy spaces. Land your aircraft.",
        lead="Non-combat move",
    )
    yield Paragraph("Put the units that you bought on the board, where you may build.", lead="Placement")
    if not collects_first:
        yield income


def _moving(game: Game) -> Iterator[Paragraph]:
    units = game.units.values()
    domains = {unit.domain for unit in units}
    yield Paragraph(
        "A unit moves up to its allowance, one adjacent space at a time. Allies share spaces freely and "
        "defend together, but each attacks alone, in its own turn."
    )
    if Domain.LAND in domains:
        yield Paragraph("They stop on entering an enemy territory.", lead="Land units")
    if Domain.SEA in domains:
        yield Paragraph("They keep to sea zones, and stop where there are enemy warships.", lead="Ships")
    if Domain.AIR in domains:
        carriers = ", or on a friendly carrier with room for them" if any(u.deck for u in units) else ""
        yield Paragraph(
            "They fly over land and sea, and share their allowance between the way out and the way back. "
            f"They must land in a territory that their side has held since the turn began{carriers}. "
            "Otherwise they are lost.",
            lead="Aircraft",
        )
    if any(unit.is_transport for unit in units):
        yield Paragraph(
            "A transport loads land units from a coast, sails, and unloads them into one territory. That is "
            "their whole move. Before a landing on an enemy coast, any battle in the sea zone must be won.",
            lead="Transports",
        )


def _battle(game: Game) -> Iterator[Paragraph]:
    units = game.units.values()
    opening = [
        text
        for present, text in (
            (any(u.anti_air for u in units), "Guns fire at attacking aircraft, before the first round only."),
            (any(u.bombards for u in units), "Ships that have not fought may bombard once for a landing."),
            (
                any(u.submerges for u in units),
                "Submarines fire first in each round, at ships only; a ship that they sink does not fire "
                "back.",
            ),
        )
        if present
    ]
    if opening:
        yield Paragraph(" ".join(opening), lead="Opening fire")
    yield Paragraph("Roll for each attacking unit. The defender picks one loss for each hit.", lead="Attack")
    yield Paragraph(
        "Roll for each defending unit, those just hit included. The attacker picks the losses. Then remove "
        "the losses of both sides.",
        lead="Defence",
    )
    yield Paragraph(
        "If both sides still have units, the attacker fights another round, or withdraws all of them to one "
        "adjacent space from which some came. Units that landed from the sea cannot withdraw.",
        lead="Press on or retreat",
    )


def _conquest(game: Game) -> Iterator[Paragraph]:
    yield Paragraph(
        "You take a territory when a land unit of yours stands there and no defender does. Its value is "
        "added to your income and taken from the loser’s, and its buildings are yours. Land that began the "
        "game as an ally’s goes back to that ally, unless the ally’s capital is in enemy hands."
    )
    if game.capitals:
        yield Paragraph(
            "Whoever takes a capital takes that power’s treasury. Until it is freed, the power neither "
            "collects nor buys.",
            lead="Capitals",
        )
