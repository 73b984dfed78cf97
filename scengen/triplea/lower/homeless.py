"""Powers that have no capital.

Once a player has a `playerAttachment`, the engine asks it for a capital before it may collect or buy
(`TerritoryAttachment.doWeHaveEnoughCapitalsToProduce`).
"""

from scengen.triplea.document import PLAYER
from scengen.triplea.lower.target import Target


def unasked(target: Target) -> list[str]:
    """The players that have no capital, and so far are asked for none."""
    seated = target.game.capitals.values()
    players = target.players(power for power in target.game.turn_order if power not in seated)
    return [player for player in players if not target.document.find_attachment(PLAYER, player)]


def excuse(target: Target, players: list[str]) -> None:
    for player in players:
        if options := target.document.find_attachment(PLAYER, player):
            options.set(retainCapitalProduceNumber=0)
