"""What a script can make happen. Each effect is known by its verb, and gives its meaning and words."""

from collections.abc import Iterable, Iterator
from typing import Annotated, TypeAlias

from pydantic import Field

from scengen.diagnostics import span_of
from scengen.model.base import Change, Keyed, Many, Model, Name, Word
from scengen.model.conditions import Condition
from scengen.model.dice import Roll
from scengen.model.effects.advances import CopyAdvance, Discover, ResearchRolls, Technology
from scengen.model.effects.land import Give, Join, Restore
from scengen.model.effects.pieces import Build, LayMines, Place, Remove
from scengen.model.effects.powers import Clear, Recruit, Relate, Release, Restock
from scengen.model.effects.tallies import Gain, MoveCounter
from scengen.model.modifiers import Manual, Modifier, modifiers_text
from scengen.model.references import EventName, PowerName, SideOrPowerName
from scengen.model.selectors import OnePower
from scengen.model.verbs import by_verb, verb
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as core
from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.wording import capitalised, faces, money


class Money(Model):
    """A treasury gains or loses, but does not go below 0."""

    amount: Change = Field(alias="money")
    power: OnePower = Field(alias="for")

    def meaning(self, game: Ruleset) -> core.Pay:
        return core.Pay(self.amount, self.power.meaning(), at=self.span)

    def words(self, game: Ruleset) -> str:
        return (
            f"{self.power.words()} {'loses' if self.amount < 0 else 'gains'} {money(game, abs(self.amount))}"
        )


class Play(Model):
    """For this round, a power takes its turn just before another."""

    power: PowerName = Field(alias="play")
    before: PowerName

    def meaning(self, game: Ruleset) -> core.PlayBefore:
        return core.PlayBefore(self.power, self.before, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"this round, {self.power} plays before {self.before}"


class Apply(Model):
    """Modifiers hold from now on."""

    modifiers: Many[Modifier] = Field(alias="apply", min_length=1)
    lasts: Word[core.Lasting] = "round"

    def meaning(self, game: Ruleset) -> core.Apply:
        return core.Apply(tuple(each.meaning(game) for each in self.modifiers), self.lasts, at=self.span)

    def words(self, game: Ruleset) -> str:
        span = "for the rest of this round" if self.lasts == "round" else "from now on"
        return f"{span}, {modifiers_text(game, self.modifiers)}"


class Choose(Model):
    """A power picks one of the options. An AI player takes the first."""

    options: Keyed[Name, Many["Effect"]] = Field(alias="choose", min_length=2)
    power: PowerName = Field(alias="by")

    def meaning(self, game: Ruleset) -> core.Choose:
        options = {
            label: core.Option(actions_of(game, effects), effects_text(game, effects), at=span_of(label))
            for label, effects in self.options.items()
        }
        return core.Choose(options, self.power, at=self.span)

    def words(self, game: Ruleset) -> str:
        listed = (
            f"({n}) {effects_text(game, each) or 'Nothing.'}"
            for n, each in enumerate(self.options.values(), 1)
        )
        return f"{self.power} chooses one: {' '.join(listed)}"


class Maybe(Model):
    """Effects that need a condition, a roll, or both."""

    effects: Many["Effect"] = Field(alias="then")
    condition: Condition = Field(default_factory=Condition, alias="if")
    roll: Roll = SCRIPT_DIE
    """The die faces on which they happen, written as `1-4`."""
    otherwise: Many["Effect"] = ()
    """What happens if the roll fails."""

    def meaning(self, game: Ruleset) -> core.Maybe:
        success, failure = (actions_of(game, each) for each in (self.effects, self.otherwise))
        return core.Maybe(self.condition.meaning(game), self.roll, success, failure, at=self.span)

    def words(self, game: Ruleset) -> str:
        condition = self.condition.words(game)
        terms = [
            condition and f"if {condition}",
            f"on a roll of {faces(self.roll)}" if self.roll < SCRIPT_DIE else "",
        ]
        opening = ", ".join(filter(None, terms)) or "then"
        otherwise = f" On any other roll: {effects_text(game, self.otherwise)}" if self.otherwise else ""
        return f"{opening}: {effects_text(game, self.effects) or 'Nothing.'}{otherwise}"


class Cancel(Model):
    """An event no longer counts as having happened."""

    event: EventName = Field(alias="cancel")

    def meaning(self, game: Ruleset) -> core.Cancel:
        return core.Cancel(self.event, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"“{game.event_titles[self.event]}” is cancelled"


class Win(Model):
    """A side wins, or a power alone."""

    side: SideOrPowerName = Field(alias="win")

    def meaning(self, game: Ruleset) -> core.Win:
        return core.Win(self.side, at=self.span)

    def words(self, game: Ruleset) -> str:
        return f"{self.side} wins" if self.side in game.powers else f"victory goes to the {self.side}"


Effect: TypeAlias = Annotated[
    Annotated[Place, verb("place")]
    | Annotated[Remove, verb("remove")]
    | Annotated[Give, verb("give")]
    | Annotated[Money, verb("money")]
    | Annotated[Gain, verb("gain")]
    | Annotated[MoveCounter, verb("count")]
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
    | Annotated[Clear, verb("clear")]
    | Annotated[Restock, verb("price_list")]
    | Annotated[Release, verb("release")]
    | Annotated[Recruit, verb("recruit")]
    | Annotated[Join, verb("join")]
    | Annotated[Restore, verb("restore")]
    | Annotated[Maybe, verb("then")]
    | Annotated[Cancel, verb("cancel")]
    | Annotated[Win, verb("win")]
    | Annotated[Manual, verb("manual")],
    by_verb(
        *("place", "remove", "give", "money", "gain", "count", "factory", "mine"),
        *("technology", "discover", "research_rolls", "copy_advance"),
        *("clear", "price_list", "release", "recruit"),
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


def actions_of(game: Ruleset, effects: Iterable[Effect]) -> tuple[core.Action, ...]:
    return tuple(effect.meaning(game) for effect in effects)


def effects_text(game: Ruleset, effects: Iterable[Effect]) -> str:
    """A sentence or more for each."""
    texts = (capitalised(effect.words(game)) for effect in effects)
    return " ".join(text if text.endswith((".", "!", "?")) else f"{text}." for text in texts)
