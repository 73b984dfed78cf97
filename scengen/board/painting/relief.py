"""Real hills, warped to the board's projection."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from scengen.board.shapes import Box, ReliefMesh

FLAT = 128

_EARTH = Path(__file__).parent.parent / "data" / "relief.jpg"

Patch = tuple[tuple[int, int, int, int], tuple[float, ...]]


class Relief:
    """Grey from dark slopes to lit ones, at one pixel to `shrink` of the board's."""

    def __init__(self, meshes: Sequence[ReliefMesh], shrink: int) -> None:
        self._shrink = shrink
        self._sheets: list[tuple[Image.Image, list[Patch], Box]] = []
        if meshes:
            with Image.open(_EARTH) as earth:
                self._sheets = [self._sheet(earth, mesh) for mesh in meshes]

    def strip(self, width: int, top: int, height: int) -> Image.Image:
        strip = Image.new("L", (width, height), FLAT)
        for source, patches, box in self._sheets:
            shown = [
                ((a, b - top, c, d - top), quad)
                for (a, b, c, d), quad in patches
                if b < top + height and d > top
            ]
            if shown:
                # Whole patches only: Pillow misplaces one that starts above the picture.
                above = max(0, -min(patch[1] for patch, _ in shown))
                moved = [((a, b + above, c, d + above), quad) for (a, b, c, d), quad in shown]
                warped = source.transform(
                    (width, height + above),
                    Image.Transform.MESH,
                    moved,
                    Image.Resampling.BICUBIC,
                    fillcolor=FLAT,
                )
                first, last = max(box.top - top, 0), min(box.bottom - top, height)
                strip.paste(
                    warped.crop((box.left, first + above, box.right, last + above)), (box.left, first)
                )
        return strip

    def _sheet(self, earth: Image.Image, mesh: ReliefMesh) -> tuple[Image.Image, list[Patch], Box]:
        places = np.array(mesh.points, float).reshape(-1, mesh.columns, 2).clip((-540, -90), (540, 90))
        nodes = (places * (1, -1) + (180, 90)) * earth.width / 360
        left, top = (int(least) - 4 for least in nodes.min((0, 1)))
        right, bottom = (int(most) + 4 for most in nodes.max((0, 1)))
        source = Image.new("L", (right - left, bottom - top), FLAT)
        for turn in range(-2, 3):
            source.paste(earth, (turn * earth.width - left, -top))
        box = Box(
            max(0, mesh.box.left // self._shrink),
            mesh.box.top // self._shrink,
            -(-mesh.box.right // self._shrink),
            -(-mesh.box.bottom // self._shrink),
        )
        return source, list(_patches(nodes - (left, top), box)), box


def _patches(nodes: np.typing.NDArray[np.float64], box: Box) -> Iterator[Patch]:
    xs = np.linspace(box.left, box.right, nodes.shape[1]).round().astype(int).tolist()
    ys = np.linspace(box.top, box.bottom, nodes.shape[0]).round().astype(int).tolist()
    quads = np.concatenate([nodes[:-1, :-1], nodes[1:, :-1], nodes[1:, 1:], nodes[:-1, 1:]], axis=2).tolist()
    for row, across in enumerate(quads):
        for column, quad in enumerate(across):
            if xs[column] < xs[column + 1] and ys[row] < ys[row + 1]:
                yield (xs[column], ys[row], xs[column + 1], ys[row + 1]), tuple(quad)
