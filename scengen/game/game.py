"""The questions that checks and exporters ask of a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scengen.diagnostics import loose
from scengen.game.naming import slug
from scengen.graph import MapGraph
from scengen.loader.sources import Sources
from scengen.loader.variants import Variant
from scengen.model.board_map import BoardMap
from scengen.model.families import Rules
from scengen.model.scenario import Power, Scenario, Start
from scengen.model.selectors import Places, Powers
from scengen.model.units import Domain, Unit

_PALETTE = ("#7f8fa6", "#c2705f", "#d9b66f", "#7f9a5e", "#a583b0", "#d9925a", "#5fa3a0", "#b08a66", "#d08ba0")


@dataclass(frozen=True)
class Stack:
    """Units of one kind and one owner in one space, at the start of the game."""

    space: str
    unit: str
    count: int
    power: str | None
    """Who commands them: for a minor nation's units its controller, for a neutral's `None`."""
    minor: str | None = None


@dataclass(frozen=True, eq=False)
class Game:
    """Every name in it is spelt as it was declared."""

    scenario: Scenario
    sources: Sources

    @property
    def name(self) -> str:
        """Safe as a file name, and different for each combination of variants."""
        return "+".join(slug(name) for name in (self.sources.name, *(each.name for each in self.variants)))

    @property
    def title(self) -> str:
        return " + ".join((self.scenario.title, *(variant.title for variant in self.variants)))

    @property
    def variants(self) -> list[Variant]:
        return self.sources.variants

    @property
    def map(self) -> BoardMap:
        return self.scenario.map

    @property
    def map_folder(self) -> Path:
        return self.sources.map_folder

    @property
    def rules(self) -> Rules:
        return self.scenario.rules

    @property
    def units(self) -> dict[str, Unit]:
        return self.scenario.units

    @cached_property
    def powers(self) -> dict[str, Power]:
        """In turn order."""
        return dict(sorted(self.scenario.powers.items(), key=lambda entry: entry[1].plays_last))

    @property
    def is_imported(self) -> bool:
        """It began as a TripleA game, whose own rules stand in place of the ordinary ones."""
        return self.scenario.imported is not None

    @property
    def dice_sides(self) -> int:
        return self.scenario.imported.dice_sides if self.scenario.imported else 6

    @cached_property
    def turn_order(self) -> list[str]:
        """The powers that take turns: all, but for an imported game's bystanders."""
        idle = self.scenario.imported.without_turn if self.scenario.imported else ()
        return [power for power in self.powers if power not in idle]

    def price(self, power: str, unit: str) -> int | None:
        """What a power pays for a unit, before any advance or script; `None` if it cannot buy one."""
        kind = self.units[unit]
        if power not in self.turn_order or (kind.bought_by and power not in self.powers_in(kind.bought_by)):
            return None
        return kind.prices.get(power, kind.cost)

    def units_of(self, power: str | None) -> list[str]:
        """The kinds of unit that a power may come to have; `None` is the neutrals."""
        if not self.is_imported:
            return list(self.units)
        placed = {stack.unit for stack in self.stacks if stack.power == power}
        return [unit for unit in self.units if unit in placed or (power and self.price(power, unit))]

    @cached_property
    def graph(self) -> MapGraph:
        closed = self.rules.neutrals is not None and self.rules.neutrals.closed
        return MapGraph(self.map, frozenset(self.neutral_land) if closed else ())

    @cached_property
    def sides(self) -> dict[str, list[str]]:
        """The powers of each side, in turn order."""
        spellings: dict[str, str] = {}
        sides: dict[str, list[str]] = {}
        for name, power in self.powers.items():
            sides.setdefault(spellings.setdefault(loose(power.side), power.side), []).append(name)
        return sides

    def side_of(self, power: str) -> str:
        return next(side for side, members in self.sides.items() if power in members)

    def allies(self, power: str) -> list[str]:
        """The powers of its side, itself included."""
        return self.sides[self.side_of(power)]

    def enemies(self, power: str) -> list[str]:
        allies = self.allies(power)
        return [other for other in self.powers if other not in allies]

    def adjective(self, power: str) -> str:
        return self.powers[power].adjective or power

    def colour(self, power: str) -> str:
        """As `#rrggbb`."""
        return self.powers[power].colour or _PALETTE[list(self.powers).index(power) % len(_PALETTE)]

    def roundel(self, power: str) -> tuple[str, ...]:
        return self.powers[power].roundel or (self.colour(power), "#f4efe2", self.colour(power))

    def start_of(self, space: str) -> Start:
        return self.scenario.setup.get(space) or self._empty_start

    def owner(self, space: str) -> str | None:
        """Who holds a territory, or collects from a convoy zone, at the start."""
        if self.rules.convoys and space in self.rules.convoys.zones:
            return self.rules.convoys.zones[space].owner
        return self.start_of(space).owner

    def value(self, space: str) -> int:
        """The income from a territory or a convoy zone."""
        if self.rules.convoys and space in self.rules.convoys.zones:
            return self.rules.convoys.zones[space].value
        return self.start_of(space).income

    def income(self, power: str) -> int:
        """What it collects from its starting territories and convoy zones."""
        return sum(self.value(space) for space in self.map.spaces if self.owner(space) == power)

    @cached_property
    def neutral_land(self) -> list[str]:
        return [t for t in self.map.territories if self.map.is_passable(t) and self.owner(t) is None]

    def neutral_land_in(self, places: Places) -> list[str]:
        return [space for space in self.spaces_in(places) if space in self.neutral_land]

    @cached_property
    def capitals(self) -> dict[str, str]:
        """The power whose capital each of these territories is."""
        return {power.capital: name for name, power in self.powers.items() if power.capital}

    @cached_property
    def minor_land(self) -> dict[str, str]:
        """The minor nation that each of these territories belongs to."""
        nations = self.rules.minors.nations if self.rules.minors else {}
        return {territory: nation for nation, land in nations.items() for territory in self.expand(land)}

    @cached_property
    def stacks(self) -> list[Stack]:
        """Every starting unit. Factories and bases are not units: see `start_of`."""
        minors = self.rules.minors
        stacks = []
        for space, start in self.scenario.setup.items():
            for force, units in ((start.owner, start.units), *start.forces.items()):
                power, minor = (
                    (minors.controller, force) if minors and force in minors.nations else (force, None)
                )
                stacks += [Stack(space, unit, count, power, minor) for unit, count in units.items() if count]
        return stacks + self._garrisons()

    def _garrisons(self) -> list[Stack]:
        unit = self.rules.neutrals.garrison if self.rules.neutrals else None
        lacking = {t: self.value(t) - sum(self.start_of(t).units.values()) for t in self.neutral_land}
        return [
            Stack(territory, unit, count, None) for territory, count in lacking.items() if unit and count > 0
        ]

    def starting_relation(self, power: str, other: str) -> str:
        if other in self.allies(power):
            return "alliance"
        return "peace" if self.rules.diplomacy is not None else "war"

    def pairs(self, first: Powers, second: Powers) -> list[tuple[str, str]]:
        """Each power of the first with each other one of the second."""
        return [
            (one, other) for one in self.powers_in(first) for other in self.powers_in(second) if one != other
        ]

    def stacks_in(self, space: str) -> list[Stack]:
        return self._stacks_by_space.get(space, [])

    def closed_canals(self, power: str) -> list[str]:
        """The canals and straits that its ships cannot pass at the start."""
        allies = self.allies(power)
        return [
            name
            for name, canal in self.map.canals.items()
            if any(self.owner(territory) not in allies for territory in canal.controlled_by)
        ]

    def expand(self, names: Iterable[str]) -> list[str]:
        """The spaces that some spaces and regions stand for, each once."""
        return list(dict.fromkeys(space for name in names for space in self.map.regions.get(name, (name,))))

    def spaces_in(self, places: Places) -> list[str]:
        """Every space that they can be. If `places.changes_in_play`, the engine narrows these down."""
        spaces = self.expand(places.named) if places.named else list(self.map.spaces)
        if places.kind == "sea":
            spaces = [space for space in spaces if self.map.is_sea(space)]
        if places.kind == "land" or places.original_land_of or places.held_by or places.next_to_land_of:
            spaces = [space for space in spaces if not self.map.is_sea(space)]
        if places.changes_in_play:
            spaces = [space for space in spaces if self.map.is_passable(space)]
        if places.original_land_of:
            spaces = [space for space in spaces if self.owner(space) == places.original_land_of]
        return spaces

    def units_in(self, names: Iterable[str] = (), domain: Domain | None = None) -> list[str]:
        """The named units, or else all, of one element if that is given."""
        return [name for name in list(names) or self.units if domain in (None, self.units[name].domain)]

    def listed_id(self, clause_id: str) -> str:
        """The id that users see for a clause."""
        return self.scenario.clause_ids.get(clause_id, clause_id)

    def powers_in(self, who: Powers) -> list[str]:
        """In turn order."""
        chosen = self._members(who.named) if who.named else set(self.powers)
        if who.enemies_of is not None:
            chosen &= set(self.enemies(who.enemies_of))
        chosen -= self._members(who.all_but)
        return [power for power in self.powers if power in chosen]

    def date_of(self, round_number: int) -> str:
        calendar = self.scenario.calendar
        return calendar.date_of(round_number) if calendar else f"round {round_number}"

    def _members(self, names: Iterable[str]) -> set[str]:
        return {power for name in names for power in ([name] if name in self.powers else self.sides[name])}

    @cached_property
    def _empty_start(self) -> Start:
        return Start()

    @cached_property
    def _stacks_by_space(self) -> dict[str, list[Stack]]:
        by_space: dict[str, list[Stack]] = {}
        for stack in self.stacks:
            by_space.setdefault(stack.space, []).append(stack)
        return by_space
