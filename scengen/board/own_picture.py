"""A designer's picture that is kept as the board's art."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from scengen.diagnostics import Span
from scengen.storage.images import decode_image, on_white
from scengen.storage.neighbours import find_beside, not_a_picture

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class OwnPicture:
    name: str
    at: Span
    data: bytes

    @classmethod
    def read(cls, folder: Path, name: str, at: Span) -> "OwnPicture":
        """Raises `InputError`."""
        return cls(name, at, find_beside(name, [folder], at).read_bytes())

    def decoded(self) -> "Image":
        """As RGB, on white where it is transparent. Raises `InputError`."""
        if (picture := decode_image(self.data)) is None:
            raise not_a_picture(self.name, self.at)
        return on_white(picture)
