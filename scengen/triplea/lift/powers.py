"""Powers, their sides, money and order of play."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from scengen.diagnostics import Finding
from scengen.game import Game
from scengen.triplea.lift.faults import CANNOT_CHANGE, RULE_COLLISION
from scengen.triplea.lift.fields import LARGEST_NUMBER, whole_number
from scengen.triplea.lift.kept_game import KeptGame, discard
from scengen.triplea.lift.prices import MONEY
from scengen.triplea.reading import Element

_PLAYING = (
    "MoveDelegate",
    "PurchaseDelegate",
    "NoPUPurchaseDelegate",
    "PlaceDelegate",
    "NoAirCheckPlaceDelegate",
)
_BEFORE_PLAY = ("BidPurchaseDelegate", "BidPlaceDelegate", "InitializationDelegate", "RandomStartDelegate")
_RELATIONSHIPS = "initialize/relationshipInitialize/relationship"


def steps_with_classes(kept: KeptGame) -> list[tuple[Element, str]]:
    """Each step of the sequence, and the class of its delegate without the package."""
    classes = {
        each.get("name"): each.get("javaClass", "").rpartition(".")[2]
        for each in kept.all("gamePlay/delegate")
    }
    return [(step, classes.get(step.get("delegate"), "")) for step in kept.all("gamePlay/sequence/step")]


def turn_order(kept: KeptGame) -> list[str]:
    """The players that buy, move or place, in the order of an ordinary round."""
    declared = kept.document.names("playerList/player")
    steps = [step for step, java_class in steps_with_classes(kept) if java_class in _PLAYING]
    steps.sort(key=lambda step: whole_number(step.get("maxRunCount"), 1) is not None)
    playing = dict.fromkeys(step.get("player", "") for step in steps)
    return [player for player in playing if player in declared] or declared


def lift_powers(kept: KeptGame) -> dict[str, dict[str, Any]]:
    """In turn order, and then those without a turn. A power in no alliance is a side by itself."""
    names: dict[str, str] = {name: name for name in map(kept.name, kept.all("playerList/player"))}
    has_politics = bool(kept.all(_RELATIONSHIPS))
    powers: dict[str, dict[str, Any]] = {}
    for name in dict.fromkeys([*turn_order(kept), *names]):
        alliances, gifts = _alliances(kept, name), _gifts(kept, name)
        side, money = _side(alliances, name), _money(gifts)
        powers[names[name]] = {"side": side, "money": money}
        if len(alliances) == 1 and side != name and not has_politics:
            discard(alliances)
        if money:
            discard(gifts)
    return powers


def restore_powers(game: Game, kept: KeptGame) -> Iterator[Finding]:
    document = kept.document
    for name, power in game.powers.items():
        alliances, gifts = _alliances(kept, name), _gifts(kept, name)
        if _side(alliances, name) != power.side:
            discard(alliances[:1])
            document.add("playerList", "alliance", player=name, alliance=power.side)
            yield from _stale_relationships(game, name, kept)
        if _money(gifts) != power.money:
            discard(gifts)
            document.add(
                "initialize/resourceInitialize",
                "resourceGiven",
                player=name,
                resource=MONEY,
                quantity=power.money,
            )
    yield from _restore_turn_order(game, kept)


def _alliances(kept: KeptGame, power: str) -> list[Element]:
    return [each for each in kept.all("playerList/alliance") if each.get("player") == power]


def _side(alliances: list[Element], power: str) -> str:
    return next((side for each in alliances if (side := each.get("alliance", "")).strip()), power)


def _gifts(kept: KeptGame, power: str) -> list[Element]:
    gifts = kept.all("initialize/resourceInitialize/resourceGiven")
    return [gift for gift in gifts if gift.get("player") == power and gift.get("resource") == MONEY]


def _money(gifts: list[Element]) -> int:
    sums = [whole_number(gift.get("quantity")) for gift in gifts]
    total = sum(amount or 0 for amount in sums)
    return 0 if None in sums or total > LARGEST_NUMBER else total


def _stale_relationships(game: Game, power: str, kept: KeptGame) -> Iterator[Finding]:
    stated = [
        each for each in kept.all(_RELATIONSHIPS) if power in (each.get("player1"), each.get("player2"))
    ]
    if stated:
        yield RULE_COLLISION.found(
            f"{power} has changed sides, but the game's own relationships still say with whom it is at war",
            at=game.powers[power].span_of("side"),
            related=[(kept.span(stated[0]), f"the first of its {len(stated)} relationships")],
            help="change those in triplea.xml as well, importing the map first if need be",
            subjects=[power],
        )


def _restore_turn_order(game: Game, kept: KeptGame) -> Iterator[Finding]:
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
                at=power.span,
                help="give it a <player> and <step>s in triplea.xml, or list it under imported.without_turn",
                subjects=[name],
            )
    if set(present) != set(game.turn_order) or present == game.turn_order:
        return
    steps = [
        step
        for step, java_class in steps_with_classes(kept)
        if step.get("player") in present and java_class not in _BEFORE_PLAY
    ]
    if len(list(groupby(steps, key=lambda step: step.get("player")))) > len(present):
        yield CANNOT_CHANGE.found(
            "the powers' steps are interleaved in this game, so their order cannot be changed here",
            at=game.scenario.span_of("powers"),
            related=[(kept.span(steps[0]), "the steps")],
            help=f"reorder the steps in triplea.xml too, or go back to: {', '.join(present)}",
        )
        return
    reordered = iter(sorted(steps, key=lambda step: game.turn_order.index(step.get("player", ""))))
    for sequence in kept.all("gamePlay/sequence"):
        sequence[:] = [next(reordered) if child in steps else child for child in sequence]
