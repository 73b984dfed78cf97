"""When scripts run: events at their moments, standing rules at each turn, and a card from each deck in each round."""

from scengen.model.effects import Apply, Place, Win, every_effect
from scengen.model.modifiers import Manual
from scengen.model.scripts import DIE_SIDES, Card, Deck, Event, Moment, StandingRule
from scengen.rules import scripts
from scengen.rules.prose import effects_text, script_text, script_title
from scengen.vassal.language.expressions import ALWAYS, ListVariable, Own, Variable, die, joined, listing
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Store, Tell, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import DISBANDED
from scengen.vassal.lower.scripts import choices
from scengen.vassal.lower.scripts.conditions import HAPPENED, holds
from scengen.vassal.lower.scripts.effects import lower_effects
from scengen.vassal.lower.scripts.modifiers import lower_modifier
from scengen.vassal.lower.scripts.placing import FIGHT_AT_ONCE
from scengen.vassal.lower.scripts.script import Script
from scengen.vassal.lower.target import Hook, Target, ids

CARD, DECK, BORROWED = Own("Card"), Own("DeckOf"), Own("Borrowed")
DISCARD, RESHUFFLE = "discard", "reshuffle"
_CARD_ROUTINE, _REST = Variable("CardRoutine", ""), ListVariable("CardsToPass")
_HOOKS = {
    Moment.ROUND_START: Hook.ROUND_START,
    Moment.TURN_START: Hook.TURN_START,
    Moment.TURN_END: Hook.TURN_END,
    Moment.ROUND_END: Hook.ROUND_END,
}


def card_id(deck: str, card: str) -> str:
    return f"{identifier(deck)}_card_{identifier(card)}"


def lower(target: Target) -> None:
    scenario = target.game.scenario
    target.fill(HAPPENED, dict.fromkeys(ids(scenario.events), 0))
    for name, rule in scenario.standing.items():
        _standing(_script(target, name, rule), rule)
    # Every condition of a moment is tested before any of its events acts.
    actions = [_event(_script(target, name, event), name, event) for name, event in scenario.events.items()]
    for event, action in zip(scenario.events.values(), actions, strict=True):
        target.hook(_HOOKS[event.when], action)
    for name, deck in scenario.decks.items():
        _deck(target, name, deck)
    effects = scripts.all_effects(target.game)
    if any(not isinstance(effect, Win | Apply) for effect in effects):
        choices.offer_commands(target)
    if any(isinstance(effect, Place) and effect.lasts == "round" for effect in effects):
        target.hook(Hook.EXPIRE, Tell(s.ON_BOARD.where(BORROWED, 1), DISBANDED))


def _script(target: Target, name: str, source: Event | StandingRule | Card) -> Script:
    clause = scripts.clause_of(name, source)
    target.enforce(clause)
    return Script(target, clause, script_title(name, source))


def _standing(script: Script, rule: StandingRule) -> None:
    game, in_force, now = script.target.game, script.variable(), script.variable()
    news = say("?<b>{}.</b> {}", script.title, script_text(game, rule))
    is_manual = any(isinstance(modifier, Manual) for modifier in rule.modifiers)
    script.target.hook(
        Hook.UPKEEP,
        script.routine(
            Set(now, (s.AUTOMATION.equals("on") & holds(game, rule.condition)).then(1, 0)),
            when(now.equals(1) & (ALWAYS if is_manual else in_force.equals(0)), news),
            Set(in_force, now),
        ),
    )
    for modifier in rule.modifiers:
        lower_modifier(script, modifier, in_force.equals(1))


def _event(script: Script, name: str, event: Event) -> Steps:
    game, is_due, count = script.target.game, script.variable(), script.variable()
    turn = s.ACTOR.equals(identifier(event.turn)) if event.turn else ALWAYS
    has_uses = ALWAYS if event.times is None else count < event.times
    script.target.hook(
        _HOOKS[event.when], Set(is_due, (turn & has_uses & holds(game, event.condition)).then(1, 0))
    )
    body: Steps = script.routine(
        Set(count, count + 1), Store(HAPPENED, identifier(name), 1), _act(script, event)
    )
    if event.roll < DIE_SIDES:
        told = say("{}: the roll is {}, and needs {} or less.", script.title, s.ROLL, event.roll)
        body = script.routine(Set(s.ROLL, die(DIE_SIDES)), told, when(event.roll >= s.ROLL, body))
    return when(is_due.equals(1), body)


def _deck(target: Target, name: str, deck: Deck) -> None:
    """The module's dice pick the card, so that the draw is in the log. The piece then goes to the discards."""
    cards = [card_id(name, card) for card in deck.cards]
    left = ListVariable(f"Undrawn_{identifier(name)}", listing(cards))
    for key, (card_name, card) in zip(cards, deck.cards.items(), strict=True):
        discard = Tell(Pieces(s.TABLE).where(CARD, key), DISCARD)
        target.define(
            f"play_{key}", Set(left, left.without(key)), discard, _act(_script(target, card_name, card), card)
        )
    shuffle: Steps = [
        Set(left, listing(cards)),
        Tell(Pieces(s.TABLE).where(DECK, identifier(name)), RESHUFFLE),
        say("The deck {} is shuffled.", name),
    ]
    size = left.method("length") - left.method("replace", "[", "").method("length")
    draw = target.define(
        f"draw_{identifier(name)}",
        when(left.equals(""), shuffle),
        Set(_REST, left),
        repeat(s.COUNTER, die(size) - 1, Set(_REST, _REST.rest())),
        Set(_CARD_ROUTINE, joined("play_", _REST.first())),
        Call(_CARD_ROUTINE),
    )
    target.hook(Hook.ROUND_START, draw)
    target.enforce("events.draw", "events.immediate")
    if any(
        isinstance(effect, Place) for card in deck.cards.values() for effect in every_effect(card.effects)
    ):
        target.assist("events.immediate", FIGHT_AT_ONCE)


def _act(script: Script, source: Event | Card) -> Steps:
    meaning = effects_text(script.target.game, source.effects)
    return [
        say("?<b>{}.</b> <i>{}</i> {}", script.title, source.text, meaning),
        lower_effects(script, source.effects),
    ]
