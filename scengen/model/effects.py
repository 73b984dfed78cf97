"""What a script can make happen. Each effect is known by its verb."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from scengen.model.base import Change, Keyed, Many, Model, Name, Positive, Repeats, Word
from scengen.model.conditions import Condition
from scengen.model.dice import DIE_SIDES, Roll
from scengen.model.modifiers import FixedPlaces, Manual, Modifier
from scengen.model.references import AdvanceName, EventName, FactorySizeName, PowerName, SideName, UnitName
from scengen.model.selectors import OnePower, Places, Powers
from scengen.model.units import Domain
from scengen.model.verbs import by_verb, verb

Lasting = Word[Literal["round", "game"]]


class Place(Model):
    """New units appear in one space. Where several fit, their owner chooses."""

    units: Keyed[UnitName, Positive] = Field(alias="place", min_length=1)
    places: Places = Field(alias="in")
    power: OnePower = Field(alias="for")
    if_fallen: Word[Literal["capital", "attack", "lost"]] = "capital"
    """If an enemy holds the territory, they go to their `capital` (and are lost if that has fallen too),
    `attack`, or are `lost`. Ships always appear, and attack any enemy there."""
    lasts: Lasting = "game"
    """With `round`, those that survive leave at the end of the round."""


class Remove(Model):
    """This many units leave the game, or as many as there are. Factories and bases never do."""

    count: Repeats = Field(alias="remove")
    units: Many[UnitName] = ()
    """By default, any."""
    domain: Word[Domain] | None = None
    """Only units of this element."""
    places: Places = Field(default_factory=Places, alias="in")
    from_one_place: bool = False
    power: OnePower | None = Field(default=None, alias="for")
    """Whose units. By default, those of the enemies of `chosen_by`; without that, anyone's."""
    chosen_by: PowerName | None = None
    """Who picks them. By default, their owner."""


class Give(Model):
    """Territories change hands."""

    places: FixedPlaces = Field(alias="give")
    power: PowerName = Field(alias="to")


class Money(Model):
    """A treasury gains or loses, but does not go below 0."""

    amount: Change = Field(alias="money")
    power: OnePower = Field(alias="for")


class Build(Model):
    """A factory appears in one territory that the power holds and that has none. It chooses which."""

    size: FactorySizeName = Field(alias="factory")
    places: Places = Field(alias="in")
    power: PowerName = Field(alias="for")


class LayMines(Model):
    """A minefield appears in one sea zone. Where several fit, its owner chooses."""

    places: Places = Field(alias="mine")
    power: PowerName = Field(alias="for")


class Technology(Model):
    """A power gains an advance."""

    advance: AdvanceName = Field(alias="technology")
    power: PowerName = Field(alias="for")


class Discover(Model):
    """A power gains this many random advances that it lacks."""

    count: Repeats = Field(alias="discover")
    power: PowerName = Field(alias="for")


class ResearchRolls(Model):
    """A power makes this many research rolls for nothing."""

    count: Repeats = Field(alias="research_rolls")
    power: PowerName = Field(alias="for")


class CopyAdvance(Model):
    """A power gains one advance that it lacks and one of these powers has."""

    sources: Powers = Field(alias="copy_advance")
    power: PowerName = Field(alias="for")
    chosen_by: PowerName | None = None
    """By default, the power that gains it."""


class Play(Model):
    """For this round, a power takes its turn just before another."""

    power: PowerName = Field(alias="play")
    before: PowerName


class Apply(Model):
    """Modifiers hold from now on."""

    modifiers: Many[Modifier] = Field(alias="apply", min_length=1)
    lasts: Lasting = "round"


class Choose(Model):
    """A power picks one of the options. An AI player takes the first."""

    options: Keyed[Name, Many["Effect"]] = Field(alias="choose", min_length=2)
    power: PowerName = Field(alias="by")


class Relate(Model):
    """Each of some powers comes to be at war, at peace or allied with each of some others."""

    relation: Word[Literal["war", "peace", "alliance"]] = Field(alias="relations")
    """Powers at peace may not enter each other's land. Allies may."""
    first: Powers = Field(alias="between")
    second: Powers = Field(alias="and")


class Join(Model):
    """Neutral land becomes a power's own, as if from the start. Land that is being invaded is left out."""

    places: FixedPlaces = Field(alias="join")
    power: PowerName = Field(alias="to")
    with_forces: bool = True
    """The neutral's units become the power's. Otherwise they leave the game."""


class Restore(Model):
    """Land that is still neutral has its starting units again."""

    places: FixedPlaces = Field(alias="restore")


class Maybe(Model):
    """Effects that need a condition, a roll, or both."""

    effects: Many["Effect"] = Field(alias="then")
    condition: Condition = Field(default_factory=Condition, alias="if")
    roll: Roll = DIE_SIDES
    """The die faces on which they happen, written as `1-4`."""
    otherwise: Many["Effect"] = ()
    """What happens if the roll fails."""


class Cancel(Model):
    """An event no longer counts as having happened."""

    event: EventName = Field(alias="cancel")


class Win(Model):
    side: SideName = Field(alias="win")


Effect: TypeAlias = Annotated[
    Annotated[Place, verb("place")]
    | Annotated[Remove, verb("remove")]
    | Annotated[Give, verb("give")]
    | Annotated[Money, verb("money")]
    | Annotated[Build, verb("factory")]
    | Annotated[LayMines, verb("mine")]
    | Annotated[Technology, verb("technology")]
    | Annotated[Discover, verb("discover")]
    | Annotated[ResearchRolls, verb("research_rolls")]
    | Annotated[CopyAdvance, verb("copy_advance")]
    | Annotated[Play, verb("play")]
    | Annotated[Apply, verb("apply")]
    | Annotated[Choose, verb("choose")]
    | Annotated[Relate, verb("relations")]
    | Annotated[Join, verb("join")]
    | Annotated[Restore, verb("restore")]
    | Annotated[Maybe, verb("then")]
    | Annotated[Cancel, verb("cancel")]
    | Annotated[Win, verb("win")]
    | Annotated[Manual, verb("manual")],
    by_verb(
        *("place", "remove", "give", "money", "factory", "mine"),
        *("technology", "discover", "research_rolls", "copy_advance"),
        *("relations", "join", "restore", "then"),
        *("play", "apply", "choose", "cancel", "win", "manual"),
    ),
]


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, and all that lie inside them."""
    for effect in effects:
        yield effect
        if isinstance(effect, Choose):
            for option in effect.options.values():
                yield from every_effect(option)
        elif isinstance(effect, Maybe):
            yield from every_effect((*effect.effects, *effect.otherwise))
