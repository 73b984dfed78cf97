"""What a map's `map.properties` says of its look."""

import re
from collections.abc import Mapping

from scengen.board.shapes import UNIT_SIZE
from scengen.triplea.kept.fields import truth
from scengen.triplea.reading import MapFolder, read_properties

NOBODY = "Neutral"
"""Whose colour and pictures serve for what has no owner."""


def map_properties(folder: MapFolder) -> Mapping[str, str]:
    name = folder.find("map.properties")
    return read_properties(folder.tree, name).values if name else {}


def wraps(look: Mapping[str, str]) -> bool:
    return is_on(look, "map.scrollWrapX")


def colour_of(power: str, look: Mapping[str, str], setting: str = "color") -> str | None:
    digits = look.get(f"{setting}.{power}", "").strip()
    return f"#{digits.lower()}" if re.fullmatch("[0-9a-fA-F]{6}", digits) else None


def number_in(look: Mapping[str, str], key: str, default: float) -> float:
    text = look.get(key, "").strip()
    return (float(text) if re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,20}", text) else 0) or default


def unit_size(look: Mapping[str, str]) -> int:
    side = max(number_in(look, "units.width", UNIT_SIZE), number_in(look, "units.height", UNIT_SIZE))
    return min(max(round(side * number_in(look, "units.scale", 1)), 16), 256)


def is_on(look: Mapping[str, str], setting: str, *, default: bool = True) -> bool:
    return truth(look.get(setting, str(default)).strip())
