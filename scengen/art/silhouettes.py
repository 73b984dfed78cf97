"""The drawings in `pictures/`, painted in a power's colour.

Each file is an ordinary SVG on a grid of 96 by 96 with two groups: `body`, the silhouette, which gets the
outline, and `trim`, drawn over it. Three greys in a file stand for the owner's colour and its shades.
`game-icons/` has further outlines, which are other people's work and need their credit.
"""

import json
import re
from functools import cache
from pathlib import Path

from scengen.art.colours import INK, PAPER, mix, vivid
from scengen.art.raster import fitted_text

_FOLDER = Path(__file__).parent / "pictures"
_GROUPS = re.compile(r'<g id="body"[^>]*>(.*)</g>\s*<g id="trim"[^>]*>(.*)</g>', re.DOTALL)
_BASE, _LIGHT, _DARK = "#888888", "#cccccc", "#444444"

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


class OwnImage(str):
    """A PNG in base 64, which may stand wherever the name of a picture does."""


def _key(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold())


_FILES = {_key(path.stem): path for path in sorted(_FOLDER.glob("*.svg"))}
_FILES |= {_key(other): _FILES[_key(name)] for other, name in _OTHER_NAMES.items()}

_ICONS_BY_SUBJECT = json.loads((_FOLDER.with_name("game-icons") / "icons.json").read_bytes())
_ICONS = {_key(name): each["path"] for icons in _ICONS_BY_SUBJECT.values() for name, each in icons.items()}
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


def silhouette(picture: str, colour: str, *, halo: bool = True) -> str:
    """SVG elements of a drawing, or of a lettered disc where there is none.

    The dark line parts a piece from light ground, and the pale halo around it from dark ground.
    """
    if isinstance(picture, OwnImage):
        image = f'<image x="12" y="12" width="72" height="72" href="data:image/png;base64,{picture}"/>'
        body, trim = '<circle cx="48" cy="48" r="41"/>', image
    elif is_icon(picture):
        body, trim = f'<path d="{_ICONS[_key(picture)]}"/>', ""
    else:
        body, trim = _groups(_FILES[_key(picture)]) if has_picture(picture) else _lettered(picture)
    base = vivid(colour)
    shades = {_BASE: base, _LIGHT: mix(base, "#ffffff", 0.5), _DARK: mix(base, INK, 0.55)}
    outlines = [(PAPER, 9.5), (INK, 5)] if halo else [(INK, 5)]
    drawing = (
        '<g stroke-linejoin="round" stroke-linecap="round">'
        + "".join(f'<g stroke="{line}" stroke-width="{width}">{body}</g>' for line, width in outlines)
        + f'<g fill="{_BASE}">{body}</g>{trim}</g>'
    )
    return re.sub('(?<=")(' + "|".join(shades) + ')(?=")', lambda grey: shades[grey[0]], drawing)


@cache
def _groups(path: Path) -> tuple[str, str]:
    body, trim = _GROUPS.findall(path.read_text(encoding="utf-8"))[0]
    return re.sub(r">\s+<", "><", body.strip()), re.sub(r">\s+<", "><", trim.strip())


def _lettered(name: str) -> tuple[str, str]:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)) or ["?"]
    letters = words[0][:3].title() if len(words) == 1 else "".join(word[0] for word in words[:3]).upper()
    return (
        '<circle cx="48" cy="48" r="37"/>',
        f'<circle cx="48" cy="48" r="27" fill="{PAPER}" stroke="{INK}" stroke-width="2"/>'
        + fitted_text(letters, 48, 60, size=35, room=45, colour=INK),
    )


def reference_section() -> str:
    """The names of all pictures, for the manual."""
    parts = ["## Pictures\n\nThese are the names that `picture` takes, for a unit, a card or an event.\n"]
    parts += [f"**{subject}:** {', '.join(names)}.\n" for subject, names in BY_SUBJECT.items()]
    return "\n".join([*parts, f"{ICON_CREDIT}\n"])
