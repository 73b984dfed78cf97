"""A board as plain coordinates: all that an exporter needs to know of its geometry."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scengen.board.shapes import UNIT_SIZE, Box, Pixel, Shapes

Outline = tuple[Pixel, ...]


@dataclass(frozen=True)
class SpaceLayout:
    """Where one territory or sea zone lies.

    Neither engine knows holes, so `outlines` have none. A sea zone's outline passes round the outside of its
    islands and so covers them: land wins where the two overlap. Any other hole is cut open.
    """

    outlines: tuple[Outline, ...]  # largest first; the first point is not repeated
    centre: Pixel  # inside the space
    label: Box
    slots: tuple[Pixel, ...]  # top left corners of units, best first; each unit's middle is inside
    overflow: tuple[Pixel, ...] = ()  # more slots beside a small space, for an engine that allows them

    @property
    def svg_path(self) -> str:
        return "".join(f"M{' '.join(f'{x} {y}' for x, y in outline)}Z" for outline in self.outlines)


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    wraps: bool
    spaces: Mapping[str, SpaceLayout]
    # For each (territory, sea zone) coast, a point of the territory just ashore: the middle of a naval base.
    coast_points: Mapping[tuple[str, str], Pixel] = field(default_factory=dict)
    unit_size: int = UNIT_SIZE
    # What the layout was made from. Only the painter needs it.
    shapes: Shapes | None = field(default=None, repr=False, compare=False)
    # Beside a grid: the boxes and the cells of tracks, by name.
    boxes: Mapping[str, Box] = field(default_factory=dict)
