"""The names of the bundled pictures.

`pictures/` has our own drawings. `game-icons/` has further outlines, which are other people's work and need
their credit.
"""

import json
import re
from pathlib import Path

_FOLDER = Path(__file__).parent / "pictures"

_OTHER_NAMES = {
    "aa gun": "anti-aircraft gun",
    "aircraft carrier": "carrier",
    "air base": "small air base",
    "airfield": "small air base",
    "armor": "tank",
    "armour": "tank",
    "dirigible": "airship",
    "factory": "large factory",
    "flak": "anti-aircraft gun",
    "bunker": "fort",
    "castle": "fort",
    "fortress": "fort",
    "general": "standard",
    "harbor": "naval base",
    "harbour": "naval base",
    "hq": "headquarters",
    "legion": "legionary",
    "lorry": "truck",
    "major air base": "large air base",
    "major factory": "large factory",
    "knight": "cavalry",
    "minefield": "mine",
    "minor air base": "small air base",
    "minor factory": "small factory",
    "pikeman": "spearman",
    "trireme": "galley",
    "war elephant": "elephant",
}

_AFLOAT = (
    "sailing-ship",
    "battleship",
    "carrier",
    "cruiser",
    "destroyer",
    "galley",
    "mine",
    "naval-base",
    "submarine",
    "transport",
)


def _key(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold())


_FILES = {_key(path.stem): path for path in sorted(_FOLDER.glob("*.svg"))}
_FILES |= {_key(other): _FILES[_key(name)] for other, name in _OTHER_NAMES.items()}

_ICONS_BY_SUBJECT = json.loads((_FOLDER.with_name("game-icons") / "icons.json").read_bytes())
_ICONS: dict[str, str] = {
    _key(name): each["path"] for icons in _ICONS_BY_SUBJECT.values() for name, each in icons.items()
}
_AFLOAT_ICONS = set(map(_key, _ICONS_BY_SUBJECT["Ships"]))
_OWN = sorted({path.stem.replace("-", " ").replace("anti air", "anti-air") for path in _FILES.values()})

ICON_CREDIT = (
    "Some pictures are recoloured icons from game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0 "
    "(https://creativecommons.org/licenses/by/3.0/)."
)
BY_SUBJECT: dict[str, tuple[str, ...]] = {"scengen’s own": tuple(_OWN)} | {
    subject: tuple(sorted(icons)) for subject, icons in _ICONS_BY_SUBJECT.items()
}
PICTURES: tuple[str, ...] = tuple(sorted(name for names in BY_SUBJECT.values() for name in names))


def has_picture(picture: str) -> bool:
    """Whether this name, however it is spaced or capitalised, has a drawing."""
    return _key(picture) in _FILES or is_icon(picture)


def is_icon(picture: str) -> bool:
    return _key(picture) in _ICONS


def is_afloat(picture: str) -> bool:
    """Whether the drawing of this name belongs on water."""
    key = _key(picture)
    return key in _AFLOAT_ICONS or (key in _FILES and _FILES[key].stem in _AFLOAT)


def drawing_file(picture: str) -> Path | None:
    return _FILES.get(_key(picture))


def icon_outline(picture: str) -> str | None:
    """The data of an SVG path."""
    return _ICONS.get(_key(picture))


def reference_section() -> str:
    """The names of all pictures, for the manual."""
    parts = ["## Pictures\n\nThese are the names that `picture` takes, for a unit, a card or an event.\n"]
    parts += [f"**{subject}:** {', '.join(names)}.\n" for subject, names in BY_SUBJECT.items()]
    return "\n".join([*parts, f"{ICON_CREDIT}\n"])
