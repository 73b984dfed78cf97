"""The few colours that all pieces share, and the shades made from a power's own."""

import colorsys

from PIL import ImageColor

INK = "#1d1a17"
PAPER = "#f7f1df"
ALARM = "#c8281e"
MINOR_GREY = "#cfd2cd"


def channels(colour: str) -> tuple[int, ...]:
    """Red, green and blue of a CSS colour; the `#` before six digits may be left out."""
    bare = len(colour) == 6 and all(digit in "0123456789abcdef" for digit in colour.lower())
    return ImageColor.getrgb(f"#{colour}" if bare else colour)[:3]


def plain(colour: str) -> str:
    """A colour as `#rrggbb`, which is safe in any attribute."""
    return _spelt(*channels(colour))


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved by `share` (0 to 1) of the way to `other`."""
    return _spelt(*(a + (b - a) * share for a, b in zip(channels(colour), channels(other), strict=True)))


def vivid(colour: str) -> str:
    """A stronger version of a board colour, so that a piece stands out from its owner's land."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(value / 255 for value in channels(colour)))
    if lightness < 0.75:
        lightness = max(lightness * 0.88, 0.3)
    return _spelt(*(255 * value for value in colorsys.hls_to_rgb(hue, lightness, min(saturation * 1.3, 1))))


def _spelt(*values: float) -> str:
    return "#" + "".join(f"{round(value):02x}" for value in values)
