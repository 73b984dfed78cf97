"""When scripts run: events at their moments, standing rules at each turn, and a card from each deck in each round."""

from scengen.analysis.position import Position
from scengen.art.faces import illustration
from scengen.ruleset.actions import Place, every_action
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.scripts import Card, Event, Moment, StandingRule
from scengen.triplea.lower.scripts.bulletin import Bulletins
from scengen.triplea.lower.scripts.conditions import Conditions
from scengen.triplea.lower.scripts.decks import lower_decks
from scengen.triplea.lower.scripts.events import lower_event
from scengen.triplea.lower.scripts.modifiers import hold_back, lower_modifier
from scengen.triplea.lower.scripts.offers import Offers
from scengen.triplea.lower.scripts.placing import create_borrowed_type
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.turn_clock import LAST_DATED_ROUND, TurnClock
from scengen.triplea.lower.steps import after, before
from scengen.triplea.lower.target import Target
from scengen.triplea.lower.texts import Story

_RIVAL_LISTS = (
    "Discounts and bans do not apply to the new list, and one that begins or ends brings the old list back."
)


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
        self._bulletins.decks = lower_decks(target, self._clock, self._script)
        if game.calendar or self._bulletins.events or self._bulletins.decks:
            self._bulletins.write(self._clock.stage(Moment.ROUND_START).acting)
            target.enforce("season.calendar")
        hold_back(target)
        for clause, player in target.restocks:
            if target.shops.has_changes(player):
                target.approximate(clause, _RIVAL_LISTS)
        offers.finish()
        self._clock.finish()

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
