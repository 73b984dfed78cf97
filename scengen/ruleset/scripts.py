"""Scripts: events that happen, standing rules that hold while a condition does, and cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from scengen.ruleset.actions import Action, Maybe, Place, Win, every_action
from scengen.ruleset.conditions import Condition
from scengen.ruleset.declarations import Phase
from scengen.ruleset.modifiers import Modifier
from scengen.ruleset.node import Node


class Moment(StrEnum):
    ROUND_START = "round-start"
    TURN_START = "turn-start"
    BEFORE_PURCHASE = "before-purchase"
    AFTER_PURCHASE = "after-purchase"
    BEFORE_COMBAT_MOVE = "before-combat-move"
    AFTER_COMBAT_MOVE = "after-combat-move"
    BEFORE_BATTLES = "before-battles"
    AFTER_BATTLES = "after-battles"
    BEFORE_NON_COMBAT_MOVE = "before-non-combat-move"
    AFTER_NON_COMBAT_MOVE = "after-non-combat-move"
    BEFORE_PLACEMENT = "before-placement"
    AFTER_PLACEMENT = "after-placement"
    TURN_END = "turn-end"
    ROUND_END = "round-end"

    @property
    def is_in_a_turn(self) -> bool:
        return self not in (Moment.ROUND_START, Moment.ROUND_END)

    @property
    def phase(self) -> Phase | None:
        """The one that it comes just before, or just after."""
        return Phase.__members__.get(self.name.partition("_")[2])

    @property
    def is_before(self) -> bool:
        return self.startswith("before")


@dataclass(frozen=True)
class Words(Node):
    """What players read of a script."""

    title: str
    flavour: str
    rule: str
    """All of it: when, if what, and with what result."""
    result: str
    """Only what its actions do."""
    outcome: str
    """That, after the roll that it needs."""
    ours: str
    picture: str | None
    history: str
    facts: tuple[tuple[str, str], ...]
    """An event's rule in parts, each with a label."""


@dataclass(frozen=True)
class Script(Node):
    clause: str = field(compare=False)
    """The clause that it and every node inside it belong to."""
    words: Words = field(compare=False)
    differs: str
    """How it falls short of the rule that it stands for. No engine is then said to enforce that rule."""


@dataclass(frozen=True)
class DieModifier(Node):
    amount: int
    condition: Condition


@dataclass(frozen=True)
class Offer(Node):
    """The powers of an event's `turns` may bring it about, once at the start of each of those."""

    cost: int
    group: str | None
    """Of the offers of one group, a power may take only one in a turn."""
    also_costs: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Event(Script):
    """The events of one moment are all tested first, and then act in order."""

    when: Moment
    turns: tuple[str, ...]
    """Whose turns, for a moment within one. Empty is every power's."""
    offer: Offer | None
    condition: Condition
    roll: int
    """The highest face on which it happens."""
    die_modifiers: tuple[DieModifier, ...]
    actions: tuple[Action, ...]
    times: int | None
    """How often it can happen. None is without end."""
    silent: bool
    is_derived: bool = False
    """A rule family made it. It is part of that family's clause, and has none of its own."""

    def comes_in_turn_of(self, power: str | None) -> bool:
        return not self.turns or power in self.turns

    @property
    def wins(self) -> bool:
        return any(isinstance(action, Win) for action in self.actions)

    def conditions(self) -> Iterator[Condition]:
        """All that it asks, for its die and its actions too."""
        yield self.condition
        yield from (each.condition for each in self.die_modifiers)
        yield from inner_conditions(self.actions)


@dataclass(frozen=True)
class StandingRule(Script):
    """Its condition is tested at the start of each power's turn."""

    condition: Condition
    modifiers: tuple[Modifier, ...]
    is_derived: bool = False


@dataclass(frozen=True)
class Card(Script):
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class CardDeck(Node):
    """One card is drawn in each round, after its opening events. None comes twice until all have come."""

    cards: Mapping[str, Card]
    colour: str | None = field(compare=False)
    is_held: bool = False
    """Instead, powers draw its cards into their hands, and play them when they wish."""

    @property
    def places_units(self) -> bool:
        return any(
            isinstance(each, Place) for card in self.cards.values() for each in every_action(card.actions)
        )


def inner_conditions(actions: tuple[Action, ...]) -> Iterator[Condition]:
    return (each.condition for each in every_action(actions) if isinstance(each, Maybe))
