"""The technologies that the engine has built in."""

from collections.abc import Callable

_FIRST_EDITIONS = ("jetPower", "superSub", "rocket", "longRangeAir", "heavyBomber")
_LATER = (
    "shipyards", "aARadar", "improvedArtillerySupport", "paratroopers", "increasedFactoryProduction", "warBonds",
    "mechanizedInfantry",
)  # fmt: skip
STANDARD = (*_FIRST_EDITIONS, *_LATER, "industrialTechnology", "destroyerBombard")
"""The engine knows their effects, and a player's `techAttachment` has an option for each."""


def default_technologies(is_on: Callable[[str], bool]) -> list[str]:
    """Those of a game that lists none, by its properties. See `TechAdvance.createDefaultTechAdvances`."""
    if is_on("WW2V2"):
        return [*_FIRST_EDITIONS, "destroyerBombard", "industrialTechnology"]
    return [*_FIRST_EDITIONS, *(_LATER if is_on("WW2V3") else ["industrialTechnology"])]
