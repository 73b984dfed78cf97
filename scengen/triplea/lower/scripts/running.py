"""When scripts run: events at their moments, standing rules at each turn, and a card from each deck in each round."""

from dataclasses import replace
from functools import cached_property

from scengen.analysis.position import Position
from scengen.art.faces import card_faces, illustration
from scengen.ruleset.actions import Place, every_action
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.scripts import Card, CardDeck, Event, Moment, StandingRule
from scengen.triplea.lower.families.turns import LAST_DATED_ROUND
from scengen.triplea.lower.scripts.bulletin import Bulletins
from scengen.triplea.lower.scripts.conditions import Conditions
from scengen.triplea.lower.scripts.effects import lower_effects
from scengen.triplea.lower.scripts.events import lower_event
from scengen.triplea.lower.scripts.lots import MOST_LOTS, Lot
from scengen.triplea.lower.scripts.modifiers import hold_back, lower_modifier
from scengen.triplea.lower.scripts.offers import Offers
from scengen.triplea.lower.scripts.placing import LATER_BATTLE, create_borrowed_type
from scengen.triplea.lower.scripts.script import BEYOND_TRIPLEA, ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.scripts.turn_clock import TurnClock
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target
from scengen.triplea.lower.texts import Story


class Scripts:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._conditions = Conditions(target)
        self._clock = TurnClock(target)
        self._bulletins = Bulletins(target)

    def lower(self) -> None:
        target, game = self._target, self._target.game
        offers = Offers(target, self._clock)
        self._create_borrowed_types()
        for rule in game.standing.values():
            self._standing(self._script(rule), rule)
        for name, event in sorted(game.events.items(), key=lambda entry: entry[1].offer is not None):
            if name not in target.said.events:
                lower_event(self._script(event), name, event, self._bulletins, offers)
        for name, deck in game.drawn_decks.items():
            self._deck(name, deck)
        for deck in (each for each in game.decks.values() if each.is_held):
            for clause in ("events.hands", *(card.clause for card in deck.cards.values())):
                target.leave(clause, "The engine has no hands of cards. Print the deck, and use edit mode.")
        if game.calendar or self._bulletins.events or self._bulletins.decks:
            self._bulletins.write(self._clock.stage(Moment.ROUND_START).acting)
            target.enforce("season.calendar")
        hold_back(target)
        offers.finish()
        self._clock.finish()

    @cached_property
    def _cards_act(self) -> Stage:
        """This comes after all that the round's opening events do."""
        return self._clock.stage(Moment.ROUND_START).begin_anew()

    def _script(self, source: Event | StandingRule | Card) -> ScriptLowering:
        target, clause, words = self._target, source.clause, source.words
        target.document.author = clause
        target.enforce(clause)
        if source.differs:
            target.approximate(clause, source.differs)
        pictures, colour = illustration(target.game, source)
        story = Story(
            words.title,
            words.flavour or words.history,
            words.result,
            target.texts.picture(pictures[0], colour),
        )
        return ScriptLowering(target, self._conditions, self._clock, clause, story, source.at)

    def _create_borrowed_types(self) -> None:
        """Before any modifier lists the types of a unit."""
        for _, source in self._target.game.written_scripts:
            for effect in () if isinstance(source, StandingRule) else every_action(source.actions):
                if isinstance(effect, Place) and effect.lasts == "round":
                    for power, _ in self._conditions.candidates(effect.who):
                        for unit in effect.units:
                            create_borrowed_type(self._script(source), unit, power)

    def _standing(self, script: ScriptLowering, rule: StandingRule) -> None:
        game, logic, text = self._target.game, script.logic, rule.words.rule
        upkeep = self._clock.upkeep.values()
        holds, at_first = self._conditions.holds(rule.condition), rule.condition.holds(Position(game))
        in_force = logic.follow(script.title, before(upkeep), holds, {}, {}, at_first=at_first)
        if game.calendar and not any(rule.condition.topics()):
            rounds = [n for n in range(1, LAST_DATED_ROUND + 1) if rule.condition.holds(Position(game, n))]
            for number in rounds if len(rounds) < LAST_DATED_ROUND else ():
                self._bulletins.seasonal.setdefault(number, []).append(script.story)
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
        stage, faces = self._cards_act, card_faces(target.game)[name]
        gone = [logic.switch(f"{card} is drawn") for card in deck.cards]
        lot, news = self._draw(name, gone), []
        for index, (key, card) in enumerate(deck.cards.items()):
            script, is_drawn = self._script(card), lot.falls_on(gone, index)
            face = target.texts.picture(faces[key])
            news.append((is_drawn, replace(script.story, picture=face, is_card=True)))
            body = lower_effects(script, card.actions, stage)
            stage.run(
                logic.routine(script.title, logic.turn(gone[index]), then=body, only_if=is_drawn),
                tested_first=is_drawn,
            )
            logic.trigger(
                f"shuffle {name}",
                self._clock.round_over(),
                logic.all_of(*gone),
                logic.turn(gone[index], on=False),
            )
        for digit in lot.digits:
            logic.trigger(f"{name} card", stage.acting, digit, logic.turn(digit, on=False))
        self._bulletins.decks.append(news)
        target.enforce("events.draw", "events.immediate")
        if any(isinstance(e, Place) for card in deck.cards.values() for e in every_action(card.actions)):
            target.approximate("events.immediate", LATER_BATTLE)

    def _draw(self, name: str, gone: list[str]) -> Lot:
        """Before the round's bulletin, with a moment for each digit."""
        target, logic = self._target, self._target.logic
        lot, moments = Lot(logic, name, len(gone)), list[str]()
        for place in range(len(lot.digits)):
            if not moments:
                step = target.steps.silent(f"draw{name}", logic.hidden_player)
                self._clock.stage(Moment.ROUND_START).step.addprevious(step)
                moments = [*after([step]), *before([step])]
            moment = [moments.pop()]
            for condition, effect in lot.rolls(gone, place):
                logic.trigger(f"{name} card", moment, condition, effect)
        return lot
