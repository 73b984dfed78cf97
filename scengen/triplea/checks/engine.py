"""The names that TripleA knows, read from its source at the commit that `VERSION` gives."""

import json
from pathlib import Path

_NAMES = json.loads(Path(__file__).with_name("engine_names.json").read_text(encoding="utf-8"))

OPTIONS: dict[str, dict[str, str]] = _NAMES["options"]
"""By class and option: `list` if the option gathers its values, and otherwise the type of its one value."""
DELEGATE_CLASSES = dict.fromkeys(
    package + name
    for name in _NAMES["delegates"]
    for package in ("", "games.strategy.triplea.delegate.")[: 1 if "." in name else 2]
    if name != "InitDelegate"
)
PROPERTIES: dict[str, str] = _NAMES["properties"]
"""With the type of each: `bool`, `int` or `text`."""
STEP_PROPERTIES: list[str] = _NAMES["step_properties"]
TECHNOLOGIES: dict[str, str] = _NAMES["technologies"]
BUILT_IN_RELATIONSHIPS = ("self_relation", "null_relation", "default_allied_relation", "default_war_relation")
IMAGES = {f"{folder}/{name}" for folder, names in _NAMES["images"].items() for name in names.split()}
