"""A map: geography only. Owners and values belong to a scenario."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from scengen.model.base import Keyed, Many, Model, Name, Word, invalid
from scengen.model.hex_map import HexMap
from scengen.model.references import SeaZoneName, SpaceName, TerritoryName
from scengen.ruleset import geography

MOST_SPACES = 5000


Pixel = Annotated[int, Field(ge=0, le=100_000)]


class Territory(Model):
    borders: Many[TerritoryName] = ()
    """Neighbouring territories. Write each border once, from either side."""
    coasts: Many[SeaZoneName] = ()
    """The sea zones on its shores. A naval base stands on one of these coastlines."""
    impassable: bool = False
    """No unit may enter it or fly over it."""
    cut_from: Many[SpaceName] = ()
    """On an imported map: it is drawn in the place of a part of these spaces."""
    part: Word[Literal["north", "south", "east", "west"]] = "west"
    """Which half of them it takes, if it has no `outline`."""
    outline: Many[tuple[Pixel, Pixel]] = ()
    """The corners of its shape, in pixels of the map."""
    absorbs: Many[Name] = ()
    """These territories become part of it, with their borders, value and units."""


class SeaZone(Model):
    borders: Many[SeaZoneName] = ()
    """Neighbouring sea zones. Write each border once, from either side."""


class Canal(Model):
    """A passage that ships may use only if their side held its land at the start of the turn."""

    kind: Word[Literal["canal", "strait"]] = "canal"
    joins: tuple[SeaZoneName, SeaZoneName]
    """The two sea zones. They need not be listed as each other's borders."""
    controlled_by: Many[TerritoryName] = Field(min_length=1)
    """The territories that a side must hold, all of them."""


class ConvoyRoute(Model):
    """An unbroken chain of sea zones between two ports."""

    start: TerritoryName = Field(alias="from")
    end: TerritoryName = Field(alias="to")
    through: Many[SpaceName] = Field(min_length=1)
    """The sea zones, in order."""

    @property
    def port_to_port(self) -> tuple[str, ...]:
        return (self.start, *self.through, self.end)


class Exceptions(Model):
    """Places where the graph differs from the drawing on purpose."""

    links_without_border: Many[tuple[SpaceName, SpaceName]] = ()
    borders_without_link: Many[tuple[SpaceName, SpaceName]] = ()


class BoardMap(Model):
    format: int = 1
    title: str = ""
    credits: Many[str] = ()
    wraps: bool = False
    """The east edge joins the west edge."""
    hexes: HexMap | None = None
    """A grid, in place of `territories` and `sea_zones`. It makes this a game of counters or blocks."""
    territories: Keyed[Name, Territory] = Field(default_factory=dict)
    sea_zones: Keyed[Name, SeaZone] = Field(default_factory=dict)
    canals: Keyed[Name, Canal] = Field(default_factory=dict)
    """Canals and straits."""
    regions: Keyed[Name, Many[SpaceName]] = Field(default_factory=dict)
    """Named groups of spaces, for rules to refer to."""
    convoy_routes: Keyed[Name, ConvoyRoute] = Field(default_factory=dict)
    exceptions: Exceptions = Field(default_factory=Exceptions)
    labels: Keyed[SpaceName, tuple[Pixel, Pixel]] = Field(default_factory=dict)
    """Written by the preview: where a name has been dragged to, in pixels."""
    slots: Keyed[SpaceName, Many[tuple[Pixel, Pixel]]] = Field(default_factory=dict)
    """Written by the preview: the middles of a space's first places for units."""

    @model_validator(mode="after")
    def _is_within_the_limit(self) -> Self:
        if not (self.territories or self.sea_zones):
            raise invalid("a map needs `territories`, or at least `sea_zones`", "add a space")
        if len(self.territories) + len(self.sea_zones) > MOST_SPACES:
            raise invalid(f"a map has at most {MOST_SPACES:,} territories and sea zones", "join some of them")
        return self

    @cached_property
    def spaces(self) -> tuple[str, ...]:
        """Every territory, then every sea zone, as written."""
        return (*self.territories, *self.sea_zones)

    @cached_property
    def written_links(self) -> tuple[tuple[str, str], ...]:
        """Every border and coastline as written, without canals. The second name has the link's `span_of`."""
        land = [(name, other) for name, t in self.territories.items() for other in (*t.borders, *t.coasts)]
        return (*land, *((name, other) for name, zone in self.sea_zones.items() for other in zone.borders))

    def is_sea(self, space: str) -> bool:
        return space in self.sea_zones

    def is_passable(self, space: str) -> bool:
        return space not in self.territories or not self.territories[space].impassable

    @cached_property
    def geography(self) -> geography.Geography:
        return geography.Geography(
            territories=tuple(self.territories),
            sea_zones=tuple(self.sea_zones),
            links=self.written_links,
            impassable=frozenset(name for name, land in self.territories.items() if land.impassable),
            canals={
                name: geography.Canal(canal.joins, canal.controlled_by, at=canal.span)
                for name, canal in self.canals.items()
            },
            regions=dict(self.regions),
            convoy_routes={name: route.port_to_port for name, route in self.convoy_routes.items()},
            wraps=self.wraps,
            grid=self.hexes.meaning() if self.hexes else None,
            at=self.span,
        )
