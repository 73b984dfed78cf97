"""Scripts: events that happen, standing rules that hold while a condition does, and cards."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from scengen.diagnostics import loose
from scengen.model.base import Colour, Count, Keyed, Many, Model, Name, Positive, Repeats, Word, invalid
from scengen.model.conditions import Condition
from scengen.model.dice import Roll
from scengen.model.effects import Effect, actions_of, effects_text
from scengen.model.modifiers import Modifier, modifiers_text
from scengen.model.references import PowerName, ResourceName
from scengen.ruleset import Ruleset
from scengen.ruleset import scripts as core
from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.scripts import Moment
from scengen.ruleset.wording import MONEY, amounts, capitalised, faces, listing, signed
from scengen.storage.naming import slug


def _times(value: Any) -> Any:
    return None if isinstance(value, str) and loose(value) == "always" else value


class Script(Model):
    title: str = ""
    text: str = ""
    """A line of flavour. What the script does is put into words by scengen."""
    history: str = ""
    """What really happened, in a sentence."""
    picture: str | None = None
    """One of the bundled pictures. By default, one that suits its first effect."""
    ours: str = ""
    """A choice made where the rule set is silent."""
    differs: str = ""
    """How it falls short of the rule that it stands for. No engine is then said to enforce that rule."""
    clause: Name | None = None
    """The id under which `scengen rules` lists it. Several scripts may share one."""

    def titled(self, name: str) -> str:
        return self.title or capitalised(name.replace("-", " "))

    def _common(
        self,
        kind: str,
        name: str,
        rule: str,
        result: str,
        outcome: str = "",
        facts: tuple[tuple[str, str], ...] = (),
    ) -> tuple[str, core.Words, str]:
        words = core.Words(
            self.titled(name),
            self.text,
            rule,
            result,
            outcome or result or self.text or rule,
            self.ours,
            self.picture,
            self.history,
            facts,
            at=self.span,
        )
        return self.clause or f"{kind}.{slug(name)}", words, self.differs


class DieModifier(Model):
    """While its condition holds, this is added to an event's die."""

    amount: Annotated[int, Field(ge=-SCRIPT_DIE, le=SCRIPT_DIE)] = Field(alias="add")
    condition: Condition = Field(alias="if")


