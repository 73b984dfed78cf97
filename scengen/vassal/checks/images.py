"""What VASSAL would make of an image file. No pixel is decoded, so an image's size costs nothing."""

import io
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO
from xml.parsers import expat

from PIL import BmpImagePlugin, ImageFile, JpegImagePlugin, PngImagePlugin

_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_READERS: dict[bytes, Callable[[IO[bytes]], ImageFile.ImageFile]] = {
    b"\x89PNG": PngImagePlugin.PngImageFile,
    b"\xff\xd8": JpegImagePlugin.JpegImageFile,
    b"BM": BmpImagePlugin.BmpImageFile,
}
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color")
_MODERN_COLOUR = re.compile(r"(rgba|hsla?)\(.*|#[0-9a-f]{8}|#[0-9a-f]{4}|transparent", re.IGNORECASE)


@dataclass
class Image:
    size: tuple[int, int] | None = None
    problem: str = ""
    """Why it cannot be drawn at all."""
    problem_line: int | None = None
    features: dict[str, int] = field(default_factory=dict)
    """What Batik, VASSAL's SVG 1.1 renderer, gets wrong in it, each with its first line."""


def inspect_image(name: str, data: bytes) -> Image:
    if data.startswith(b"version https://git-lfs"):
        return Image(problem="is a Git LFS pointer, and not the image itself")
    # VASSAL chooses its SVG renderer by the name, and any other format by the content.
    if name.endswith(".svg"):
        return _inspect_svg(data)
    if data.startswith((b"GIF87a", b"GIF89a")) and len(data) > 13:
        return Image(struct.unpack_from("<HH", data, 6))
    if data.startswith((b"II*\0", b"MM\0*")):
        return Image()
    for signature, reader in _READERS.items():
        if data.startswith(signature):
            if signature == b"\x89PNG" and b"IEND" not in data:
                return Image(problem="is cut short")
            try:
                return Image(reader(io.BytesIO(data)).size)
            except (SyntaxError, OSError, ValueError):
                return Image(problem="is damaged")
    return Image(problem="is WebP" if data[8:12] == b"WEBP" else "is not PNG, JPEG, GIF or SVG named .svg")


class _EntityTooLargeError(Exception):
    pass


def _inspect_svg(data: bytes) -> Image:
    if data.startswith(b"\x1f\x8b"):
        return Image()
    image = Image()
    parser = expat.ParserCreate(namespace_separator=" ")

    def root(tag: str, attributes: dict[str, str]) -> None:
        if tag != f"{_SVG} svg" and b"<!DOCTYPE" not in data:  # SVG's DTD supplies the namespace
            image.problem, image.problem_line = f'lacks <svg xmlns="{_SVG}">', parser.CurrentLineNumber
        sides = [
            re.fullmatch(r"(\d{1,9})(\.\d*)?(px)?", attributes.get(key, "")) for key in ("width", "height")
        ]
        if sides[0] and sides[1]:
            image.size = int(sides[0][1]), int(sides[1][1])
        parser.StartElementHandler = element
        element(tag, attributes)

    def element(tag: str, attributes: dict[str, str]) -> None:
        for feature in _unsupported(tag.removeprefix(f"{_SVG} "), attributes):
            image.features.setdefault(feature, parser.CurrentLineNumber)

    def entity(_name: str, _is_parameter: bool, value: str | None, *_others: object) -> None:
        # Illustrator declares short entities for its namespaces. Any other could expand without bound.
        if value is None or len(value) > 200 or "&" in value:
            raise _EntityTooLargeError

    parser.StartElementHandler, parser.EntityDeclHandler = root, entity
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        return Image(problem=f"is broken XML ({expat.ErrorString(error.code)})", problem_line=error.lineno)
    except (_EntityTooLargeError, LookupError, ValueError):
        return Image(features={"an entity or encoding that scengen does not read": parser.CurrentLineNumber})
    return image


def _unsupported(tag: str, attributes: dict[str, str]) -> list[str]:
    declarations = (part.partition(":") for part in attributes.get("style", "").split(";"))
    style = attributes | {key.strip(): value for key, _, value in declarations}
    found = {
        "a colour with transparency or in HSL, which is drawn black": any(
            _MODERN_COLOUR.fullmatch(style.get(paint, "").strip()) for paint in _PAINTS
        ),
        "feDropShadow, which fails": tag == "feDropShadow",
        "href without xlink:, which fails": tag in ("use", "image")
        and "href" in attributes
        and _XLINK_HREF not in attributes,
        "a link to an id of one letter, which fails": tag == "use"
        and re.fullmatch("#.", attributes.get(_XLINK_HREF, "")) is not None,
        "dominant-baseline, which is ignored": style.get("dominant-baseline", "auto").strip() != "auto",
    }
    return [feature for feature, is_used in found.items() if is_used]
