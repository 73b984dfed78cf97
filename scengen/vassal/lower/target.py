"""A VASSAL module while rules are being put into it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from scengen.board import Layout
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import Becomes
from scengen.ruleset.clauses import Statements
from scengen.ruleset.mechanisms import Minors
from scengen.vassal.language.expressions import ALWAYS, Expression, Lookup, Tally, Value, listing, sentence
from scengen.vassal.language.program import Program
from scengen.vassal.language.steps import Call, Set, Step, Steps, flattened, say, when, without
from scengen.vassal.language.text import identifier
from scengen.vassal.lower.state import FAULT, NOBODY

# A piece's saved text grows with the square of its traits.
_STEPS_IN_A_ROUTINE = 12
REFUSE = when(FAULT.differs(""), say("~Refused: {}", FAULT))


class Hook(Enum):
    """Where a rule family adds steps to the ordinary game. Each is a routine."""

    STRENGTH = auto()
    PRICE = auto()
    ALLOWANCE = auto()
    CHECK_MOVE = auto()
    CHECK_REACTION = auto()
    """A unit moves out of its turn."""
    MOVED = auto()
    ARRIVED = auto()
    """A unit that has moved stands in its new place."""
    SETTLE = auto()
    """The units in a space have changed."""
    TAKING = auto()
    """A territory is about to go to `TAKER`."""
    TAKEN = auto()
    CHECK_PURCHASE = auto()
    PURCHASED = auto()
    """A new unit has been placed."""
    AFFORD = auto()
    PAID = auto()
    REFUNDED = auto()
    AIM_GUNS = auto()
    COLLECT = auto()
    COLLECTED = auto()
    ROUND_START = auto()
    TURN_START = auto()
    UPKEEP = auto()
    STANDING = auto()
    """Standing rules are tested: as a turn starts, and again when its power takes an offer."""
    PHASE_START = auto()
    PHASE_END = auto()
    AFTER_COMBAT_MOVE = auto()
    BATTLE_OPENS = auto()
    TURN_END = auto()
    ROUND_END = auto()
    EXPIRE = auto()

    @property
    def routine(self) -> str:
        return f"on_{self.name.lower()}"


@dataclass(frozen=True)
class Order:
    """A menu item, which runs a routine with its argument in `CHOICE`."""

    label: str
    routine: str
    argument: str = "none"
    group: str = ""
    shown_if: Expression = ALWAYS
    shortcut: str = ""


@dataclass(frozen=True)
class Force:
    unit: str
    power: str | None
    is_minor: bool = False

    @property
    def id(self) -> str:
        return (
            f"{identifier(self.power) if self.power else NOBODY}_{int(self.is_minor)}_{identifier(self.unit)}"
        )


@dataclass(frozen=True)
class Marker:
    """A piece that shows a building or a minefield. The state is in the tables; this only follows it."""

    id: str
    name: str
    picture: str
    colour: str | None = None
    is_at_sea: bool = False


@dataclass(frozen=True)
class Placed:
    marker: str
    space: str
    tag: str
    point: tuple[int, int] | None = None


@dataclass
class Menus:
    land: list[Order] = field(default_factory=list)
    sea: list[Order] = field(default_factory=list)
    by_space: dict[str, list[Order]] = field(default_factory=lambda: defaultdict(list))
    by_unit: dict[str, list[Order]] = field(default_factory=lambda: defaultdict(list))
    power: list[Order] = field(default_factory=list)
    by_power: dict[str, list[Order]] = field(default_factory=lambda: defaultdict(list))
    settings: list[Order] = field(default_factory=list)
    options: list[Order] = field(default_factory=list)
    taking: list[Order] = field(default_factory=list)
    battle: list[Order] = field(default_factory=list)
    toolbar: list[tuple[Order, str]] = field(default_factory=list)
    """With the name of an icon."""


class Target(Statements):
    def __init__(self, game: Ruleset, layout: Layout) -> None:
        self.game = game
        self.layout = layout
        self.routines: dict[str, tuple[Step, ...]] = {}
        self.properties: dict[str, str | int] = {}
        self.tables: dict[str, dict[str, str | int]] = defaultdict(dict)
        """Each table's entries, by the names of their properties."""
        self.fixed: dict[str, str | int] = {}
        """Entries that never change, in tables where others do."""
        self.hooks: dict[Hook, list[Steps]] = {hook: [] for hook in Hook}
        self._labels: Counter[str] = Counter()
        self.menus = Menus()
        self.markers: dict[str, Marker] = {}
        self.placed: list[Placed] = []
        self.idle_switches: dict[str, list[Expression]] = defaultdict(list)
        super().__init__()
        minors = game.mechanism(Minors)
        self.forces = [Force(unit, power) for power in game.powers for unit in game.units_of(power)]
        self.forces += [Force(unit, minors.controller, True) for unit in game.units] if minors else []
        self.forces += dict.fromkeys(Force(stack.unit, None) for stack in game.stacks if stack.power is None)
        for force in () if game.counter_game else self.forces:
            step = game.units[force.unit].ability(Becomes)
            if step and (weaker := replace(force, unit=step.unit)) not in self.forces:
                self.forces.append(weaker)

    def define(self, name: str, *steps: Steps) -> Call:
        flat = flattened(steps)
        if len(flat) > _STEPS_IN_A_ROUTINE:
            starts = range(0, len(flat), _STEPS_IN_A_ROUTINE)
            parts = [
                self.define(self.unused(f"{name}_part"), flat[at : at + _STEPS_IN_A_ROUTINE]) for at in starts
            ]
            return self.define(name, parts)
        self.routines[name] = flat
        return Call(name)

    def unused(self, label: str) -> str:
        """A name for a routine or variable that depends only on how many have had this label."""
        self._labels[label] += 1
        return f"{label}{self._labels[label]}"

    def spare(self, name: str) -> str:
        """For a routine that is called after something of the designer's, and so may meet one of ours."""
        return self.unused(name) if name in self.routines else name

    def hook(self, hook: Hook, *steps: Steps) -> None:
        self.hooks[hook].append(steps)

    def drop_idle_calls(self) -> None:
        """Every call searches all routines, so none is made to a hook that this game does not use."""
        idle = {Call(name) for name, steps in self.routines.items() if not steps}
        self.routines = {name: without(steps, idle) for name, steps in self.routines.items()}

    def names_in_use(self) -> set[str]:
        """The properties that its routines and tables have."""
        program = Program("", lambda _: "")
        for name, steps in self.routines.items():
            program.on(name, steps)
        entries = (name for table in self.tables.values() for name in table)
        return {*(variable.code for variable in program.variables), *self.properties, *entries}

    def fill(self, table: Lookup, entries: Mapping[str, str | int]) -> None:
        """Adds entries to a table, by their ids."""
        if isinstance(table, Tally):
            more = listing(key for key, number in entries.items() for _ in range(int(number)))
            self.properties[table.name] = f"{self.properties.get(table.name, '')}{more}"
        else:
            self.tables[table.name] |= {
                f"{table.name}_{key}": value for key, value in entries.items() if value != table.default
            }


def run(hook: Hook) -> Call:
    return Call(hook.routine)


def ids(names: Iterable[str]) -> list[str]:
    return [identifier(name) for name in names]


def fault(condition: Expression, template: str, *values: Value) -> Steps:
    """The first fault found stands."""
    return when(FAULT.equals("") & condition, Set(FAULT, sentence(template, *values)))


def if_no_fault(*steps: Steps) -> Steps:
    return when(FAULT.equals(""), steps)
