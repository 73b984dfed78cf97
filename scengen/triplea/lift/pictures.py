"""A TripleA map's own pictures of units and flags. One that is missing or damaged is simply left out."""

from collections.abc import Mapping

from PIL import Image, ImageColor, ImageOps

from scengen.ruleset import Ruleset
from scengen.storage.images import decode_image, square_png
from scengen.triplea.lift.look import NOBODY, colour_of, is_on, map_properties, unit_size
from scengen.triplea.reading import MapFolder

_FLAG_SIZE = 32


def first_picture(folder: MapFolder, *names: str) -> Image.Image | None:
    found = (decode_image(folder.tree.read(path)) for name in names if (path := folder.find(name)))
    return next((picture for picture in found if picture), None)


def unit_pictures(game: Ruleset, folder: MapFolder) -> dict[tuple[str | None, str], bytes]:
    """Square PNGs of the layout's unit size, by power and unit. Not of units that name other art."""
    look = map_properties(folder)
    size, untouched = unit_size(look), look.get("units.transform.ignore", "").split(",")
    pictures = {}
    for power in (*game.powers, None):
        player = power or NOBODY
        for unit in (unit for unit in game.units_of(power) if game.units[unit].look.picture is None):
            if picture := first_picture(folder, f"units/{player}/{unit}.png", f"units/{unit}.png"):
                pictures[power, unit] = square_png(
                    picture if unit in untouched else _transformed(picture, player, look), size
                )
    return pictures


def flags(game: Ruleset, folder: MapFolder) -> dict[str, bytes]:
    found = {
        power: first_picture(folder, f"flags/{power}.png", f"flags/{power}.gif") for power in game.powers
    }
    return {power: square_png(picture, _FLAG_SIZE) for power, picture in found.items() if picture}


def _transformed(picture: Image.Image, player: str, look: Mapping[str, str]) -> Image.Image:
    """Some maps draw one set of units, and have the engine colour and turn it for each player."""
    if colour := colour_of(player, look, "units.transform.color"):
        tinted = ImageOps.colorize(picture.convert("L"), "black", "white", ImageColor.getrgb(colour)[:3])
        tinted.putalpha(picture.getchannel("A"))
        picture = tinted
    return (
        ImageOps.mirror(picture) if is_on(look, f"units.transform.flip.{player}", default=False) else picture
    )
