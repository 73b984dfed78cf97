"""When scripts run: events at their moments, standing rules at each turn, and a card from each deck in each round."""

from scengen.ruleset.actions import Build, LayMines, Place, Remove, contested_by, every_action
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.scripts import Card, CardDeck, Event, Moment, Offer, StandingRule
from scengen.vassal.language.expressions import (
    ALWAYS,
    Expression,
    ListVariable,
    Own,
    Variable,
    all_of,
    die,
    joined,
    listing,
    total,
)
from scengen.vassal.language.selections import Pieces
from scengen.vassal.language.steps import Call, Set, Steps, Store, Tell, for_each, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.buying import transaction
from scengen.vassal.lower.control import DISBANDED, SETTLE, relation
from scengen.vassal.lower.scripts import choices
from scengen.vassal.lower.scripts.conditions import HAPPENED, holds
from scengen.vassal.lower.scripts.effects import lower_effects, rolled
from scengen.vassal.lower.scripts.modifiers import lower_modifier
from scengen.vassal.lower.scripts.placing import FIGHT_AT_ONCE
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import Hook, Order, Target, fault, ids, if_no_fault, run

CARD, DECK, BORROWED = Own("Card"), Own("DeckOf"), Own("Borrowed")
DISCARD, RESHUFFLE = "discard", "reshuffle"
_CARD_ROUTINE, _REST = Variable("CardRoutine", ""), ListVariable("CardsToPass")
_IS_OPEN = Variable("OfferIsOpen")
_HOOKS = {
    Moment.ROUND_START: Hook.ROUND_START,
    Moment.TURN_START: Hook.TURN_START,
    Moment.AFTER_COMBAT_MOVE: Hook.AFTER_COMBAT_MOVE,
    Moment.TURN_END: Hook.TURN_END,
    Moment.ROUND_END: Hook.ROUND_END,
}


def card_id(deck: str, card: str) -> str:
    return f"{identifier(deck)}_card_{identifier(card)}"


def lower(target: Target) -> None:
    game = target.game
    target.fill(HAPPENED, dict.fromkeys(ids(game.events), 0))
    for rule in game.standing.values():
        _standing(_script(target, rule), rule)
    _events(target)
    if contested := dict.fromkeys(land for each in game.actions for land in contested_by(each, game.map)):
        target.hook(Hook.AFTER_COMBAT_MOVE, _take_undefended(target, list(contested)))
    _list_in_effect(target)
    for name, deck in game.decks.items():
        (_held_deck if deck.is_held else _deck)(target, name, deck)
    if any(isinstance(action, Place | Remove | Build | LayMines) for action in game.actions):
        choices.offer_commands(target)
    if any(isinstance(action, Place) and action.lasts == "round" for action in game.actions):
        target.hook(Hook.EXPIRE, Tell(s.ON_BOARD.where(BORROWED, 1), DISBANDED))


def _script(target: Target, source: Event | StandingRule | Card) -> ScriptRoutines:
    clause = source.clause
    target.enforce(clause)
    if source.differs:
        target.assist(clause, source.differs)
    return ScriptRoutines(target, clause, source.words.title)


def _events(target: Target) -> None:
    """Every condition of a moment is tested before any of its events acts. A turn visits only its own."""
    parts = [
        (event, *_event(_script(target, event), name, event)) for name, event in target.game.events.items()
    ]
    for moment in Moment:
        due = [part for part in parts if part[0].when is moment and not part[0].offer]
        hook = _HOOKS.get(moment) or (Hook.PHASE_START if moment.is_before else Hook.PHASE_END)
        is_now = ALWAYS if moment in _HOOKS else s.AUTOMATION.equals("on") & s.PHASE.equals(str(moment.phase))
        is_personal = any(event.turns for event, _, _ in due)
        for power in target.game.turn_order if is_personal else [None]:
            own = [(test, act) for event, test, act in due if event.comes_in_turn_of(power)]
            steps: Steps = [[test for test, _ in own], [act for _, act in own]]
            if power and own:
                turn = target.define(f"on_{moment.name.lower()}_of_{identifier(power)}", steps)
                steps = when(s.ACTOR.equals(identifier(power)), turn)
            # What happens before a phase comes before its windows open.
            place = 0 if moment.is_before else len(target.hooks[hook])
            target.hooks[hook].insert(place, when(is_now, steps) if own else ())


def _take_undefended(target: Target, land: list[str]) -> Steps:
    """Units that a script has left on foreign ground have not arrived there by a move."""
    is_foreign = relation(s.ACTOR, s.OWNER[s.HERE]).equals("war")
    return target.define("take_undefended", for_each(s.HERE, listing(ids(land)), when(is_foreign, SETTLE)))


