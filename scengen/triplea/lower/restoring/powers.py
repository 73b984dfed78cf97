"""Sides, money and the order of play, written back into a kept game."""

import copy
import os
from collections.abc import Iterator

from lxml import etree

from scengen.diagnostics import Finding, span_of
from scengen.ruleset import Ruleset
from scengen.triplea.document import TECH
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
from scengen.triplea.reading import Element

_BEFORE_PLAY = ("BidPurchaseDelegate", "BidPlaceDelegate", "InitializationDelegate", "RandomStartDelegate")


def restore_powers(game: Ruleset, kept: KeptGame) -> Iterator[Finding]:
    document = kept.document
    for name, power in game.powers.items():
        if name not in document.names("playerList/player"):
            yield from _declare(game, name, kept)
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


def _declare(game: Ruleset, name: str, kept: KeptGame) -> Iterator[Finding]:
    """Its turn has the steps of the first power that plays alone, and comes last until the order is restored."""
    document, power = kept.document, game.powers[name]
    if document.new_file_id(name) != name:
        remedy = "keep to letters, digits and underscores, and a name that nothing else in the game has"
        yield CANNOT_CHANGE.found(f'TripleA cannot have a power called "{name}"', at=power.at, help=remedy)
        return
    turns = _turns(kept)
    document.add("playerList", "player", name=name, optional=power.capital is None)
    document.attachment(TECH, name).set(techCost=5)
    model = next((turn for turn in turns if len({step.get("player") for step in turn}) == 1), [])
    stem = os.path.commonprefix([step.get("name", "") for step in model])  # noqa: RUF071
    for step in reversed(model) if name in game.turn_order else ():
        own = {"name": document.new_id(name + step.get("name", "").removeprefix(stem)), "player": name}
        turns[-1][-1].addnext(added := etree.Element("step", step.attrib))
        added.attrib.update(own)
    for table in ("production/playerRepair", "technology/playerTech"):
        for entry in kept.all(table)[:1]:
            entry.addnext(twin := copy.deepcopy(entry))
            twin.set("player", name)


def _turns(kept: KeptGame) -> list[list[Element]]:
    """The steps of each turn. Powers whose steps are interleaved share one."""
    present = turn_order(kept)
    steps = [
        step
        for step, kind in steps_with_classes(kept)
        if step.get("player") in present and kind not in _BEFORE_PLAY
    ]
    last = {step.get("player"): place for place, step in enumerate(steps)}
    turns: list[list[Element]] = []
    open_until = -1
    for place, step in enumerate(steps):
        turns += [[]] if place > open_until else []
        turns[-1].append(step)
        open_until = max(open_until, last[step.get("player")])
    return turns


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
    present = turn_order(kept)
    for name in (name for name in kept.document.names("playerList/player") if name in game.powers):
        if (name in game.turn_order) != (name in present):
            yield CANNOT_CHANGE.found(
                f"{name} {'takes a' if name in present else 'has no'} turn in the TripleA game, and the YAML alone "
                "cannot change that",
                at=game.powers[name].at,
                help="give it <step>s in triplea.xml, or list it under imported.without_turn",
                subjects=[name],
            )
    if set(present) != set(game.turn_order) or present == list(game.turn_order):
        return
    turns = _turns(kept)
    steps = {step for turn in turns for step in turn}
    turns.sort(key=lambda turn: game.turn_order.index(turn[0].get("player", "")))
    reordered = (step for turn in turns for step in turn)
    for sequence in kept.all("gamePlay/sequence"):
        sequence[:] = [next(reordered) if child in steps else child for child in sequence]
    if turn_order(kept) != list(game.turn_order):
        yield CANNOT_CHANGE.found(
            "some powers' steps are interleaved in this game, so they must stay together and in their order",
            at=game.powers[game.turn_order[0]].at,
            help=f"reorder the steps in triplea.xml too, or use this order: {', '.join(turn_order(kept))}",
        )
