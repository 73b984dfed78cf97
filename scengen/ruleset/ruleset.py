"""The whole of a game's rules, and the questions that checks and targets ask of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

from scengen.ruleset.abilities import CapturedAs, Described, DetectsSubmarines, Repairs, Sways, Taken
from scengen.ruleset.actions import Action, Apply, Place, Restock, contested_by, every_action
from scengen.ruleset.buildings import AirBases, Factories, Size
from scengen.ruleset.calendar import Calendar
from scengen.ruleset.clauses import Clause
from scengen.ruleset.conditions import Relation
from scengen.ruleset.counter_game import CounterGame
from scengen.ruleset.declarations import About, Opaque, Phase, Power, Stack, Start, Unit
from scengen.ruleset.geography import Domain, Geography
from scengen.ruleset.graph import MapGraph
from scengen.ruleset.mechanisms import (
    Advance,
    Mechanism,
    Neutrals,
    Peace,
    Research,
    Together,
    VictoryPoints,
    Written,
)
from scengen.ruleset.modifiers import Modifier
from scengen.ruleset.node import Node
from scengen.ruleset.options import LowLuck, OptionalRule
from scengen.ruleset.realms import ConquersFor, HandsOver, Homelands, Recruiting, RelationKind, Relations
from scengen.ruleset.scripts import Card, CardDeck, Event, StandingRule
from scengen.ruleset.tallies import Track

A = TypeVar("A", bound=Described)
M = TypeVar("M", bound=Node)
_EMPTY = Start()
SOLITAIRE = "Solitaire"


@dataclass(frozen=True)
class Ruleset(Node):
    """Every name in it is spelt as it was declared."""

    name: str
    """Safe as a file name, and different for each combination of variants."""
    about: About
    map: Geography
    calendar: Calendar | None
    currency: str
    dice_sides: int
    phases: tuple[Phase, ...]
    units: Mapping[str, Unit]
    powers: Mapping[str, Power]
    """In turn order."""
    turn_order: tuple[str, ...]
    """The powers that take turns: all, but for an imported game's bystanders."""
    prices: Mapping[str, Mapping[str, int]]
    """What each power can buy and pays, before any advance or script."""
    starts: Mapping[str, Start]
    stacks: tuple[Stack, ...]
    event_titles: Mapping[str, str]
    """Declared first, so that one script's words can name another."""
    mechanisms: tuple[Mechanism, ...] = ()
    standing: Mapping[str, StandingRule] = field(default_factory=dict)
    events: Mapping[str, Event] = field(default_factory=dict)
    decks: Mapping[str, CardDeck] = field(default_factory=dict)
    opaque: Opaque | None = None
    counter_game: CounterGame | None = None
    charts: Mapping[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    """Tables for players to read. The first row of each is its headings."""
    dice_buttons: tuple[tuple[int, int], ...] = ()
    """The number of dice and their sides."""
    clauses: tuple[Clause, ...] = ()
    """Every clause in force, those of one section together."""

    # A ruleset is a key in caches, where only the very same one will do.
    __eq__, __hash__ = object.__eq__, object.__hash__

    def having(self, *mechanisms: Mechanism) -> Self:
        return replace(self, mechanisms=(*self.mechanisms, *mechanisms))

    def mechanism(self, kind: type[M]) -> M | None:
        return next((each for each in self.mechanisms if isinstance(each, kind)), None)

    def every(self, kind: type[M]) -> list[M]:
        return [each for each in self.mechanisms if isinstance(each, kind)]

    def required(self, kind: type[M]) -> M:
        """A mechanism that the caller knows the game to have."""
        return next(each for each in self.mechanisms if isinstance(each, kind))

    @property
    def title(self) -> str:
        return " + ".join((self.about.title, *(title for title, _ in self.about.variants)))

    @property
    def is_imported(self) -> bool:
        """It began as an engine's own game, whose rules stand in place of the ordinary ones."""
        return self.opaque is not None

    @property
    def counters(self) -> CounterGame:
        """For a caller that knows this to be a game of counters."""
        assert self.counter_game is not None
        return self.counter_game

    @property
    def drawn_decks(self) -> dict[str, CardDeck]:
        """Those from which a card is drawn, and acts, in each round."""
        return {name: deck for name, deck in self.decks.items() if not deck.is_held}

    def seats(self, power: str) -> tuple[str, ...]:
        """The places at the table from which a power's secrets may be seen."""
        shared = (seat for each in self.every(Written) if each.seats_of == power for seat in each.seats)
        return tuple(dict.fromkeys((power, self.side_of(power), *shared, SOLITAIRE)))

    @property
    def new_units_move(self) -> bool:
        return self.phases.index(Phase.PLACEMENT) < self.phases.index(Phase.NON_COMBAT_MOVE)

    def date_of(self, round_number: int) -> str:
        return self.calendar.date_of(round_number) if self.calendar else f"round {round_number}"

    # Powers

    @cached_property
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        """The powers of each side, in turn order."""
        return {
            power.side: tuple(name for name, other in self.powers.items() if other.side == power.side)
            for power in self.powers.values()
        }

    def side_of(self, power: str) -> str:
        return self.powers[power].side

    def allies(self, power: str) -> tuple[str, ...]:
        """The powers of its side, itself included."""
        return self.sides[self.side_of(power)]

    def members(self, name: str) -> tuple[str, ...]:
        """The powers of a side, or a power alone."""
        return self.sides.get(name, (name,))

    @cached_property
    def turns(self) -> tuple[tuple[str, ...], ...]:
        """The powers of each turn of a round. Mostly there is one."""
        together = self.mechanism(Together)
        groups = {power: group for group in (together.groups if together else ()) for power in group}
        return tuple(dict.fromkeys(groups.get(power, (power,)) for power in self.turn_order))

    def enemies(self, power: str) -> tuple[str, ...]:
        return tuple(other for other in self.powers if other not in self.allies(power))

    def starting_relation(self, power: str, other: str) -> Relation:
        if kind := self.starting_kind(power, other):
            return self.relation_kinds[kind].base
        if other in self.allies(power):
            return "alliance"
        return "peace" if self.mechanism(Peace) else "war"

    def starting_kind(self, power: str, other: str) -> str | None:
        relations = self.mechanism(Relations)
        return relations.start.get(frozenset((power, other))) if relations else None

    @cached_property
    def relation_kinds(self) -> Mapping[str, RelationKind]:
        relations = self.mechanism(Relations)
        return relations.kinds if relations else {}

    def colour(self, power: str) -> str:
        return self.powers[power].colour

    @cached_property
    def capitals(self) -> Mapping[str, str]:
        """The power whose capital each of these territories is."""
        return {power.capital: name for name, power in self.powers.items() if power.capital}

    # Units

    def units_in(self, domain: Domain) -> tuple[str, ...]:
        return tuple(name for name, unit in self.units.items() if unit.domain is domain)

    def units_with(self, ability: type[Described]) -> tuple[str, ...]:
        return tuple(name for name, unit in self.units.items() if unit.has(ability))

    def abilities(self, kind: type[A]) -> dict[str, A]:
        """By the units that have one."""
        return {name: ability for name, unit in self.units.items() if (ability := unit.ability(kind))}

    @cached_property
    def mended_at_bases(self) -> frozenset[str]:
        return frozenset(name for each in self.abilities(Repairs).values() for name in each.units)

    @cached_property
    def sways(self) -> Mapping[Sways, tuple[str, ...]]:
        """Each support, and the units that give it."""
        every = dict.fromkeys(each for unit in self.units.values() for each in unit.every(Sways))
        return {each: tuple(n for n, unit in self.units.items() if each in unit.abilities) for each in every}

    @property
    def fates_given(self) -> tuple[str, ...]:
        return self.units_with(Taken)

    @property
    def detectors(self) -> tuple[str, ...]:
        return self.units_with(DetectsSubmarines)

    def units_of(self, power: str | None) -> list[str]:
        """The kinds of unit that a power may come to have; `None` is the neutrals."""
        if not self.is_imported:
            return list(self.units)
        placed = {stack.unit for stack in self.stacks if stack.power == power}
        if power:
            placed |= self.prices[power].keys() | self._changing_hands
            for each in self.actions:
                placed.update(each.units if isinstance(each, Place) and each.who == power else ())
                placed.update(each.prices if isinstance(each, Restock) and each.power == power else ())
        return [unit for unit in self.units if unit in placed]

    @cached_property
    def _changing_hands(self) -> set[str]:
        given = (each.units for each in self.mechanisms if isinstance(each, HandsOver | Recruiting))
        captured = {name for name, unit in self.units.items() if unit.fate == "captured"}
        return captured.union(*given, (each.unit for each in self.abilities(CapturedAs).values()))

    def price(self, power: str, unit: str) -> int | None:
        return self.prices[power].get(unit)

    def buyers(self, unit: str) -> dict[int, list[str]]:
        """The powers that pay each price for a unit. Empty if it is not for sale."""
        by_price: dict[int, list[str]] = {}
        for power, prices in self.prices.items():
            if unit in prices:
                by_price.setdefault(prices[unit], []).append(power)
        return by_price

    @property
    def advances(self) -> Mapping[str, Advance]:
        research = self.mechanism(Research)
        return research.advances if research else {}

    @cached_property
    def tracks(self) -> Mapping[str, Track]:
        return {each.name: each for each in self.every(Track)}

    @cached_property
    def switches(self) -> Mapping[str, bool]:
        """The options that are either on or off, each as it is unless players change it."""
        return {each.name: each.is_on for each in self.mechanisms if isinstance(each, OptionalRule | LowLuck)}

    # The board at the start

    @cached_property
    def graph(self) -> MapGraph:
        return MapGraph(self.map, self.closed_land)

    def start_of(self, space: str) -> Start:
        return self.starts.get(space, _EMPTY)

    def owner(self, space: str) -> str | None:
        """Who holds a territory, or collects from a convoy zone."""
        return self.start_of(space).owner

    def first_owner(self, space: str) -> str | None:
        """The power to which it returns when it is freed."""
        homelands = self.mechanism(Homelands)
        return (homelands.owners.get(space) if homelands else None) or self.owner(space)

    def value(self, space: str) -> int:
        return self.start_of(space).value

    def income(self, power: str) -> int:
        return sum(start.value for start in self.starts.values() if start.owner == power)

    @cached_property
    def land_values(self) -> Mapping[str, int]:
        """The territories that are worth anything."""
        return {land: value for land in self.map.territories if (value := self.value(land))}

    @property
    def scores(self) -> Mapping[str, int]:
        """What each territory counts towards victory: its points, or in a game without any, its value."""
        cities = self.mechanism(VictoryPoints)
        return cities.points if cities else self.land_values

    def sources_of_income(self, power: str) -> Mapping[str, int]:
        """What would pay a power while it held it. A sea zone pays only its first owner."""
        own_seas = (zone for zone in self.map.sea_zones if self.owner(zone) == power)
        return {**self.land_values, **{zone: value for zone in own_seas if (value := self.value(zone))}}

    @cached_property
    def neutral_land(self) -> tuple[str, ...]:
        return tuple(t for t in self.map.territories if self.map.is_passable(t) and self.owner(t) is None)

    @cached_property
    def closed_land(self) -> frozenset[str]:
        """Neutral land that no unit may enter."""
        neutrals = self.mechanism(Neutrals)
        return frozenset(self.neutral_land if neutrals and neutrals.closed else ())

    def buildings_in(self, space: str) -> list[Size]:
        """Its factory and its air base."""
        families: tuple[Factories | AirBases | None, ...] = (
            self.mechanism(Factories),
            self.mechanism(AirBases),
        )
        return [each.sizes[each.standing[space]] for each in families if each and space in each.standing]

    def contested_land(self, actions: Iterable[Action]) -> list[str]:
        """Where these actions, or a gift of units or of a conquest, may leave units on foreign ground."""
        spaces = [land for each in actions for land in contested_by(each, self.map)]
        spaces += [space for each in self.every(HandsOver) for space in each.spaces]
        for rule in self.every(ConquersFor):
            spaces += [space for space, heir in rule.heirs.items() if heir not in self.allies(rule.power)]
        return [space for space in dict.fromkeys(spaces) if not self.map.is_sea(space)]

    def stacks_in(self, space: str) -> list[Stack]:
        return self._stacks_by_space.get(space, [])

    def expand(self, names: Iterable[str]) -> tuple[str, ...]:
        """The spaces that some spaces and regions stand for, each once."""
        return tuple(dict.fromkeys(space for name in names for space in self.map.regions.get(name, (name,))))

    # Scripts

    @cached_property
    def cards(self) -> tuple[tuple[str, Card], ...]:
        return tuple(card for deck in self.decks.values() for card in deck.cards.items())

    def is_card(self, clause: str) -> bool:
        """What all cards share, such as the battles that they start, is a clause of the decks and not of each card."""
        return any(card.clause == clause for _, card in self.cards)

    @cached_property
    def written_scripts(self) -> tuple[tuple[str, StandingRule | Event | Card], ...]:
        """Those that the designer wrote, and no rule family made."""
        timed: list[tuple[str, StandingRule | Event]] = [*self.standing.items(), *self.events.items()]
        return (*((name, script) for name, script in timed if not script.is_derived), *self.cards)

    @cached_property
    def script_titles(self) -> tuple[str, ...]:
        """Of every event, standing rule and card. Two may share one."""
        scripts = (*self.standing.values(), *self.events.values(), *(card for _, card in self.cards))
        return tuple(script.words.title for script in scripts)

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """Every action of every event and card, those inside others included."""
        scripts: list[Event | Card] = [*self.events.values(), *(card for _, card in self.cards)]
        return tuple(action for script in scripts for action in every_action(script.actions))

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        """Every modifier that may come to hold."""
        applied = (each for action in self.actions if isinstance(action, Apply) for each in action.modifiers)
        return (*(each for rule in self.standing.values() for each in rule.modifiers), *applied)

    @cached_property
    def _stacks_by_space(self) -> dict[str, list[Stack]]:
        by_space: dict[str, list[Stack]] = {}
        for stack in self.stacks:
            by_space.setdefault(stack.space, []).append(stack)
        return by_space
