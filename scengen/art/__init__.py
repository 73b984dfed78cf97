"""Pictures of pieces, cards, roundels and toolbar icons, as SVG and PNG."""

from scengen.art.cards import CARD_SIZE, CardFace, card_back_png, card_frame_colour, card_png, card_scene_svg
from scengen.art.catalogue import PICTURES, has_picture
from scengen.art.counters import counter_png, counter_svg
from scengen.art.flags import flag_png, flag_svg
from scengen.art.raster import (
    FONT_FILES,
    ITALIC_FONT,
    LABEL_FONT,
    TITLE_FONT,
    missing_letters,
    rasterise,
    text_width,
)
from scengen.art.toolbar import ICONS, icon_png
from scengen.art.units import Condition, unit_png, unit_svg

__all__ = [
    "CARD_SIZE",
    "FONT_FILES",
    "ICONS",
    "ITALIC_FONT",
    "LABEL_FONT",
    "PICTURES",
    "TITLE_FONT",
    "CardFace",
    "Condition",
    "card_back_png",
    "card_frame_colour",
    "card_png",
    "card_scene_svg",
    "counter_png",
    "counter_svg",
    "flag_png",
    "flag_svg",
    "has_picture",
    "icon_png",
    "missing_letters",
    "rasterise",
    "text_width",
    "unit_png",
    "unit_svg",
]
