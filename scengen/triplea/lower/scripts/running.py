"""When scripts run: events at their moments, standing rules at each turn, and a card from each deck in each round."""

from scengen.model.effects import Place, every_effect
from scengen.model.modifiers import Manual
from scengen.model.scripts import Card, Deck, Event, Moment, StandingRule
from scengen.rules import scripts
from scengen.rules.prose import script_text, script_title
from scengen.triplea.lower.families.turns import show_dates
from scengen.triplea.lower.scripts.choices import MOST_LOTS, draw_lot
from scengen.triplea.lower.scripts.conditions import Conditions
from scengen.triplea.lower.scripts.events import act, lower_event
from scengen.triplea.lower.scripts.modifiers import lower_modifier
from scengen.triplea.lower.scripts.placing import LATER_BATTLE, create_borrowed_type
from scengen.triplea.lower.scripts.script import ScriptLowering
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
        target, scenario = self._target, self._target.game.scenario
        self._create_borrowed_types()
        if scenario.calendar:
            show_dates(target, before([self._clock.stage(Moment.ROUND_START).step])[0])
        for name, rule in scripts.standing_in_play(target.game).items():
            self._standing(self._script(name, rule), rule)
        for name, event in scripts.events_in_play(target.game).items():
            lower_event(self._script(name, event), name, event, self._groups)
        for name, deck in scenario.decks.items():
            self._deck(name, deck)
        self._clock.finish()

    def _script(self, name: str, source: Event | StandingRule | Card) -> ScriptLowering:
        clause = scripts.clause_of(name, source)
        self._target.document.author = clause
        self._target.enforce(clause)
        if source.differs:
            self._target.approximate(clause, source.differs)
        return ScriptLowering(self._target, self._conditions, self._clock, clause, script_title(name, source))

    def _create_borrowed_types(self) -> None:
        """Before any modifier lists the types of a unit."""
        for name, source in scripts.every_script(self._target.game):
            for effect in () if isinstance(source, StandingRule) else every_effect(source.effects):
                if isinstance(effect, Place) and effect.lasts == "round":
                    for power, _ in self._conditions.candidates(effect.power):
                        for unit in effect.units:
                            create_borrowed_type(self._script(name, source), unit, power)

    def _standing(self, script: ScriptLowering, rule: StandingRule) -> None:
        logic, text = script.logic, script_text(self._target.game, rule)
        upkeep = self._clock.upkeep.values()
        in_force = logic.follow(script.title, before(upkeep), self._conditions.holds(rule.condition), {}, {})
        self._target.texts.objectives.append(("Rules in force", in_force, f"{script.title}. {text}"))
        for modifier in rule.modifiers:
            lower_modifier(script, modifier, in_force)
        if any(isinstance(modifier, Manual) for modifier in rule.modifiers):
            logic.trigger(script.title, after(upkeep)[:1], in_force, then=[script.announce(text)])

    def _deck(self, name: str, deck: Deck) -> None:
        target, logic = self._target, self._target.logic
        if len(deck.cards) > MOST_LOTS:
            note = f"The engine draws from at most {MOST_LOTS} cards: split the deck {name}."
            for clause in ("events.draw", *(scripts.clause_of(*card) for card in deck.cards.items())):
                target.leave(clause, note)
            return
        stage = self._clock.stage(Moment.ROUND_START)
        drawn = [logic.switch(f"{card} is drawn") for card in deck.cards]
        prizes = []
        for (card_name, card), switch in zip(deck.cards.items(), drawn, strict=True):
            script = self._script(card_name, card)
            prizes.append([logic.routine(script.title, logic.turn(switch)), *act(script, card, stage.next)])
            logic.trigger(
                f"shuffle {name}",
                self._clock.round_over(),
                logic.all_of(*drawn),
                logic.turn(switch, on=False),
            )
        stage.run(*draw_lot(logic, stage, f"draw {name}", lambda: drawn, prizes))
        target.enforce("events.draw", "events.immediate")
        if any(isinstance(e, Place) for card in deck.cards.values() for e in every_effect(card.effects)):
            target.approximate("events.immediate", LATER_BATTLE)
