"""Compile wargames written in YAML into TripleA games, VASSAL modules and rulebooks.

The names here are the ones that programs may rely on. Each is imported on first use, so that commands start quickly.
"""

import importlib
from typing import Any

_EXPORTS = {
    "scengen.api.build": ("Build", "build"),
    "scengen.api.diff": ("diff",),
    "scengen.api.draw": ("DrawResult", "draw"),
    "scengen.api.export": ("export",),
    "scengen.api.import_map": ("ImportedGame", "import_map"),
    "scengen.api.install": ("install",),
    "scengen.api.new": ("new",),
    "scengen.api.playtest": ("Playtest", "playtest"),
    "scengen.api.preview": ("preview_page",),
    "scengen.api.provinces": ("Province", "find_provinces"),
    "scengen.api.publish": ("Release", "publish"),
    "scengen.api.rename": ("rename",),
    "scengen.api.rules": ("Carried", "Rule", "list_rules"),
    "scengen.api.validate": ("validate",),
    "scengen.diagnostics": ("Finding", "InputError", "NotFoundError", "Severity"),
    "scengen.ruleset.clauses": ("Level",),
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)  # noqa: PLE0605


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'scengen' has no attribute '{name}'")
    return getattr(importlib.import_module(_HOMES[name]), name)
