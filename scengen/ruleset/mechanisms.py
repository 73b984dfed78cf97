"""Rules that an engine may have built in. Each keeps its name, since scripts would carry it worse."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from scengen.ruleset.buildings import AirBases, Factories, NavalBases
from scengen.ruleset.conditions import Condition
from scengen.ruleset.ground import BorderKind, KamikazeZones, Railways, Stacking, Terrain
from scengen.ruleset.node import Node
from scengen.ruleset.options import Bids, LowLuck, OptionalRule
from scengen.ruleset.passed import ForTripleA, ForVassal
from scengen.ruleset.realms import RealmRule
from scengen.ruleset.tallies import Resource, Track
from scengen.ruleset.wording import uncapitalised


class Ordinary(StrEnum):
    """The rules of the ordinary game that belong to no unit. Each value is the id of its clause."""

    INCOME = "ordinary.income"
    PURCHASES = "ordinary.purchases"
    MOVEMENT = "ordinary.movement"
    LANDING = "ordinary.landing"
    CANALS = "ordinary.canals"
    BATTLE = "ordinary.battle"
    CONQUEST = "ordinary.conquest"
    CAPITALS = "ordinary.capitals"


@dataclass(frozen=True)
class Collection(Node):
    """In its income phase, a power collects the value of what it holds."""

    clause: str


@dataclass(frozen=True)
class Peace(Node):
    """Powers of different sides start at peace."""


@dataclass(frozen=True)
class MassedGuns(Node):
    """Every anti-aircraft gun in a territory fires, and not only one."""


@dataclass(frozen=True)
class OwnPhases(Node):
    """The game's `phases` are in an order of the designer's."""


@dataclass(frozen=True)
class Together(Node):
    """Powers that go through each phase together, and whose units attack as one."""

    groups: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class ShortBattles(Node):
    """A battle stops after so many rounds. Both sides stay, and fight on in the turn of either."""

    rounds: int


@dataclass(frozen=True)
class VictoryPoints(Node):
    points: Mapping[str, int]
    """By territory."""


@dataclass(frozen=True)
class IndividualWinner(Node):
    leads: Mapping[str, Condition]
    """For each power, whether it is the winner once its side has won."""


@dataclass(frozen=True)
class Minors(Node):
    """Small nations whose land and units one power commands. Their units gain nothing from research."""

    controller: str
    nations: Mapping[str, tuple[str, ...]]
    """The land of each."""
    name: str
    colour: str

    @property
    def land(self) -> dict[str, str]:
        """The nation of each territory."""
        return {territory: nation for nation, land in self.nations.items() for territory in land}


@dataclass(frozen=True)
class Convoys(Node):
    """Sea zones that pay their first owner while no enemy warship has taken them."""

    zones: tuple[str, ...]


@dataclass(frozen=True)
class Improvement(Node):
    attack: int
    defence: int
    move: int
    dice: int
    evades_guns: bool


@dataclass(frozen=True)
class Advance(Node):
    clause: str
    title: str
    units: Mapping[str, Improvement]
    unlocks: tuple[str, ...]
    discount: int
    needs: tuple[str, ...] = ()
    """No roll or lot gives it to a power that lacks one of these."""
    by_hand: str = ""
    """A further effect, which only an imported game's own engine knows."""

    @property
    def in_a_sentence(self) -> str:
        return uncapitalised(self.title)


@dataclass(frozen=True)
class Research(Node):
    roll_cost: int
    advances: Mapping[str, Advance]


@dataclass(frozen=True)
class Neutrals(Node):
    """What engines must know of neutral land. How armed neutrals take sides comes as events."""

    closed: bool
    fee: int
    armed_land: tuple[str, ...]
    barred_units: tuple[str, ...]
    """They may not be placed on that land."""
    joins_at_once: bool
    overflight_attacks: bool


@dataclass(frozen=True)
class MineWork(Node):
    by: tuple[str, ...]
    cost: int


@dataclass(frozen=True)
class Mines(Node):
    sinks_on: int
    endangered: tuple[str, ...]
    """The ships that roll."""
    charts: bool
    laying: MineWork | None
    sweeping: MineWork | None


class Fact(StrEnum):
    """Something that a game's data already says."""

    UNIT_COSTS = "unit-costs"
    COMPOSITIONS = "compositions"
    CAPACITIES = "capacities"
    """What transports and carriers hold."""
    WRAPPING = "wrapping"
    SHARED_LAND = "shared-land"
    """Allies never block each other's moves."""
    TECHNOLOGIES = "technologies"
    """The advances that powers start with."""
    EXCLUSIONS = "exclusions"
    """The variants that cannot be used with this game."""


@dataclass(frozen=True)
class Written(Node):
    """A rule that is given as text. One that only describes the game's data holds because the data does."""

    clause: str
    fact: Fact | None
    describes_setup: bool
    seats: tuple[str, ...]
    seats_of: str | None = None
    """The power that those who sit there play."""


Mechanism: TypeAlias = (
    Ordinary
    | Collection
    | Peace
    | MassedGuns
    | IndividualWinner
    | Minors
    | Convoys
    | AirBases
    | Factories
    | NavalBases
    | Research
    | Neutrals
    | Mines
    | Written
    | OwnPhases
    | Together
    | ShortBattles
    | VictoryPoints
    | Terrain
    | BorderKind
    | Railways
    | Stacking
    | KamikazeZones
    | Resource
    | Track
    | OptionalRule
    | LowLuck
    | Bids
    | ForTripleA
    | ForVassal
    | RealmRule
)


def starting_with(kinds: tuple[type[Mechanism], ...], mechanisms: Iterable[Mechanism]) -> list[Mechanism]:
    """Those of these kinds first, for a back end in which some build on others."""
    return sorted(mechanisms, key=lambda each: kinds.index(type(each)) if type(each) in kinds else len(kinds))
