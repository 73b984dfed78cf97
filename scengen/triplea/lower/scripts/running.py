"""When scripts run: events at their moments, standing rules at each turn, and a card from each deck in each round."""

from functools import cached_property

from scengen.ruleset.actions import Place, every_action
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.scripts import Card, CardDeck, Event, Moment, StandingRule
from scengen.triplea.lower.families.turns import show_dates
from scengen.triplea.lower.scripts.choices import MOST_LOTS, draw_lot
from scengen.triplea.lower.scripts.conditions import Conditions
from scengen.triplea.lower.scripts.events import act, lower_event
from scengen.triplea.lower.scripts.modifiers import lower_modifier
from scengen.triplea.lower.scripts.placing import LATER_BATTLE, create_borrowed_type
from scengen.triplea.lower.scripts.script import BEYOND_TRIPLEA, ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.scripts.turn_clock import TurnClock
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target


class Scripts:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._conditions = Conditions(target)
        self._clock = TurnClock(target)
        self._groups: dict[str, str] = {}

    def lower(self) -> None:
        target, game = self._target, self._target.game
        self._create_borrowed_types()
        if game.calendar:
            show_dates(target, before([self._clock.stage(Moment.ROUND_START).step])[0])
        for rule in game.standing.values():
            self._standing(self._script(rule), rule)
        for name, event in sorted(game.events.items(), key=lambda entry: entry[1].offer is not None):
            lower_event(self._script(event), name, event, self._groups)
        for name, deck in game.decks.items():
            self._deck(name, deck)
        self._clock.finish()

    @cached_property
    def _cards_are_drawn(self) -> Stage:
        """Cards act in the stage after this one, which comes after all that the round's opening events do."""
        stage = self._clock.stage(Moment.ROUND_START).last
        stage.begin_anew()
        return stage

    def _script(self, source: Event | StandingRule | Card) -> ScriptLowering:
        clause = source.clause
        self._target.document.author = clause
        self._target.enforce(clause)
        if source.differs:
            self._target.approximate(clause, source.differs)
        return ScriptLowering(
            self._target, self._conditions, self._clock, clause, source.words.title, source.at
        )

    def _create_borrowed_types(self) -> None:
        """Before any modifier lists the types of a unit."""
        for _, source in self._target.game.written_scripts:
            for effect in () if isinstance(source, StandingRule) else every_action(source.actions):
                if isinstance(effect, Place) and effect.lasts == "round":
                    for power, _ in self._conditions.candidates(effect.who):
                        for unit in effect.units:
                            create_borrowed_type(self._script(source), unit, power)

    def _standing(self, script: ScriptLowering, rule: StandingRule) -> None:
        logic, text = script.logic, rule.words.rule
        upkeep = self._clock.upkeep.values()
        in_force = logic.follow(script.title, before(upkeep), self._conditions.holds(rule.condition), {}, {})
        self._target.texts.objectives.append(("Rules in force", in_force, f"{script.title}. {text}"))
        for modifier in rule.modifiers:
            lower_modifier(script, modifier, in_force)
        if any(isinstance(modifier, ByHand) for modifier in rule.modifiers):
            logic.trigger(script.title, after(upkeep)[:1], in_force, then=[script.announce(text)])

    def _deck(self, name: str, deck: CardDeck) -> None:
        target, logic = self._target, self._target.logic
        if len(deck.cards) > MOST_LOTS:
            limit = f"TripleA draws from at most {MOST_LOTS} cards"
            for clause in ("events.draw", "events.immediate", *(card.clause for card in deck.cards.values())):
                target.leave(clause, f"{limit}, so draw from the deck {name} yourselves.")
            message = f"the deck {name} is left to the players: {limit}"
            target.findings.append(
                BEYOND_TRIPLEA.found(message, at=deck.at, help="split it", subjects=[name])
            )
            return
        stage = self._cards_are_drawn
        drawn = [logic.switch(f"{card} is drawn") for card in deck.cards]
        prizes = []
        for card, switch in zip(deck.cards.values(), drawn, strict=True):
            script = self._script(card)
            prizes.append([logic.routine(script.title, logic.turn(switch)), *act(script, card, stage.next)])
            logic.trigger(
                f"shuffle {name}",
                self._clock.round_over(),
                logic.all_of(*drawn),
                logic.turn(switch, on=False),
            )
        stage.run(*draw_lot(logic, stage, f"draw {name}", lambda: drawn, prizes))
        target.enforce("events.draw", "events.immediate")
        if any(isinstance(e, Place) for card in deck.cards.values() for e in every_action(card.actions)):
            target.approximate("events.immediate", LATER_BATTLE)
