"""A scenario: the powers, units, set-up and rules of one game on one map."""

from pydantic import Field

from scengen.model.base import Colour, Count, Keyed, Many, Model, Name
from scengen.model.board_map import BoardMap
from scengen.model.calendar import Calendar
from scengen.model.families import Rules
from scengen.model.references import (
    AdvanceName,
    AirBaseSizeName,
    FactorySizeName,
    PowerName,
    PowerOrMinorName,
    SeaZoneName,
    SpaceName,
    TerritoryName,
    UnitName,
)
from scengen.model.scripts import Event, StandingRule
from scengen.model.units import Unit


class Power(Model):
    side: Name
    """Powers of one side are allies, and at war with all others."""
    capital: TerritoryName | None = None
    """Whoever takes it takes the treasury. Without its capital a power neither collects nor buys."""
    money: Count = 0
    colour: Colour | None = None
    """By default, the next of a fixed palette."""
    roundel: Many[Colour] = ()
    """The rings of its flag, from the outside in."""
    technologies: Many[AdvanceName] = ()
    """The advances that it starts with."""


class Start(Model):
    """One space at the start of the game."""

    owner: PowerName | None = None
    """A territory without one is neutral."""
    income: Count = 0
    """The territory's value."""
    units: Keyed[UnitName, Count] = Field(default_factory=dict)
    """The owner's units; in neutral land, the neutral's."""
    forces: Keyed[PowerOrMinorName, Keyed[UnitName, Count]] = Field(default_factory=dict)
    """Units by power or minor nation: fleets, allies and minors."""
    factory: FactorySizeName | None = None
    air_base: AirBaseSizeName | None = None
    naval_bases: Many[SeaZoneName] = ()
    """The sea zone that each base faces."""


class WrittenClause(Model):
    """A rule given as text. Players apply it themselves, unless it only describes part of the set-up."""

    title: str = ""
    text: str
    ours: str = ""
    """A choice made where the rule set is silent."""
    setup_of: Many[SpaceName] = ()
    """The spaces whose starting units it describes."""


class Scenario(Model):
    format: int = 1
    title: Name
    version: Name = "1.0"
    description: str = ""
    credits: Many[str] = ()
    map: BoardMap
    """The name or path of a map, or the map itself."""
    calendar: Calendar | None = None
    currency: Name = "IPC"
    units: Keyed[Name, Unit] = Field(min_length=1)
    powers: Keyed[Name, Power] = Field(min_length=1)
    """In turn order."""
    rules: Rules = Field(default_factory=Rules)
    setup: Keyed[SpaceName, Start] = Field(default_factory=dict)
    events: Keyed[Name, Event] = Field(default_factory=dict)
    standing: Keyed[Name, StandingRule] = Field(default_factory=dict)
    clauses: Keyed[Name, WrittenClause] = Field(default_factory=dict)
    """Rules given as text, by id."""
