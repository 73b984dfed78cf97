"""Where the kept part of a game names a territory, unit or power."""

import re

from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.reading import Element

_NAMING_ATTRIBUTES = {
    "attachment": ("attachTo",),
    "option": ("value", "count"),
    "element": ("name",),
    "connection": ("t1", "t2"),
    "territoryOwner": ("territory",),
    "unitPlacement": ("territory", "unitType"),
    "heldUnits": ("unitType",),
    "result": ("resourceOrUnit",),
}

_PREFIX = re.compile(r"^-(reset-|clear-)?")


def mentions(kept: KeptGame) -> dict[str, Element]:
    """Every word that could be a name, and the first element to use it."""
    found: dict[str, Element] = {}
    for element in kept.document.root.iter(*_NAMING_ATTRIBUTES):
        for attribute in _NAMING_ATTRIBUTES[str(element.tag)]:
            text = element.get(attribute, "")
            for word in (text, *text.split(":")):
                found.setdefault(_PREFIX.sub("", word), element)
    return found


def drop_unmentioned_territories(kept: KeptGame) -> None:
    """The others stay declared, so that their removal from the YAML can be noticed."""
    mentioned = mentions(kept)
    discard(each for each in kept.all("map/territory") if each.get("name") not in mentioned)
