"""The bundled pictures, painted in a power's colour.

Each file in `pictures/` is an ordinary SVG on a grid of 96 by 96 with two groups: `body`, the silhouette, which
gets the outline, and `trim`, drawn over it. Three greys in a file stand for the owner's colour and its shades.
"""

import re
from functools import cache
from pathlib import Path

from scengen.art.catalogue import drawing_file, icon_outline
from scengen.art.colours import INK, PAPER, mix, vivid
from scengen.art.raster import fitted_text

_GROUPS = re.compile(r'<g id="body"[^>]*>(.*)</g>\s*<g id="trim"[^>]*>(.*)</g>', re.DOTALL)
_BASE, _LIGHT, _DARK = "#888888", "#cccccc", "#444444"


class OwnImage(str):
    """A PNG in base 64, which may stand wherever the name of a picture does."""


def silhouette(picture: str, colour: str, *, halo: bool = True) -> str:
    """SVG elements of a drawing, or of a lettered disc where there is none.

    The dark line parts a piece from light ground, and the pale halo around it from dark ground.
    """
    if isinstance(picture, OwnImage):
        image = f'<image x="12" y="12" width="72" height="72" href="data:image/png;base64,{picture}"/>'
        body, trim = '<circle cx="48" cy="48" r="41"/>', image
    elif outline := icon_outline(picture):
        body, trim = f'<path d="{outline}"/>', ""
    else:
        body, trim = _groups(file) if (file := drawing_file(picture)) else _lettered(picture)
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
