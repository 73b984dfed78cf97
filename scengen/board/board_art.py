"""The pictures of a board that the engines and the rulebook use, each made only when asked for."""

import io
import tempfile
import threading
import zipfile
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Protocol

from scengen.storage.archive import zip_bytes
from scengen.storage.cache import cached

if TYPE_CHECKING:
    from PIL.Image import Image

TILE_SIZE = 256

Tiles = Mapping[tuple[int, int], bytes]


class Layers(Protocol):
    """A board as an engine stacks it: a base, then the owners' colours, then a transparent relief."""

    def base_tiles(self) -> Tiles: ...

    def relief_tiles(self) -> Tiles: ...

    def jpeg(self, *, owned: bool) -> bytes:
        """All three, with the land in its starting colours or else neutral."""


class BoardArt:
    """With a `key`, which must cover all that the layers depend on, the pictures are cached on disk."""

    def __init__(self, layers: Callable[[], Layers], key: bytes | None = None) -> None:
        self._make_layers = cache(layers)
        self._one_painting = threading.Lock()
        self._key = key

    @property
    def key(self) -> str | None:
        """The same for two boards only if they look the same."""
        return self._key.hex() if self._key else None

    @cached_property
    def base_tiles(self) -> Tiles:
        """PNG squares by (column, row), over which TripleA paints the owners' colours."""
        return self._tiles("base-tiles", lambda: self._layers.base_tiles())

    @cached_property
    def relief_tiles(self) -> Tiles:
        """Transparent PNG squares by (column, row), with the hills, borders and names."""
        return self._tiles("relief-tiles", lambda: self._layers.relief_tiles())

    @cached_property
    def neutral_jpeg(self) -> bytes:
        """The whole board with pale land, for an engine to tint."""
        return self._stored("neutral-board", lambda: self._layers.jpeg(owned=False))

    @cached_property
    def start_jpeg(self) -> bytes:
        """The whole board in the colours of its starting owners."""
        return self._stored("start-board", lambda: self._layers.jpeg(owned=True))

    def small_jpeg(self, width: int) -> bytes:
        """`start_jpeg` at another width."""
        return self._stored(f"small-board-{width}", lambda: as_jpeg(_shrunk(self.start_jpeg, width)))

    @property
    def _layers(self) -> Layers:
        with self._one_painting:
            return self._make_layers()

    def _stored(self, kind: str, make: Callable[[], bytes]) -> bytes:
        return make() if self._key is None else cached(kind, self._key, make)

    def _tiles(self, kind: str, make: Callable[[], Tiles]) -> Tiles:
        def packed() -> bytes:
            return zip_bytes({f"{column}_{row}.png": png for (column, row), png in make().items()})

        tiles = {}
        with zipfile.ZipFile(io.BytesIO(self._stored(kind, packed))) as archive:
            for name in archive.namelist():
                column, row = name.removesuffix(".png").split("_")
                tiles[int(column), int(row)] = archive.read(name)
        return tiles


def as_jpeg(image: "Image") -> bytes:
    """With restart markers, so that the bands of a board can be joined without decoding them."""
    with tempfile.TemporaryFile() as file:  # into memory, Pillow would keep other threads waiting
        image.save(file, "JPEG", quality=85, subsampling="4:4:4", restart_marker_rows=1)
        file.seek(0)
        return file.read()


def _shrunk(jpeg: bytes, width: int) -> "Image":
    from PIL import Image, JpegImagePlugin

    # Not `Image.open`, which takes the largest boards for decompression bombs.
    board = JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg))
    size = width, max(1, round(width * board.height / board.width))
    board.draft("RGB", size)
    return board.resize(size, Image.Resampling.HAMMING)