class Event(Script):
    """Something that happens at a moment, or that a power may bring about."""

    when: Word[Moment] = Moment.ROUND_START
    turn: Many[PowerName] = ()
    """Whose turns, for a moment within one. By default, every power's."""
    condition: Condition = Field(default_factory=Condition, alias="if")
    roll: Roll = SCRIPT_DIE
    """The die faces on which it happens, written as `1-4`; held as the highest of them."""
    modifiers: Many[DieModifier] = ()
    effects: Many[Effect] = Field(default=(), alias="do")
    offered_to: Many[PowerName] = ()
    """It does not happen by itself: each of these powers may choose it, once at the start of each of its turns."""
    cost: Count = 0
    """What choosing it costs, whatever the roll."""
    also_costs: Keyed[ResourceName, Positive] = Field(default_factory=dict)
    """What it costs in other resources."""
    group: Name | None = None
    """Of the offers of one group, a power may choose only one in a turn."""
    silent: bool = False
    """Players are not told of it."""
    times: Annotated[Repeats | None, BeforeValidator(_times)] = 1
    """How often it can happen: a number, or `always`, which is held as `None`."""

    @model_validator(mode="after")
    def _turn_fits_moment(self) -> Self:
        if self.turn and not self.when.is_in_a_turn:
            raise invalid(f"{self.when} is in no power's turn", "write `when: turn-start`, or delete `turn`")
        if not self.offered_to and (self.cost or self.also_costs or self.group):
            raise invalid("only an offer has a `cost` or a `group`", "add `offered_to:` with a power")
        if self.offered_to and self.model_fields_set & {"when", "turn"}:
            raise invalid("an offer is made at the start of its power's turn", "delete `when` and `turn`")
        return self

    def meaning(self, game: Ruleset, name: str) -> core.Event:
        result = effects_text(game, self.effects)
        others = {name: amount for name, amount in self._price.items() if name != MONEY}
        terms = self._price.get(MONEY, 0), self.group, others
        offer = core.Offer(*terms, at=self.span) if self.offered_to else None
        return core.Event(
            *self._common(
                "event",
                name,
                self._rule(game, result),
                result,
                self._outcome(result),
                self._facts(game, result),
            ),
            when=Moment.TURN_START if offer else self.when,
            turns=tuple(dict.fromkeys(self.offered_to or self.turn)),
            offer=offer,
            condition=self.condition.meaning(game),
            roll=self.roll,
            die_modifiers=tuple(
                core.DieModifier(each.amount, each.condition.meaning(game), at=each.span)
                for each in self.modifiers
            ),
            actions=actions_of(game, self.effects),
            times=self.times,
            silent=self.silent,
            at=self.span,
        )

    @property
    def _price(self) -> dict[str, int]:
        return dict(Counter({MONEY: self.cost}) + Counter(self.also_costs))

    def _rule(self, game: Ruleset, result: str) -> str:
        condition = self.condition.words(game)
        opening = self._moment() + (f", if {condition}" if condition else "")
        if self.offered_to:
            opening += f", {listing(self.offered_to, 'or')} may " + (
                f"pay {amounts(game, self._price)}" if self._price else "choose this"
            )
        if self.roll < SCRIPT_DIE:
            opening += f", on a roll of {faces(self.roll)}"
        for each in self.modifiers:
            opening += f" ({signed(each.amount)} to the die if {each.condition.words(game)})"
        often = {None: " This can happen again and again.", 1: ""}.get(
            self.times, f" This can happen {self.times} times."
        )
        return f"{opening}: {result}{often}" if result else f"{opening}, this comes to pass.{often}"

    def _facts(self, game: Ruleset, result: str) -> tuple[tuple[str, str], ...]:
        often = {None: "again and again", 1: "once"}.get(self.times, f"up to {self.times} times")
        price = f" for {amounts(game, self._price)}" if self._price else ""
        choice = f", {listing(self.offered_to, 'or')} may choose this{price}" if self.offered_to else ""
        roll = [f"It happens on {faces(self.roll)}."] if self.roll < SCRIPT_DIE or self.modifiers else []
        roll += [
            f"{'Add' if each.amount > 0 else 'Subtract'} {abs(each.amount)} if {each.condition.words(game)}."
            for each in self.modifiers
        ]
        facts = {
            "When": f"{self._moment()}{choice}. It can happen {often}.",
            "Needs": " ".join(f"{capitalised(phrase)}." for phrase in self.condition.phrases(game)),
            "Roll": " ".join(roll),
            "Effect": result,
        }
        return tuple((label, text) for label, text in facts.items() if text)

    def _outcome(self, result: str) -> str:
        return f"On a roll of {faces(self.roll)}: {result}" if result and self.roll < SCRIPT_DIE else result

    def _moment(self) -> str:
        if self.offered_to:
            return "At the start of its turn"
        whose = listing(self.turn, "or") if self.turn else "any power"
        if phase := self.when.phase:
            return f"{'Before' if self.when.is_before else 'After'} the {phase.lower()} of {whose}"
        edge = "start" if self.when in (Moment.ROUND_START, Moment.TURN_START) else "end"
        whole = f"the turn of {whose}" if self.when.is_in_a_turn else "a round"
        return f"At the {edge} of {whole}"


class StandingRule(Script):
    """Its condition is tested at the start of each power's turn."""

    condition: Condition = Field(default_factory=Condition, alias="while")
    modifiers: Many[Modifier] = Field(alias="apply", min_length=1)

    def meaning(self, game: Ruleset, name: str) -> core.StandingRule:
        condition, result = self.condition.words(game), modifiers_text(game, self.modifiers)
        rule = f"While {condition}, {result}." if condition else f"{capitalised(result)}."
        return core.StandingRule(
            *self._common("standing", name, rule, f"{capitalised(result)}."),
            condition=self.condition.meaning(game),
            modifiers=tuple(each.meaning(game) for each in self.modifiers),
            at=self.span,
        )


class Card(Script):
    effects: Many[Effect] = Field(default=(), alias="do")
    """Only a card of a `held` deck may do without."""

    def meaning(self, game: Ruleset, name: str) -> core.Card:
        result = effects_text(game, self.effects)
        common = self._common("card", name, result or self.text, result)
        return core.Card(*common, actions_of(game, self.effects), at=self.span)


class Deck(Model):
    """One card is drawn before the first power moves in each round. None comes twice until all have come."""

    colour: Colour | None = None
    held: bool = False
    """Instead, powers draw its cards into private hands, and play them when they wish."""
    cards: Keyed[Name, Card] = Field(min_length=1)

    @model_validator(mode="after")
    def _cards_act(self) -> Self:
        for name in (name for name, card in self.cards.items() if not (card.effects or self.held)):
            raise invalid(f'the card "{name}" does nothing', "add `do:`, or make the deck `held: true`")
        return self

    def meaning(self, game: Ruleset) -> core.CardDeck:
        cards = {name: card.meaning(game, name) for name, card in self.cards.items()}
        return core.CardDeck(cards, self.colour, self.held, at=self.span)
