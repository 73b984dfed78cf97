"""Users' picture files."""

import io
import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_PICTURE = 64_000_000
"""In pixels."""
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


def decode_image(data: bytes, largest: int = LARGEST_PICTURE) -> "Image | None":
    """As RGBA, the right way up. `None` if it is damaged, is no picture, or has more than `largest` pixels."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of size, which is checked here, and of odd metadata
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > largest:
                return None
            ImageOps.exif_transpose(picture, in_place=True)
            return picture.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


def on_white(picture: "Image") -> "Image":
    from PIL import Image

    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    return flat


def square_png(picture: "Image", size: int) -> bytes:
    """The picture fitted into the middle of a clear square."""
    from PIL import Image

    scale = size / max(picture.size)
    fitted = picture.resize(
        (max(1, round(picture.width * scale)), max(1, round(picture.height * scale))),
        Image.Resampling.LANCZOS,
    )
    square, buffer = Image.new("RGBA", (size, size)), io.BytesIO()
    square.paste(fitted, ((size - fitted.width) // 2, (size - fitted.height) // 2))
    square.save(buffer, "PNG")
    return buffer.getvalue()
