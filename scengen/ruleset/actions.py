"""What a script can make happen.

A script's actions are carried out in order. The conditions inside them see the game as it was when their moment
began, but each action finds its places and powers as earlier ones have left them.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from scengen.ruleset.conditions import Condition, Relation
from scengen.ruleset.geography import Geography
from scengen.ruleset.modifiers import ByHand, Modifier
from scengen.ruleset.node import Node

SCRIPT_DIE = 6
"""The sides of the die that scripts roll, whichever die the battles use. Low rolls succeed."""
Lasting: TypeAlias = Literal["round", "game"]


@dataclass(frozen=True)
class HolderOf(Node):
    """Whoever holds a territory at that moment. If nobody does, the action is left out."""

    territory: str


Who: TypeAlias = str | HolderOf


@dataclass(frozen=True)
class Where(Node):
    """Those of some spaces that, at that moment, pass each test that is given."""

    spaces: tuple[str, ...]
    held_by: str | None = None
    occupied_by: str | None = None
    next_to_land_of: str | None = None

    @property
    def is_fixed(self) -> bool:
        return not (self.held_by or self.occupied_by or self.next_to_land_of)


@dataclass(frozen=True)
class Place(Node):
    """New units appear in one space, which their owner chooses."""

    units: Mapping[str, int]
    where: Where
    who: Who
    if_fallen: Literal["capital", "attack", "lost"]
    """If there is no such space that is free of the enemy's control."""
    lasts: Lasting
    steps: int | None = None
    """In a game of counters: what each has, if not all."""
    formation: str | None = None
    """The key of the named counter that this brings into play."""


@dataclass(frozen=True)
class Remove(Node):
    """Units leave the game one at a time, the cheapest first unless a player chooses."""

    count: int
    units: tuple[str, ...]
    where: Where
    from_one_place: bool
    who: Who | None
    """Whose. Otherwise those of the enemies of `chosen_by`, and without that anyone's."""
    chosen_by: str | None


@dataclass(frozen=True)
class Give(Node):
    """Territories change hands, with their buildings. Their units stay whose they were."""

    where: Where
    power: str


@dataclass(frozen=True)
class Pay(Node):
    """A treasury gains or loses, but does not go below 0."""

    amount: int
    who: Who


@dataclass(frozen=True)
class Gain(Node):
    """A power's stores of resources gain or lose, but do not go below 0."""

    amounts: Mapping[str, int]
    who: Who


@dataclass(frozen=True)
class Count(Node):
    """A counter moves, but not past its ends."""

    counter: str
    amount: int
    is_relative: bool


@dataclass(frozen=True)
class Build(Node):
    """A factory appears in one territory that the power holds and that has none."""

    size: str
    where: Where
    power: str


@dataclass(frozen=True)
class LayMines(Node):
    where: Where
    power: str


@dataclass(frozen=True)
class Learn(Node):
    advance: str
    power: str


@dataclass(frozen=True)
class Discover(Node):
    """A power gains random advances that it lacks."""

    count: int
    power: str
    must_roll: bool
    """Each comes only one time in six."""


@dataclass(frozen=True)
class CopyAdvance(Node):
    sources: tuple[str, ...]
    power: str
    chosen_by: str


@dataclass(frozen=True)
class PlayBefore(Node):
    """For this round, a power takes its turn just before another."""

    power: str
    before: str


@dataclass(frozen=True)
class Apply(Node):
    """Modifiers hold from now on. Applying them again adds nothing."""

    modifiers: tuple[Modifier, ...]
    lasts: Lasting


@dataclass(frozen=True)
class Option(Node):
    actions: tuple["Action", ...]
    words: str = field(compare=False)


@dataclass(frozen=True)
class Choose(Node):
    """A power picks an option. One that does not gets the first."""

    options: Mapping[str, Option]
    power: str


@dataclass(frozen=True)
class Relate(Node):
    relation: Relation
    pairs: tuple[tuple[str, str], ...]
    kind: str | None = None
    """One of the game's own kinds of that relation."""
    only_from: str | None = None
    """Pairs that are not in this relation, or this kind of one, stay as they are."""


@dataclass(frozen=True)
class Clear(Node):
    """All of a power's units of some kinds leave some spaces, with no choice to make."""

    units: tuple[str, ...]
    spaces: tuple[str, ...]
    power: str


@dataclass(frozen=True)
class Restock(Node):
    """From now on a power buys just these units, at these prices."""

    prices: Mapping[str, int]
    power: str


@dataclass(frozen=True)
class Release(Node):
    """A power is no longer confined."""

    power: str


@dataclass(frozen=True)
class Recruit(Node):
    """These powers, too, recruit in this land."""

    land: tuple[str, ...]
    powers: tuple[str, ...]


@dataclass(frozen=True)
class Join(Node):
    """Land that is still neutral, and has no invader, becomes a power's own as if from the start."""

    land: tuple[str, ...]
    power: str
    with_forces: bool


@dataclass(frozen=True)
class Restore(Node):
    """Land that is still neutral, and has no invader, has its starting units again."""

    land: tuple[str, ...]


@dataclass(frozen=True)
class Maybe(Node):
    """If the condition holds, a die decides between two lists of actions."""

    condition: Condition
    roll: int
    """The highest face that succeeds."""
    actions: tuple["Action", ...]
    otherwise: tuple["Action", ...]


@dataclass(frozen=True)
class Cancel(Node):
    event: str


@dataclass(frozen=True)
class Win(Node):
    side: str
    """Or a power, which wins alone."""


Action: TypeAlias = (
    Place
    | Remove
    | Give
    | Pay
    | Gain
    | Count
    | Build
    | LayMines
    | Learn
    | Discover
    | CopyAdvance
    | PlayBefore
    | Apply
    | Choose
    | Relate
    | Clear
    | Restock
    | Release
    | Recruit
    | Join
    | Restore
    | Maybe
    | Cancel
    | Win
    | ByHand
)


def contested_by(action: Action, board: Geography) -> tuple[str, ...]:
    """Land in which it may leave a power's units on foreign ground. They take it in their next battle phase."""
    spaces = action.where.spaces if isinstance(action, Give | Place) else ()
    return tuple(space for space in spaces if not board.is_sea(space))


def every_action(actions: Iterable[Action]) -> Iterator[Action]:
    """These actions, and all that lie inside them."""
    for action in actions:
        yield action
        if isinstance(action, Choose):
            for option in action.options.values():
                yield from every_action(option.actions)
        elif isinstance(action, Maybe):
            yield from every_action((*action.actions, *action.otherwise))
