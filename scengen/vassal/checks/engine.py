"""The names that VASSAL knows, listed from its source."""

import json
import re
from importlib.resources import files

_NAMES = json.loads(files(__package__).joinpath("engine_names.json").read_text(encoding="utf-8"))

ATTRIBUTES = {name: frozenset(words.split()) for name, words in _NAMES["components"].items()}
"""For each class that an element can name, the attributes that it reads or once read."""
_GRIDS = "VASSAL.build.module.map.boardPicker.board.mapgrid"
ATTRIBUTES[f"{_GRIDS}.ObliqueHexGridNumbering"] = ATTRIBUTES[f"{_GRIDS}.HexGridNumbering"]  # new in 3.8
FUNCTIONS: dict[str, dict[int, str]] = {
    name: {int(count): since for count, since in re.findall(r"(\d+):(\S+)", forms)}
    for name, forms in _NAMES["functions"].items()
}
"""For each function of an expression and number of arguments, the first release that had it."""
IMAGES: frozenset[str] = frozenset(_NAMES["images"])
PROPERTIES: frozenset[str] = frozenset(_NAMES["properties"])
TRAITS: frozenset[str] = frozenset(_NAMES["traits"])


def release(version: str) -> list[int]:
    """A version's numbers, for comparing; none if it has none."""
    match = re.match(r"(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?", version)
    return [int(number) for number in match.groups("0")] if match else []
