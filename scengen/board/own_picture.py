"""A designer's picture that is kept as the board's art."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from scengen.board.records import LARGEST_AREA
from scengen.board.shapes_file import FILE_NAME, span_of
from scengen.diagnostics import Fault, InputError, Severity
from scengen.storage.text import read_source

if TYPE_CHECKING:
    from PIL.Image import Image

UNUSABLE_ART = Fault(
    "unusable-board-art",
    Severity.ERROR,
    """The picture that a board was drawn from is missing or cannot be read.

    It is the board's art, so it must stay in the map's folder, as a PNG, JPEG, GIF, BMP or WebP file. Put it
    back, or run `scengen draw` with another.""",
)

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


@dataclass(frozen=True)
class OwnPicture:
    folder: Path
    name: str
    data: bytes

    def decoded(self) -> "Image":
        """As RGB, on white where it is transparent. Raises `InputError`."""
        from PIL import Image, ImageOps

        try:
            picture = Image.open(io.BytesIO(self.data), formats=_FORMATS)
            if picture.width * picture.height > LARGEST_AREA:
                raise _unusable(self.folder, self.name, f"has more than {LARGEST_AREA:,} pixels")
            upright = (ImageOps.exif_transpose(picture) or picture).convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            raise _unusable(self.folder, self.name, "is damaged, too large, or not a picture") from None
        flat = Image.new("RGB", upright.size, "white")
        flat.paste(upright, mask=upright)
        return flat


def read_own_picture(folder: Path, name: str) -> OwnPicture:
    """Raises `InputError`."""
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise _unusable(folder, name, "lies outside the map's folder")
        return OwnPicture(folder, name, path.read_bytes())
    except (OSError, ValueError):
        raise _unusable(folder, name, "cannot be found") from None


def _unusable(folder: Path, name: str, why: str) -> InputError:
    at = span_of(read_source(folder / FILE_NAME), "picture")
    remedy = "put the picture in the map's folder, and run `scengen draw`"
    return InputError(
        [UNUSABLE_ART.found(f"the board's picture {name} {why}", at=at, help=remedy, subjects=[name])]
    )
