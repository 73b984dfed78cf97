"""A map that is a grid of hexes."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from scengen.model.base import Keyed, Many, Model, Name, Word, invalid
from scengen.ruleset.grid import HexGrid, Lattice, Numbering

_MOST_IN_A_LINE = 99
Degrees = Annotated[float, Field(ge=-360, le=360)]


class TextPicture(Model):
    """One character for each hex, and one line for each row. Spaces are ignored."""

    key: Keyed[Name, Name]
    """What each character stands for: `sea`, `impassable`, or the name of a terrain or region. A dot is nothing."""
    text: str


class HexMap(Model):
    """Wherever a list names hexes, `0101-0304` stands for the block between those two corners."""

    columns: Annotated[int, Field(ge=1, le=_MOST_IN_A_LINE)]
    rows: Annotated[int, Field(ge=1, le=_MOST_IN_A_LINE)]
    tops: Word[Literal["flat", "pointed"]] = "flat"
    shifted: Word[Literal["even", "odd"]] = "even"
    """Which columns sit half a hex lower; with pointed tops, which rows sit half a hex to the right."""
    numbering: Annotated[Numbering, BeforeValidator(lambda value: str(value).upper())] = "0101"
    """What the top left hex is called. After `Z` come `AA` and `BB`."""
    first: Word[Literal["column", "row"]] = "column"
    """Which comes first in a hex's number."""
    covers: tuple[Degrees, Degrees, Degrees, Degrees] | None = None
    """West, south, east and north. Land and sea are then taken from the Earth."""
    countries: Keyed[Name, Many[Name]] = Field(default_factory=dict)
    """With `covers`: regions, each of the countries or provinces that `scengen provinces` lists."""
    pictures: Many[TextPicture] = ()
    sea: Many[Name] = ()
    land: Many[Name] = ()
    """These are land, whatever the Earth or a picture says."""
    impassable: Many[Name] = ()
    cities: Keyed[Name, Name] = Field(default_factory=dict)
    """The hex of each. It is then known by that name too."""
    ports: Many[Name] = ()
    boxes: Annotated[Many[Name], Field(max_length=12)] = ()
    """Boxes beside the board, for counters that are out of play."""
    tracks: Annotated[Keyed[Name, Annotated[int, Field(ge=2, le=60)]], Field(max_length=6)] = Field(
        default_factory=dict
    )
    """The number of cells of each. The marker of one called `Turn` follows the round."""
    image: Name | None = None
    """A picture file beside this YAML file, which is stretched under the grid in place of scengen's terrain."""

    @model_validator(mode="after")
    def _covers_something(self) -> Self:
        if self.covers and (self.covers[0] >= self.covers[2] or self.covers[1] >= self.covers[3]):
            raise invalid("`covers` has no area", "write it as [west, south, east, north]")
        if self.countries and not self.covers:
            raise invalid("`countries` needs to know where the board lies", "add `covers`")
        return self

    @property
    def lattice(self) -> Lattice:
        shape = self.tops == "pointed", self.shifted == "odd", self.numbering, self.first == "row"
        return Lattice(self.columns, self.rows, *shape, at=self.span)

    def meaning(self) -> HexGrid:
        """The loader has put the numbers and names into their declared spelling."""
        lattice, names = self.lattice, {number: name for name, number in self.cities.items()}
        cells = {names.get(number, number): cell for number, cell in lattice.by_number.items()}
        return HexGrid(
            lattice,
            cells,
            tuple(self.cities),
            self.ports,
            self.boxes,
            dict(self.tracks),
            self.image,
            at=self.span,
        )
