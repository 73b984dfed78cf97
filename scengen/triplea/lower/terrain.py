"""Territory effects, which are how the engine changes what units can do in some places."""

from collections.abc import Iterable

from scengen.triplea.attachment import joined
from scengen.triplea.document import EFFECT
from scengen.triplea.lower.logic import Options
from scengen.triplea.lower.target import Target

_SIDES = {"attack": ("Offense",), "defence": ("Defense",), "both": ("Offense", "Defense")}


def add_terrain(target: Target, label: str, spaces: Iterable[str], any_type: str) -> str:
    """An effect that does nothing until a trigger changes it."""
    name = target.document.new_file_id(label)
    target.terrains.append(name)
    target.document.add("territoryEffectList", "territoryEffect", name=name)
    target.document.attachment(EFFECT, name).add("combatOffenseEffect", f"0:{any_type}")
    for space in spaces:
        target.territory(space).add("territoryEffect", name)
    return name


def change_terrain(terrain: str, *changes: str) -> Options:
    return {"territoryEffects": terrain, "territoryEffectProperty": changes}


def change_strength(terrain: str, types: list[str], amount: int, role: str) -> Options:
    return change_terrain(
        terrain, *(f"-reset-{amount}:{joined(types)}:combat{side}Effect" for side in _SIDES[role])
    )
