"""Pictures of pieces, roundels and toolbar icons, as SVG and PNG."""

from scengen.art.colours import MINOR_GREY
from scengen.art.counters import counter_png, counter_svg
from scengen.art.flags import flag_png, flag_svg
from scengen.art.raster import (
    FONT_FILES,
    ITALIC_FONT,
    LABEL_FONT,
    TITLE_FONT,
    missing_letters,
    rasterise,
    svg_text,
    text_width,
)
from scengen.art.silhouettes import PICTURES, has_picture
from scengen.art.toolbar import ICONS, icon_png
from scengen.art.units import Condition, unit_png, unit_svg

__all__ = [
    "FONT_FILES",
    "ICONS",
    "ITALIC_FONT",
    "LABEL_FONT",
    "MINOR_GREY",
    "PICTURES",
    "TITLE_FONT",
    "Condition",
    "counter_png",
    "counter_svg",
    "flag_png",
    "flag_svg",
    "has_picture",
    "icon_png",
    "missing_letters",
    "rasterise",
    "svg_text",
    "text_width",
    "unit_png",
    "unit_svg",
]
