"""The `geography` section of `drawing.yaml`."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from scengen.model.base import Keyed, Many, Model, Name, Word, invalid


def _rising(table: list[tuple[float, float]]) -> list[tuple[float, float]]:
    if any(a[0] >= b[0] or a[1] >= b[1] for a, b in pairwise(table)):
        raise invalid("both numbers must rise from each pair to the next", "put the pairs in order")
    return table


def _southwards(table: list[tuple[float, float]]) -> list[tuple[float, float]]:
    if any(a[0] <= b[0] or a[1] >= b[1] for a, b in pairwise(table)):
        raise invalid("the latitude must fall and y rise from each pair to the next", "start in the north")
    return table


def _upright(box: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    if box[0] >= box[2] or box[1] >= box[3]:
        raise invalid("this frame is empty", "write it as [left, top, right, bottom]")
    return box


Longitude = Annotated[float, Field(ge=-360, le=360)]
Latitude = Annotated[float, Field(gt=-90, lt=90)]
Pixels = Annotated[float, Field(ge=-100_000, le=100_000)]
Distance = Annotated[float, Field(gt=0, le=20_000)]
LonLat = tuple[Longitude, Latitude]
Table = Annotated[list[tuple[Pixels, Pixels]], Field(min_length=2)]
RisingTable = Annotated[Table, AfterValidator(_rising)]


class BoardPoint(Model):
    """A point in pixels from the board's top left corner."""

    x: Pixels
    y: Pixels


Place = Annotated[
    Annotated[LonLat, Tag("<globe>")] | Annotated[BoardPoint, Tag("<board>")],
    Discriminator(lambda place: "<board>" if isinstance(place, dict | BoardPoint) else "<globe>"),
]
"""`[longitude, latitude]`, or `{x: ..., y: ...}` in pixels."""
Path = Annotated[list[Place], Field(min_length=2)]


class Conic(Model):
    """A conformal conic projection, which suits anything up to a continent."""

    centre: LonLat
    at: tuple[Pixels, Pixels] = Field(description="The pixel where `centre` lies.")
    scale: Distance = Field(description="Pixels to a degree of latitude, at the centre.")
    cone: float = Field(0.5, ge=0.01, le=1, description="How fast meridians converge towards the pole.")
    turn: float = Field(0, ge=-180, le=180, description="Degrees clockwise.")


class Cylinder(Model):
    """Meridians and parallels as straight lines. All 360 degrees across the board make a map that wraps."""

    longitudes: RisingTable = Field(description="Pairs of a longitude and its x, from west to east.")
    latitudes: Annotated[Table, AfterValidator(_southwards)] = Field(
        description="Pairs of a latitude and its y, from north to south."
    )


class Lens(Model):
    """Magnifies a crowded part of the map, and squeezes what lies round it."""

    at: LonLat
    zoom: float = Field(gt=1, le=2)  # at 2.25 the squeezed ring would fold over itself
    radius: Distance = Field(description="Nothing further away than this many pixels moves.")


class View(Model):
    """How the globe is laid flat: a projection, then each lens in turn, then the stretches."""

    conic: Conic | None = None
    cylinder: Cylinder | None = None
    lenses: list[Lens] = Field(default_factory=list)
    stretch_x: RisingTable | None = Field(None, description="Pairs of an x and where it moves to.")
    stretch_y: RisingTable | None = Field(None, description="Pairs of a y and where it moves to.")

    @model_validator(mode="after")
    def _has_one_projection(self) -> Self:
        if (self.conic is None) == (self.cylinder is None):
            raise invalid("a view has one projection", "give either `conic` or `cylinder`")
        return self


class Inset(View):
    """A rectangle of the board that shows another part of the globe."""

    frame: Annotated[tuple[int, int, int, int], AfterValidator(_upright)] = Field(
        description="Left, top, right and bottom, in pixels."
    )


class Disc(Model):
    at: Place
    radius: Distance


class Claim(Model):
    """Gives land to one territory, to several, or to none. Where claims overlap, the first one wins."""

    of: Many[Name] = Field(min_length=1, description="Countries, provinces or regions.")
    name: Name | None = Field(None, description="The territory that gets the land.")
    split: Keyed[Name, Place] = Field({}, description="Territories; each gets what is nearest to its point.")
    scenery: bool = Field(False, description="The land is painted, but is no territory.")
    cut: bool = Field(False, description="Lets `split` cut through provinces.")
    within: Annotated[list[Place], Field(min_length=3)] | None = Field(
        None, description="Takes only what lies inside this outline."
    )
    disc: Disc | None = Field(None, description="Takes only what lies inside this circle.")
    reach: float = Field(45, ge=0, description="Islets further than this from the main part are left out.")
    enlarge: float = Field(1, ge=0.1, le=100, description="Scales an island about its middle.")
    thicken: float = Field(0, ge=0, le=200, description="Pushes an island's coast out by this many pixels.")
    move_to: Place | None = Field(None, description="Where an island's middle is put.")
    inset: Name | None = Field(None, description="The inset that shows this land.")

    @model_validator(mode="after")
    def _has_one_taker(self) -> Self:
        if (self.name is not None) + bool(self.split) + self.scenery != 1:
            raise invalid(
                "it is unclear who gets this land", "give exactly one of `name`, `split` and `scenery`"
            )
        return self


class Channel(Model):
    """Water carved through land, so that a narrow strait shows."""

    path: Path
    width: Distance = 14


class RuledLine(Model):
    """A straight border between sea zones, which runs both ways until it meets land or an earlier line."""

    through: Place
    runs: Word[Literal["east-west", "north-south", "north-east", "north-west"]]


class Sea(Model):
    """Walls, and then lines, cut the water into basins. Each basin is one zone."""

    walls: list[Path] = Field([], description="Borders given point by point.")
    lines: list[RuledLine] = Field(default_factory=list)
    zones: Keyed[Name, Place] = Field({}, description="A point in each sea zone.")
    closed: list[Place] = Field([], description="A point in each water that is no sea zone.")
    share_basins: bool = Field(False, description="Zones in one basin get the water nearest to their points.")


class Caption(Model):
    """The name of a sea or a wilderness."""

    text: str
    at: Place
    size: int = Field(48, ge=8, le=400)
    angle: float = Field(0, ge=-180, le=180, description="Degrees clockwise.")


class Geography(Model):
    """A board made from the provinces of the real world."""

    view: View
    insets: dict[str, Inset] = Field(default_factory=dict)
    land: list[Claim] = Field(min_length=1)
    omit: Many[Name] = Field((), description="Land that is left off the board.")
    channels: list[Channel] = Field(default_factory=list)
    sea: Sea = Sea()
    canals: dict[str, Path] = Field({}, description="The course on which a canal of `map.yaml` is painted.")
    captions: list[Caption] = Field(default_factory=list)
    title: Place | None = Field(None, description="The middle of the title panel.")
    rivers: int = Field(6, ge=0, le=7, description="From 0, no rivers, to 7, all of them.")
    relief: float = Field(1, ge=0, le=3, description="How strongly hills are shaded.")
