"""Plain roundels, which stand for a power wherever an engine wants a flag."""

from collections.abc import Sequence

from scengen.art.colours import INK, MINOR_GREY, plain
from scengen.art.raster import document, rasterise

_RADIUS = 44


def flag_svg(roundel_colours: Sequence[str], size: int = 32, *, faded: bool = False) -> str:
    """A roundel of equally wide rings, the outermost colour first."""
    colours = roundel_colours or [MINOR_GREY]
    rings = "".join(
        f'<circle cx="48" cy="48" r="{_RADIUS * (1 - ring / len(colours)):.1f}" fill="{plain(colour)}"/>'
        for ring, colour in enumerate(colours)
    )
    rim = f'<circle cx="48" cy="48" r="{_RADIUS}" fill="none" stroke="{INK}" stroke-width="4"/>'
    return document(f'<g opacity="{0.45 if faded else 1}">{rings}{rim}</g>', size)


def flag_png(roundel_colours: Sequence[str], size: int = 32, *, faded: bool = False) -> bytes:
    """`flag_svg` as a PNG."""
    return rasterise(flag_svg(roundel_colours, size, faded=faded))
