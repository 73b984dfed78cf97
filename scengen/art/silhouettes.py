"""The drawings in `pictures/`, painted in a power's colour.

Each file is an ordinary SVG on a grid of 96 by 96 with two groups: `body`, the silhouette, which gets the
outline, and `trim`, drawn over it. Three greys in a file stand for the owner's colour and its shades.
"""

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

PICTURES: tuple[str, ...] = tuple(
    sorted({path.stem.replace("-", " ").replace("anti air", "anti-air") for path in _FILES.values()})
)


def has_picture(picture: str) -> bool:
    """Whether this name, however it is spaced or capitalised, has a drawing."""
    return _key(picture) in _FILES


def is_afloat(picture: str) -> bool:
    """Whether the drawing of this name belongs on water."""
    return has_picture(picture) and _FILES[_key(picture)].stem in _AFLOAT


def silhouette(picture: str, colour: str, *, halo: bool = True) -> str:
    """SVG elements of a drawing, or of a lettered disc where there is none.

    The dark line parts a piece from light ground, and the pale halo around it from dark ground.
    """
    if isinstance(picture, OwnImage):
        image = f'<image x="12" y="12" width="72" height="72" href="data:image/png;base64,{picture}"/>'
        body, trim = '<circle cx="48" cy="48" r="41"/>', image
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
