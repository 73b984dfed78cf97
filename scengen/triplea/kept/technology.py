"""The advances that a kept game has of its own."""

from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.reading.technologies import default_technologies

_OF_AIR_AND_SEA = ("superSub", "jetPower", "shipyards", "aARadar", "longRangeAir", "heavyBomber")


def own_advances(kept: KeptGame) -> list[str]:
    listed = [each.get("name", "") for each in kept.document.root.iter("techname")]
    return listed or default_technologies(kept.is_on)


def default_categories(advances: list[str], *, is_third_edition: bool) -> dict[str, list[str]]:
    """How the engine groups the advances of a game that lists none."""
    if not is_third_edition:
        return {"Technology Advances": advances}
    return {
        "Air and Naval Advances": [name for name in advances if name in _OF_AIR_AND_SEA],
        "Land and Production Advances": [name for name in advances if name not in _OF_AIR_AND_SEA],
    }
