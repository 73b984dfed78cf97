"""What a kept game says of its powers' turns, sides and money."""

from scengen.triplea.kept.fields import LARGEST_NUMBER, whole_number
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.prices import MONEY
from scengen.triplea.reading import Element

_PLAYING = (
    "MoveDelegate",
    "PurchaseDelegate",
    "NoPUPurchaseDelegate",
    "PlaceDelegate",
    "NoAirCheckPlaceDelegate",
)

RELATIONSHIPS = "initialize/relationshipInitialize/relationship"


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


def alliances_of(kept: KeptGame, power: str) -> list[Element]:
    return [each for each in kept.all("playerList/alliance") if each.get("player") == power]


def side_in(alliances: list[Element], power: str) -> str:
    return next((side for each in alliances if (side := each.get("alliance", "")).strip()), power)


def gifts_to(kept: KeptGame, power: str) -> list[Element]:
    gifts = kept.all("initialize/resourceInitialize/resourceGiven")
    return [gift for gift in gifts if gift.get("player") == power and gift.get("resource") == MONEY]


def sum_of(gifts: list[Element]) -> int:
    sums = [whole_number(gift.get("quantity")) for gift in gifts]
    total = sum(amount or 0 for amount in sums)
    return 0 if None in sums or total > LARGEST_NUMBER else total
