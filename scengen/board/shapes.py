"""Where everything lies on a board, in pixels from its top left corner.

The graph in `map.yaml` says what borders what; these shapes only say how that looks. Nothing here belongs
to a scenario, so one set of shapes serves every game on the map. `shapes_file` reads and writes them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

UNIT_SIZE = 48
FRAME_WIDTH = 24

Point = tuple[float, float]
Line = tuple[Point, ...]
Ring = tuple[Point, ...]  # the first point is not repeated at the end
Polygon = tuple[Ring, ...]  # the outer ring, then its holes
Pixel = tuple[int, int]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> Pixel:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


@dataclass(frozen=True)
class Label:
    """A space's name as printed, with room for the value that a scenario may give the space."""

    box: Box  # the name only
    lines: tuple[str, ...]
    size: int  # of the type, in pixels
    badge: Box  # for the value


@dataclass(frozen=True)
class SpaceShape:
    """One territory or sea zone. `placement.place_marks` works out everything after `sea`."""

    polygons: tuple[Polygon, ...]
    sea: bool = False
    centre: Pixel | None = None
    label: Label | None = None
    slots: tuple[Pixel, ...] = ()  # top left corners of units, best first; each unit's middle is inside
    overflow: tuple[Pixel, ...] = ()  # more of them, just outside a space that has too few
    coast_points: Mapping[str, Pixel] = field(default_factory=dict)  # by sea zone; just ashore


@dataclass(frozen=True)
class Caption:
    """The name of a sea or a wilderness, which plays no part in the game."""

    text: str
    at: Point  # its middle
    size: int = 48
    on_land: bool = False
    angle: float = 0  # degrees clockwise


@dataclass(frozen=True)
class ReliefMesh:
    """Which part of the Earth a rectangle of the board shows.

    `points` are (longitude, latitude) at the nodes of an even grid, row by row, `columns` to a row, from the
    top left corner of `box` to its bottom right. Longitudes may run past 180, and must not jump there.
    """

    box: Box
    columns: int
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Scenery:
    """What is painted but never played on."""

    lakes: tuple[Polygon, ...] = ()
    rivers: tuple[Line, ...] = ()
    unplayable: tuple[Polygon, ...] = ()  # land that belongs to no territory
    captions: tuple[Caption, ...] = ()
    title: Box | None = None  # the title panel with its legend; 900 by 460 suits it
    canals: Mapping[str, Line] = field(default_factory=dict)  # where absent, the shortest way is drawn
    relief: tuple[ReliefMesh, ...] = ()  # a later mesh, such as an inset, covers an earlier one
    relief_strength: float = 1
    picture: str = ""  # a file in the map's folder, stretched to the board in place of our art
    picture_has_names: bool = False


@dataclass(frozen=True)
class Shapes:
    """The content of a map's `shapes.json`."""

    width: int
    height: int
    wraps: bool
    spaces: Mapping[str, SpaceShape]
    scenery: Scenery = field(default_factory=Scenery)
    unit_size: int = UNIT_SIZE
