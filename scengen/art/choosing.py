"""Which picture stands for each of a game's pieces."""

import base64
from functools import lru_cache
from pathlib import Path

from scengen.art.catalogue import ICON_CREDIT, has_picture, is_icon
from scengen.art.silhouettes import OwnImage
from scengen.diagnostics import span_of
from scengen.ruleset import Ruleset
from scengen.ruleset.buildings import Size
from scengen.ruleset.declarations import ImageFile
from scengen.ruleset.node import walk
from scengen.ruleset.scripts import Words
from scengen.ruleset.tallies import Resource
from scengen.storage.images import decode_image, square_png
from scengen.storage.neighbours import find_beside, not_a_picture

_IMAGE_SIZE = 144


def unit_picture(game: Ruleset, name: str, power: str | None = None) -> str:
    """Raises `InputError` if the unit's own image cannot be used."""
    look = game.units[name].look
    picture = look.national.get(power or "", look.picture)
    if picture is None and unit_badge(game, name, power):
        return unit_picture(game, str(look.like), power)
    if not isinstance(picture, ImageFile):
        return picture or name
    if (image := _own_image(image_file(picture).read_bytes())) is None:
        raise not_a_picture(picture.name, span_of(picture.name))
    return image


def unit_badge(game: Ruleset, name: str, power: str | None = None) -> str:
    """A letter that tells a unit from the one whose picture it borrows."""
    look = game.units[name].look
    borrows = look.like and not (look.picture or power in look.national or has_picture(name))
    own_words = [word for word in name.split() if word not in str(look.like).split()]
    return (own_words or [name.strip()])[0][0].upper() if borrows else ""


def picture_credits(game: Ruleset) -> tuple[str, ...]:
    shown = [node.picture for node in walk(game) if isinstance(node, Size | Words)]
    shown += (resource.name for resource in game.every(Resource))
    for name, unit in game.units.items():
        shown += (
            each
            for each in (unit.look.picture or name, *unit.look.national.values())
            if isinstance(each, str)
        )
    return (ICON_CREDIT,) if any(map(is_icon, filter(None, shown))) else ()


def image_file(image: ImageFile) -> Path:
    """Raises `InputError`."""
    return find_beside(image.name, list(image.folders), span_of(image.name))


@lru_cache(maxsize=256)
def _own_image(data: bytes) -> OwnImage | None:
    picture = decode_image(data)
    return None if picture is None else OwnImage(base64.b64encode(square_png(picture, _IMAGE_SIZE)).decode())
