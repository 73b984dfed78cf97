"""The names that TripleA knows, read from its source at the commit that `VERSION` gives."""

import json
from pathlib import Path

_NAMES = json.loads(Path(__file__).with_name("engine_names.json").read_text(encoding="utf-8"))

VERSION: str = _NAMES["version"]
OPTIONS: dict[str, dict[str, str]] = _NAMES["options"]
"""By class and option: `list` if the option gathers its values, and otherwise the type of its one value."""
DELEGATES: list[str] = _NAMES["delegates"]
PROPERTIES: list[str] = _NAMES["properties"]
STEP_PROPERTIES: list[str] = _NAMES["step_properties"]
TECHNOLOGIES: dict[str, str] = _NAMES["technologies"]
IMAGES = {f"{folder}/{name}" for folder, names in _NAMES["images"].items() for name in names.split()}
