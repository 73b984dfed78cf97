"""Military map symbols, drawn in a frame of 48 by 32 round the origin."""

from scengen.art.colours import INK

_CROSS, _TRACKS = "M-24-16 24 16M-24 16 24-16", "M-8-8h16a8 8 0 0 1 0 16H-8a8 8 0 0 1 0-16"
_STROKES = {
    "infantry": _CROSS,
    "armour": _TRACKS,
    "mechanised": _CROSS + _TRACKS,
    "motorised": f"{_CROSS}M0-16v32",
    "cavalry": "M-24 16 24-16",
    "airborne": f"{_CROSS}M-9 13q4.500-8 9 0q4.500-8 9 0",
    "mountain": _CROSS,
    "marine": f"{_CROSS}M-10 12q2.500-5 5 0t5 0 5 0 5 0",
    "engineer": "M-13 6V-5h26V6M0-5V6",
    "anti-tank": "M-24 16 0-16 24 16",
    "anti-air": "M-24 16Q0-14 24 16",
    "militia": "M-11 9V-9L0 5 11-9V9",
    "headquarters": "M-17-9V9M-5-9V9M-17 0h12M11-9a7 9 0 1 0 .1 0M12 3l7 8",
    "supply": "M-24 7h48",
    "air": "M0 0C-22-18-22 18 0 0 22-18 22 18 0 0",
}
_FILLS = {"artillery": '<circle r="6"/>', "mountain": '<path d="M-8 16 0 5 8 16z"/>'}
_ECHELONS = {
    **{"company": "I", "battalion": "II", "regiment": "III", "brigade": "X"},
    **{"division": "XX", "corps": "XXX", "army": "XXXX", "army-group": "XXXXX"},
}


def symbol_svg(symbol: str, echelon: str, ground: str) -> str:
    """With its size marked above it."""
    marks = _ECHELONS.get(echelon, "")
    lefts = (8.5 * (index - len(marks) / 2) + 1.2 for index in range(len(marks)))
    size = "".join(f"M{x} -27l6 7.500m-6 0l6-7.500" if "X" in marks else f"M{x + 3} -27v8" for x in lefts)
    return (
        f'<g stroke="{INK}" stroke-width="2.6" stroke-linejoin="round" fill="none">'
        f'<path d="M-24-16h48v32h-48z" fill="{ground}"/><path d="{_STROKES.get(symbol, "")}"/>'
        f'<path d="{size}" stroke-width="1.9"/></g><g fill="{INK}">{_FILLS.get(symbol, "")}</g>'
    )
