"""A scenario: the powers, units, set-up and rules of one game on one map."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from scengen.families import Rules
from scengen.families.counters.formations import Formation
from scengen.families.counters.roads import Road
from scengen.families.ground import BorderKind, Line, Terrain
from scengen.families.options import Option
from scengen.families.realms import Realm
from scengen.families.sequence import PhaseWord, phases_in
from scengen.families.tallies import Resource, Track
from scengen.model.base import Colour, Count, Keyed, Many, Model, Name, Word, invalid
from scengen.model.board_map import BoardMap
from scengen.model.calendar import Calendar
from scengen.model.conditions import Condition
from scengen.model.declarations import USUAL_CURRENCY
from scengen.model.imported import Imported
from scengen.model.passing import TripleAGame, TripleAOptions, VassalPart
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
from scengen.model.scripts import Deck, Event, StandingRule
from scengen.model.units import Unit
from scengen.ruleset.mechanisms import Fact


class Power(Realm):
    side: Name
    """Powers of one side are allies, and at war with all others."""
    adjective: Name | None = None
    """What its units are called, as in "Northern infantry". By default, its name."""
    capital: TerritoryName | None = None
    """Whoever takes it takes the treasury. Without its capital a power neither collects nor buys."""
    money: Count = 0
    colour: Colour | None = None
    """By default, the next of a fixed palette."""
    roundel: Many[Colour] = ()
    """The rings of its flag, from the outside in."""
    plays_last: bool = False
    """It takes its turn after the others, wherever it is listed."""
    technologies: Many[AdvanceName] = ()
    """The advances that it starts with."""
    moves_with: PowerName | None = None
    """An ally with which it goes through each phase, so that their units attack as one."""
    triplea: TripleAOptions = Field(default_factory=dict)
    """Options of its player, rules or technology attachment, for TripleA only."""
    vassal: VassalPart | None = None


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
    victory_points: Count = 0
    """What holding it counts towards victory. A victory city has 1."""
    belongs_to: PowerName | None = None
    """It starts occupied, and returns to this power when it is freed."""
    output: Count | None = None
    """For a unit that is a `factory`: what it makes here, if not the territory's value."""
    home_site: bool = False
    """For a unit that is a `factory`: the first owner may place any number of units here."""
    triplea: TripleAOptions = Field(default_factory=dict)
    """Options of its territory attachment, for TripleA only."""
    vassal: VassalPart | None = None


class WrittenClause(Model):
    """A rule given as text. Players apply it themselves, unless it only describes the game's data.

    If scripts name its id as their `clause`, they carry it, and this text stands in place of theirs.
    """

    title: str = ""
    section: str = ""
    """The heading that it stands under in the rulebook."""
    text: str = ""
    ours: str = ""
    """A choice made where the rule set is silent."""
    setup_of: Many[SpaceName] = ()
    """The spaces whose starting units it describes."""
    seats: Many[Name] = ()
    """Places at the table that it describes, beside the powers' own."""
    seats_of: PowerName | None = None
    """The power that those seats play, and whose blocks and cards they see."""
    states: Word[Fact] | None = None
    """A fact that scengen puts into words, after `text`."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.text and self.states is None:
            raise invalid("this clause says nothing", "add `text:`")
        return self


class Renamed(Model):
    """Written by `scengen rename`: this game's own names for things of a bundled map, unit table, event or variant."""

    spaces: Keyed[Name, Name] = Field(default_factory=dict)
    units: Keyed[Name, Name] = Field(default_factory=dict)
    powers: Keyed[Name, Name] = Field(default_factory=dict)


def _playable(words: tuple[str, ...]) -> tuple[str, ...]:
    if words:
        phases_in(words)
    return words


def _roll(text: str) -> str:
    if not (found := re.fullmatch(r"([1-9][0-9]?)?\s*d([2-9]|[1-9][0-9]|100)", text.lower())):
        raise invalid(f'"{text}" is no roll', "write the number of dice and their sides, like 2d6")
    return f"{found[1] or 1}d{found[2]}"


