"""What a kept game says of itself."""

from scengen.triplea.kept.fields import whole_number
from scengen.triplea.kept.kept_game import KeptGame


def dice_sides(kept: KeptGame) -> int:
    return next((whole_number(each.get("value"), 1) for each in kept.all("diceSides")), None) or 6


def version(kept: KeptGame) -> str:
    return next((each.get("version", "").strip() for each in kept.all("info")), "") or "1.0"
