"""Where a kept game says its starting position."""

from collections.abc import Collection, Iterable

from scengen.triplea.kept.fields import Field, flag, whole_number
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.reading import Element

# `production` also sets how many units can be built there, so it must not follow a `unitProduction`.
INCOME = Field("production", 0, other_spelling=Field("productionOnly", 0), goes_first=True)

IMPASSABLE = flag("isImpassable")
OWNERS = "initialize/ownerInitialize"

UNITS = "initialize/unitInitialize"

StackKey = tuple[str, str, str]
"""A space, an owner (empty for nobody) and a kind of unit."""


def placements_by_stack(kept: KeptGame, powers: Collection[str]) -> dict[StackKey, list[Element]]:
    stacks: dict[StackKey, list[Element]] = {}
    for placement in kept.all(f"{UNITS}/unitPlacement"):
        owner = placement.get("owner", "")
        if whole_number(placement.get("quantity"), 1) and (
            owner in powers or owner.strip() in ("", "Neutral")
        ):
            key = (
                placement.get("territory", ""),
                owner if owner in powers else "",
                placement.get("unitType", ""),
            )
            stacks.setdefault(key, []).append(placement)
    return stacks


def quantity_of(placements: Iterable[Element]) -> int:
    return sum(int(placement.get("quantity", "0")) for placement in placements)


def is_damaged(placement: Element) -> bool:
    return any(placement.get(damage, "0") != "0" for damage in ("hitsTaken", "unitDamage"))