class Scenario(Model):
    format: int = 1
    title: Name
    version: Name = "1.0"
    description: str = ""
    credits: Many[str] = ()
    licence: str = ""
    """The terms on which others may use it, such as `CC-BY-4.0`."""
    map: BoardMap
    """The name or path of a map, or the map itself."""
    imported: Imported | None = None
    """Written by `scengen import`."""
    calendar: Calendar | None = None
    currency: Name = USUAL_CURRENCY
    dice: Annotated[int, Field(ge=2, le=100)] | None = None
    """The sides of the die for battles and raids. By default, 6. Scripts always roll a six-sided one."""
    phases: Annotated[Many[PhaseWord], AfterValidator(_playable)] = ()
    """The order of a turn, if it is not the usual one. Income comes last unless it is listed first."""
    turn_order: Many[PowerName] = ()
    """These powers take their turns first, in this order."""
    standard_units: bool = False
    """Keep the standard units beside those under `units`, which may also change them."""
    units: Keyed[Name, Unit] = Field(min_length=1)
    """By default, the standard ones."""
    powers: Keyed[Name, Power] = Field(min_length=1)
    """In turn order."""
    rules: Rules = Field(default_factory=Rules)
    setup: Keyed[SpaceName, Start] = Field(default_factory=dict)
    terrain: Keyed[Name, Terrain] = Field(default_factory=dict)
    borders: Keyed[Name, BorderKind] = Field(default_factory=dict)
    """Kinds of border."""
    railways: Keyed[Name, Line] = Field(default_factory=dict)
    """The stations of each line, from 3 to 16 neighbours in a row. A ride in the non-combat move is one move."""
    roads: Keyed[Name, Road] = Field(default_factory=dict)
    """On a grid: kinds of road and railway."""
    order_of_battle: Keyed[PowerName, Keyed[Name, Formation]] = Field(default_factory=dict)
    """On a grid or a bare table: each power's named counters."""
    setups: Keyed[Name, Keyed[PowerName, Keyed[Name, SpaceName]]] = Field(default_factory=dict)
    """Further set-ups: by title and power, the hex of each named counter that starts on the board."""
    referee: bool = True
    """Otherwise the module is a bare table of a board, counters, decks, dice and charts, and checks nothing."""
    sequence: Annotated[Many[Name], Field(max_length=30)] = ()
    """The phases of a turn at a bare table."""
    charts: Keyed[Name, Annotated[Many[Many[str]], Field(min_length=2)]] = Field(default_factory=dict)
    """Tables for players to read. Each is a list of rows, of which the first is the headings."""
    rolls: Annotated[Many[Annotated[str, AfterValidator(_roll)]], Field(max_length=8)] = ()
    """Buttons for VASSAL's toolbar, such as `2d6`."""
    resources: Keyed[Name, Resource] = Field(default_factory=dict)
    counters: Keyed[Name, Track] = Field(default_factory=dict)
    options: Keyed[Name, Option] = Field(default_factory=dict)
    regions: Keyed[Name, Many[SpaceName]] = Field(default_factory=dict)
    """Names for lists of spaces, beside the map's own."""
    conditions: Keyed[Name, Condition] = Field(default_factory=dict)
    """Names for conditions. Each may use those above it."""
    events_of: Name | None = None
    """A bundled scenario whose events this one has too. An entry of the same name under `events` replaces the keys
    that it gives, and `null` drops the event."""
    events: Keyed[Name, Event] = Field(default_factory=dict)
    standing: Keyed[Name, StandingRule] = Field(default_factory=dict)
    decks: Keyed[Name, Deck] = Field(default_factory=dict)
    clauses: Keyed[Name, WrittenClause] = Field(default_factory=dict)
    """Rules given as text, by id."""
    clause_ids: Keyed[Name, Name] = Field(default_factory=dict)
    """Ids of your own for clauses that scengen names, to match a rule set's numbering."""
    ours: Keyed[Name, str] = Field(default_factory=dict)
    """By clause id: what you had to choose, because the rule set that you follow is silent."""
    renamed: Renamed = Field(default_factory=Renamed)
    bindings: Keyed[Name, Many[str]] = Field(default_factory=dict)
    """What each `$role` in a shared variant stands for here. An unbound role stands for its own name."""
    triplea: TripleAGame | None = None
    vassal: VassalPart | None = None
