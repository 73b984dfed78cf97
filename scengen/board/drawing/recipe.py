"""The content of `drawing.yaml`."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from scengen.board.drawing.geography.recipe import Geography, Latitude, Longitude
from scengen.model.base import Keyed, Many, Model, Name, invalid
from scengen.storage.images import LARGEST_PICTURE

Side = Annotated[int, Field(ge=200, le=16_000)]
Coordinate = Annotated[int, Field(ge=0, le=16_000)]


def _one_or_more(spots: Any) -> Any:
    return [spots] if isinstance(spots, list) and spots and not isinstance(spots[0], list | tuple) else spots


class LabelOverride(Model):
    at: tuple[Coordinate, Coordinate]
    """The middle of the name, in pixels."""
    size: int = Field(30, ge=8, le=200)
    """The height of the type, in pixels."""
    lines: Many[Name] = ()
    """The text to print, line by line, if it is not the name."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"at": value}


Spot = tuple[Coordinate, Coordinate]
Spots = Annotated[list[Spot], BeforeValidator(_one_or_more), Field(min_length=1)]


class Painted(Model):
    """A board traced from a picture with dark borders, which stays as the board's art."""

    file: Name
    """The picture, beside this file."""
    territories: Keyed[Name, Spots] = Field(min_length=1)
    """A pixel `[x, y]` inside each; or a list of them, one for each island."""
    sea_zones: Keyed[Name, Spots] = Field(default_factory=dict)
    scenery: list[Spot] = Field(default_factory=list)
    """A pixel in each large area that is no space, such as a title panel."""
    darker_than: int = Field(100, ge=1, le=255)
    """A pixel darker than this, from 0 for black to 255 for white, is part of a border."""
    has_names: bool = False
    """The picture shows the names already, so none are printed on it."""
    wraps: bool = False
    """The east edge joins the west edge."""


class Outlines(Model):
    """A board from the named shapes of an SVG or GeoJSON file. Land lies over sea, and small shapes over large."""

    file: Name
    """The `.svg`, `.geojson` or `.json` file, beside this one."""
    sea_zones: Many[Name] = ()
    """The shapes that are sea; `*` stands for any text. So is all in an SVG layer or class called `sea`, and a
    feature whose property `sea` is true."""
    scenery: Many[Name] = ()
    """The shapes that are painted as land, but are no territory."""
    name_from: Name = "name"
    """In GeoJSON, the property that names a feature."""
    gap: int = Field(6, ge=0, le=100)
    """Gaps up to this many pixels wide, between shapes that should meet, are closed."""
    wraps: bool = False
    """The east edge joins the west edge."""


class Hexes(Model):
    """A grid of hexagons with flat tops. Columns are lettered and rows numbered, so the top left is `A1`."""

    columns: int = Field(ge=1, le=100)
    rows: int = Field(ge=1, le=100)
    radius: int = Field(130, ge=60, le=400)
    """From a hexagon's middle to a corner, in pixels."""
    covers: tuple[Longitude, Latitude, Longitude, Latitude] | None = None
    """West, south, east and north, in degrees. A hexagon that is mostly water there is sea."""
    sea: Many[Name] = ()
    """Hexagons that are sea, such as `B3`, or blocks of them such as `A1-C2`."""
    land: Many[Name] = ()
    """Hexagons that are land, whatever `covers` and `sea` say."""
    names: Keyed[Name, Many[Name]] = Field(default_factory=dict)
    """Names for hexagons. Several under one name become one space."""

    @model_validator(mode="after")
    def _covers_something(self) -> Self:
        if self.covers and (self.covers[0] >= self.covers[2] or self.covers[1] >= self.covers[3]):
            raise invalid("`covers` is empty", "write it as [west, south, east, north]")
        return self


class Recipe(Model):
    """How to draw a map's board. With no source of outlines, it is laid out from the map's borders."""

    format: int = 1
    size: tuple[Side, Side] | None = None
    """Width and height, in pixels. A picture has its own by default, and outlines keep their proportions."""
    geography: Geography | None = None
    """Outlines from the provinces of the real world."""
    picture: Painted | None = None
    outlines: Outlines | None = None
    hexes: Hexes | None = None
    labels: Keyed[Name, LabelOverride] = Field(default_factory=dict)
    """Where a space's name is printed."""
    slots: Keyed[Name, Annotated[list[tuple[Coordinate, Coordinate]], Field(min_length=1)]] = Field(
        default_factory=dict
    )
    """The middles of the places where a space's units stand, best first."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if sum(way is not None for way in (self.geography, self.picture, self.outlines, self.hexes)) > 1:
            raise invalid(
                "a board is drawn in one way", "keep one of `geography`, `picture`, `outlines` and `hexes`"
            )
        if self.size and self.size[0] * self.size[1] > LARGEST_PICTURE:
            raise invalid("a drawn board has at most 64 million pixels", "make `size` smaller")
        if self.size and self.hexes:
            raise invalid("a grid's size follows from its hexagons", "delete `size`, and set their `radius`")
        if self.geography and not self.size:
            raise invalid("a board from geography needs a size", "add `size: [width, height]`, in pixels")
        return self
