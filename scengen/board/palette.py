"""The colours of the board itself. Powers bring their own."""

INK = "#2b2219"
CREAM = "#f6edd5"
PARCHMENT = "#efe3c3"
GOLD = "#f0c550"
CRIMSON = "#7a2e22"

NEUTRAL_LAND = "#e6dab9"
IMPASSABLE_LAND = "#bfb496"
WILDERNESS_INK = "#5b4b32"

DEEP_SEA = "#47788d"
SHALLOW_SEA = "#a8c9c4"
SEA_INK = "#1c4056"
FOAM = "#f2f6ee"
LAKE = "#93bcc3"
RIVER = "#4f86ab"
ROUTE = "#f7e3a1"
