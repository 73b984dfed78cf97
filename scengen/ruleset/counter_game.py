"""The rules of a game of counters or blocks. They stand in place of the ordinary game's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from scengen.ruleset.abilities import Figures
from scengen.ruleset.conditions import Condition
from scengen.ruleset.declarations import Phase
from scengen.ruleset.node import Node

PHASE_NAMES = {
    Phase.PURCHASE: "Production",
    Phase.COMBAT_MOVE: "Movement",
    Phase.BATTLES: "Combat",
    Phase.INCOME: "Income",
}


@dataclass(frozen=True)
class Troop(Node):
    """What a kind of unit has as a counter or block."""

    steps: int
    reduced: Figures | None
    """Its figures once it has lost a step."""
    step_cost: int | None
    """With this, a new one has a single step."""
    command: int
    """Its range in hexes, if it is a headquarters."""
    air_strike: bool
    exerts_zone: bool
    symbol: str | None = field(compare=False)
    echelon: str = field(compare=False)


@dataclass(frozen=True)
class Formation(Node):
    """One named counter."""

    name: str
    power: str
    unit: str
    steps: int
    space: str | None
    """Where it starts, or arrives."""
    arrives: int | None
    """The round, for a reinforcement."""
    echelon: str = field(compare=False)

    @property
    def key(self) -> str:
        return f"{self.power}: {self.name}"


@dataclass(frozen=True)
class Road(Node):
    """A move along it costs only this, whatever the terrain and the hexside."""

    clause: str
    name: str
    lines: tuple[tuple[str, ...], ...]
    cost: Fraction
    is_railway: bool = field(compare=False)


@dataclass(frozen=True)
class Zones(Node):
    """A unit stops on entering a hex next to an enemy."""

    zone_to_zone: bool


@dataclass(frozen=True)
class Command(Node):
    for_every_move: bool
    """Otherwise only attacks need it."""
    activation: bool
    """A headquarters commands only in a turn in which it has spent a step."""


@dataclass(frozen=True)
class Supply(Node):
    sources: Mapping[str, tuple[str, ...]]
    reach: int | None
    by_sea: bool
    attrition: bool


@dataclass(frozen=True)
class StepDice(Node):
    """Attackers enter the hex. Once a turn, each step rolls a die, the defender's first."""


@dataclass(frozen=True)
class OddsTable(Node):
    """Attackers stand next to the hex."""

    columns: tuple[tuple[int, int], ...]
    """From the worst odds to the best."""
    rows: tuple[tuple[str, ...], ...]
    """For each face of the die."""
    results: Mapping[str, str]

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(f"{attack}:{defence}" for attack, defence in self.columns)


@dataclass(frozen=True)
class SeaMoves(Node):
    cost: int
    landing_range: int


@dataclass(frozen=True)
class Country(Node):
    capital: str
    land: tuple[str, ...]


@dataclass(frozen=True)
class StepLimit(Node):
    power: str
    units: tuple[str, ...]
    steps: int
    until: Condition


@dataclass(frozen=True)
class Strike(Node):
    """A weapon that is counted on a track, and hits a hex from afar."""

    clause: str
    name: str
    powers: tuple[str, ...]
    counter: str
    bases: tuple[str, ...]
    reach: int
    dice: int
    strength: int
    ruins: bool


@dataclass(frozen=True)
class CounterGame(Node):
    is_refereed: bool
    """Otherwise it is a bare table, and the players keep all the rules."""
    troops: Mapping[str, Troop]
    sequence: tuple[str, ...] = ()
    """The phases of a bare table."""
    formations: Mapping[str, Formation] = field(default_factory=dict)
    """By key."""
    setups: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Further set-ups: the hex of each formation that takes part."""
    roads: tuple[Road, ...] = ()
    is_hidden: bool = False
    zones: Zones | None = None
    command: Command | None = None
    supply: Supply | None = None
    combat: StepDice | OddsTable | None = None
    sea_moves: SeaMoves | None = None
    countries: Mapping[str, Country] = field(default_factory=dict)
    """Neutrals that surrender when their capital falls."""
    step_limits: tuple[StepLimit, ...] = ()
    strikes: tuple[Strike, ...] = ()

    def least_steps(self, unit: str) -> int:
        """A headquarters that has spent its steps stays in play."""
        return 0 if self.troops[unit].command and self.command and self.command.activation else 1
