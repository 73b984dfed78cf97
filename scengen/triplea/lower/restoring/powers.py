"""Sides, money and the order of play, written back into a kept game."""

from collections.abc import Iterator
from itertools import groupby

from scengen.diagnostics import Finding, span_of
from scengen.ruleset import Ruleset
from scengen.triplea.kept.faults import CANNOT_CHANGE, RULE_COLLISION
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.powers import (
    RELATIONSHIPS,
    alliances_of,
    gifts_to,
    side_in,
    steps_with_classes,
    sum_of,
    turn_order,
)
from scengen.triplea.kept.prices import MONEY

_BEFORE_PLAY = ("BidPurchaseDelegate", "BidPlaceDelegate", "InitializationDelegate", "RandomStartDelegate")


def restore_powers(game: Ruleset, kept: KeptGame) -> Iterator[Finding]:
    document = kept.document
    for name, power in game.powers.items():
        alliances, gifts = alliances_of(kept, name), gifts_to(kept, name)
        if side_in(alliances, name) != power.side:
            discard(alliances[:1])
            document.add("playerList", "alliance", player=name, alliance=power.side)
            yield from _stale_relationships(game, name, kept)
        if sum_of(gifts) != power.money:
            discard(gifts)
            document.add(
                "initialize/resourceInitialize",
                "resourceGiven",
                player=name,
                resource=MONEY,
                quantity=power.money,
            )
    yield from _restore_turn_order(game, kept)


def _stale_relationships(game: Ruleset, power: str, kept: KeptGame) -> Iterator[Finding]:
    stated = [each for each in kept.all(RELATIONSHIPS) if power in (each.get("player1"), each.get("player2"))]
    if stated:
        yield RULE_COLLISION.found(
            f"{power} has changed sides, but the game's own relationships still say with whom it is at war",
            at=span_of(game.powers[power].side),
            related=[(kept.span(stated[0]), f"the first of its {len(stated)} relationships")],
            help="change those in triplea.xml as well, importing the map first if need be",
            subjects=[power],
        )


def _restore_turn_order(game: Ruleset, kept: KeptGame) -> Iterator[Finding]:
    declared, present = kept.document.names("playerList/player"), turn_order(kept)
    for name, power in game.powers.items():
        if name not in declared or (name in game.turn_order) != (name in present):
            problem = (
                "takes a turn in"
                if name in present
                else "has no turn in"
                if name in declared
                else "is not in"
            )
            yield CANNOT_CHANGE.found(
                f"{name} {problem} the TripleA game, and the YAML alone cannot change that",
                at=power.at,
                help="give it a <player> and <step>s in triplea.xml, or list it under imported.without_turn",
                subjects=[name],
            )
    if set(present) != set(game.turn_order) or present == list(game.turn_order):
        return
    steps = [
        step
        for step, java_class in steps_with_classes(kept)
        if step.get("player") in present and java_class not in _BEFORE_PLAY
    ]
    if len(list(groupby(steps, key=lambda step: step.get("player")))) > len(present):
        yield CANNOT_CHANGE.found(
            "the powers' steps are interleaved in this game, so their order cannot be changed here",
            at=game.powers[game.turn_order[0]].at,
            related=[(kept.span(steps[0]), "the steps")],
            help=f"reorder the steps in triplea.xml too, or go back to: {', '.join(present)}",
        )
        return
    reordered = iter(sorted(steps, key=lambda step: game.turn_order.index(step.get("player", ""))))
    for sequence in kept.all("gamePlay/sequence"):
        sequence[:] = [next(reordered) if child in steps else child for child in sequence]
