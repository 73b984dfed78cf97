"""Which picture stands for each of a game's pieces."""

import base64
from functools import lru_cache
from pathlib import Path

from scengen.art.silhouettes import OwnImage
from scengen.game import Game
from scengen.loader.nodes import span_of
from scengen.storage.images import decode_image, square_png
from scengen.storage.neighbours import find_beside, not_a_picture

_IMAGE_SIZE = 144


def unit_picture(game: Game, name: str) -> str:
    """Raises `InputError` if the unit's own image cannot be used."""
    unit = game.units[name]
    if unit.image is None:
        return unit.picture or name
    if (image := _own_image(image_file(game, unit.image).read_bytes())) is None:
        raise not_a_picture(unit.image, span_of(unit.image))
    return image


def image_file(game: Game, image: str) -> Path:
    """Raises `InputError`."""
    at = span_of(image)
    homes = [variant.path.parent for variant in game.variants if variant.tree.span.file == at.file]
    others = [variant.path.parent for variant in game.variants]
    return find_beside(image, homes or [game.sources.folder, *others], at)


def building_picture(kind: str, size: str, sizes: list[str]) -> str:
    """The largest size of a factory or an air base has the large picture."""
    return f"{'large' if size == sizes[-1] else 'small'} {kind}"


@lru_cache(maxsize=256)
def _own_image(data: bytes) -> OwnImage | None:
    picture = decode_image(data)
    return None if picture is None else OwnImage(base64.b64encode(square_png(picture, _IMAGE_SIZE)).decode())
