"""The advances that a kept game has of its own."""

from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.kept_game import KeptGame

_FIRST_EDITIONS = ("jetPower", "superSub", "rocket", "longRangeAir", "heavyBomber")
_LATER = (
    "shipyards", "aARadar", "improvedArtillerySupport", "paratroopers", "increasedFactoryProduction", "warBonds",
    "mechanizedInfantry",
)  # fmt: skip
STANDARD = (*_FIRST_EDITIONS, *_LATER, "industrialTechnology", "destroyerBombard")
"""The engine knows their effects, and a player's `techAttachment` has an option for each."""
_OF_AIR_AND_SEA = ("superSub", "jetPower", "shipyards", "aARadar", "longRangeAir", "heavyBomber")


def is_on(kept: KeptGame, name: str) -> bool:
    return truth(kept.document.property(name) or "")


def own_advances(kept: KeptGame) -> list[str]:
    """As `TechAdvance.createDefaultTechAdvances` has them, for a game that lists none."""
    if listed := [each.get("name", "") for each in kept.document.root.iter("techname")]:
        return listed
    if is_on(kept, "WW2V2"):
        return [*_FIRST_EDITIONS, "destroyerBombard", "industrialTechnology"]
    return [*_FIRST_EDITIONS, *(_LATER if is_on(kept, "WW2V3") else ["industrialTechnology"])]


def default_categories(advances: list[str], *, is_third_edition: bool) -> dict[str, list[str]]:
    """How the engine groups the advances of a game that lists none."""
    if not is_third_edition:
        return {"Technology Advances": advances}
    return {
        "Air and Naval Advances": [name for name in advances if name in _OF_AIR_AND_SEA],
        "Land and Production Advances": [name for name in advances if name not in _OF_AIR_AND_SEA],
    }
