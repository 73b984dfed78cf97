"""Small image files, quickly."""

import io
import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from scengen.board.painting.strokes import Pixels, image_of

_START_OF_FRAME, _START_OF_SCAN = 0xC0, 0xDA
_EIGHTH_RESTART, _END_OF_IMAGE = b"\xff\xd7", b"\xff\xd9"


def as_png(image: Image.Image) -> bytes:
    """Higher levels take twice as long, to save a twentieth."""
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def indexed(shading: Image.Image, inked: Pixels, changed: NDArray[np.bool_]) -> Image.Image:
    """A tile with a palette: the shading keeps its exact colours, and the ink shares the other entries."""
    if not changed.any():
        return shading
    colours = shading.getpalette("RGBA") or []
    ink = image_of(inked[changed][None]).quantize(256 - len(colours) // 4, Image.Quantize.FASTOCTREE)
    indices = np.array(shading)
    indices[changed] = np.asarray(ink)[0] + len(colours) // 4
    tile = Image.fromarray(indices)
    tile.putpalette((colours + (ink.getpalette("RGBA") or []))[: 4 * 256], "RGBA")
    return tile


def joined_jpeg(bands: Sequence[bytes], height: int) -> bytes:
    """One JPEG of several from `as_jpeg`. All but the last must be a multiple of 64 pixels high.

    They share their tables, and each row of blocks stands alone between markers that count to eight. Pillow would
    have to decode and encode them again, which takes thirty times as long.
    """
    frame, scan = _marker(bands[0], _START_OF_FRAME), _marker(bands[0], _START_OF_SCAN)
    data = scan + 2 + struct.unpack_from(">H", bands[0], scan + 2)[0]
    header = bands[0][: frame + 5] + struct.pack(">H", height) + bands[0][frame + 7 : data]
    return header + _EIGHTH_RESTART.join(band[data : -len(_END_OF_IMAGE)] for band in bands) + _END_OF_IMAGE


def _marker(jpeg: bytes, kind: int) -> int:
    at = 2
    while jpeg[at + 1] != kind:
        at += 2 + struct.unpack_from(">H", jpeg, at + 2)[0]
    return at