def _standing(script: ScriptRoutines, rule: StandingRule) -> None:
    game, in_force, now = script.target.game, script.variable(), script.variable()
    news = say("?<b>{}.</b> {}", script.title, rule.words.rule)
    is_manual = any(isinstance(modifier, ByHand) for modifier in rule.modifiers)
    script.target.hook(
        Hook.STANDING,
        script.routine(
            Set(now, (s.AUTOMATION.equals("on") & holds(game, rule.condition)).then(1, 0)),
            when(now.equals(1) & (ALWAYS if is_manual else in_force.equals(0)), news),
            Set(in_force, now),
        ),
    )
    for modifier in rule.modifiers:
        lower_modifier(script, modifier, in_force.equals(1))


def _event(script: ScriptRoutines, name: str, event: Event) -> tuple[Steps, Steps]:
    """Its test, and what it does if that was passed."""
    game, count = script.target.game, script.variable()
    has_uses = ALWAYS if event.times is None else count < event.times
    record = [() if event.times is None else Set(count, count + 1), Store(HAPPENED, identifier(name), 1)]
    modifier = total(holds(game, each.condition).then(each.amount, 0) for each in event.die_modifiers)
    body = rolled(
        script,
        event.roll,
        script.as_it_began(modifier) if event.die_modifiers else 0,
        [record, _act(script, event)],
    )
    if event.offer:
        is_open = has_uses & holds(game, event.condition)
        shared = script.routine(script.first_tests, body) if event.turns[1:] else [script.first_tests, body]
        for power in event.turns:
            _offer(script, event.offer, power, is_open, shared)
        return (), ()
    is_due = script.variable()
    test = [
        Set(is_due, (has_uses & holds(game, event.condition)).then(1, 0)),
        when(is_due.equals(1), script.first_tests),
    ]
    return test, when(is_due.equals(1), script.routine(body))


def _offer(script: ScriptRoutines, offer: Offer, power: str, is_open: Expression, body: Steps) -> None:
    """On the power's panel. The checks and the payment are one routine that all offers share."""
    target = script.target
    last_turn = Variable(f"Taken_{identifier(offer.group)}", -1) if offer.group else script.variable(-1)
    if "pay_for_offer" not in target.routines:
        checks = [
            fault(s.WHO.differs(s.ACTOR), "It is the turn of {}.", s.POWER_NAME[s.ACTOR]),
            fault(_IS_OPEN.equals(0), "The rules do not allow that now."),
        ]
        target.define(
            "pay_for_offer",
            transaction(checks=checks, price=s.AMOUNT, done=(), report=joined("it"), needs_capital=False),
        )
    others, key = offer.also_costs, identifier(power)
    can_pay = all_of(stores.stock(key, name) >= amount for name, amount in others.items())
    chosen = script.routine(
        Set(_IS_OPEN, (is_open & can_pay & last_turn.differs(s.TURN_NUMBER)).then(1, 0)),
        Set(s.AMOUNT, offer.cost),
        Call("pay_for_offer"),
        if_no_fault(Set(last_turn, s.TURN_NUMBER), stores.spend(key, others), body, run(Hook.STANDING)),
    )
    label = f"{script.title} ({offer.cost})" if offer.cost else script.title
    target.menus.by_power[power].append(Order(label, str(chosen.routine), group=offer.group or "Diplomacy"))


def _list_in_effect(target: Target) -> None:
    events = target.game.events.items()
    lines = [
        when(HAPPENED[identifier(name)].equals(1), say("{}", event.words.title))
        for name, event in events
        if not (event.silent or event.wins or event.is_derived)
    ]
    if lines:
        target.define("list_events", say("<b>Events in effect:</b>"), lines)
        target.menus.toolbar.append((Order("Events", "list_events"), "calendar"))


def _deck(target: Target, name: str, deck: CardDeck) -> None:
    """The module's dice pick the card, so that the draw is in the log. The piece then goes to the discards."""
    cards = [card_id(name, card) for card in deck.cards]
    left = ListVariable(f"Undrawn_{identifier(name)}", listing(cards))
    for key, card in zip(cards, deck.cards.values(), strict=True):
        script = _script(target, card)
        body = _act(script, card)
        discard = Tell(Pieces(s.TABLE).where(CARD, key), DISCARD)
        target.define(f"play_{key}", Set(left, left.without(key)), discard, script.first_tests, body)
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
        isinstance(effect, Place) for card in deck.cards.values() for effect in every_action(card.actions)
    ):
        target.assist("events.immediate", FIGHT_AT_ONCE)


def _held_deck(target: Target, name: str, deck: CardDeck) -> None:
    for key, card in deck.cards.items():
        script = _script(target, card)
        body = _act(script, card)
        target.define(f"play_{card_id(name, key)}", script.first_tests, body)
        if not card.actions:
            script.leave("The card is shown to all when it is played. Players apply its text.")
    target.assist(
        "events.hands", "Each power has a window that only its seats open. Count the cards yourselves."
    )


def _act(script: ScriptRoutines, source: Event | Card) -> Steps:
    if isinstance(source, Event) and source.silent:
        return lower_effects(script, source.actions)
    return [
        say("?<b>{}.</b> <i>{}</i> {}", script.title, source.words.flavour, source.words.result),
        lower_effects(script, source.actions),
    ]
