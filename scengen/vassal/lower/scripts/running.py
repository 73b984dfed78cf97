"""When scripts run: events at their moments, offers when they are taken, and standing rules at each turn."""

from scengen.ruleset.actions import Build, LayMines, Place, Remove
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.scripts import Event, Moment, Offer, StandingRule
from scengen.vassal.language.expressions import (
    ALWAYS,
    Expression,
    Own,
    Variable,
    all_of,
    joined,
    listing,
    total,
)
from scengen.vassal.language.steps import Call, Set, Steps, Store, Tell, for_each, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.buying import transaction
from scengen.vassal.lower.control import DISBANDED, SETTLE, relation
from scengen.vassal.lower.scripts import choices, decks
from scengen.vassal.lower.scripts.conditions import HAPPENED, holds
from scengen.vassal.lower.scripts.effects import announce_and_act, rolled
from scengen.vassal.lower.scripts.modifiers import lower_modifier
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import Hook, Order, Target, fault, ids, if_no_fault, run

BORROWED = Own("Borrowed")
_IS_OPEN = Variable("OfferIsOpen")
_HOOKS = {
    Moment.ROUND_START: Hook.ROUND_START,
    Moment.TURN_START: Hook.TURN_START,
    Moment.AFTER_COMBAT_MOVE: Hook.AFTER_COMBAT_MOVE,
    Moment.TURN_END: Hook.TURN_END,
    Moment.ROUND_END: Hook.ROUND_END,
}


def lower(target: Target) -> None:
    game = target.game
    target.fill(HAPPENED, dict.fromkeys(ids(game.events), 0))
    for rule in game.standing.values():
        _standing(ScriptRoutines.of(target, rule), rule)
    _events(target)
    if contested := game.contested_land(game.actions):
        target.hook(Hook.AFTER_COMBAT_MOVE, _take_undefended(target, contested))
    _list_in_effect(target)
    decks.lower(target)
    if any(isinstance(action, Place | Remove | Build | LayMines) for action in game.actions):
        choices.offer_commands(target)
    if any(isinstance(action, Place) and action.lasts == "round" for action in game.actions):
        target.hook(Hook.EXPIRE, Tell(s.ON_BOARD.where(BORROWED, 1), DISBANDED))


def _events(target: Target) -> None:
    """Every condition of a moment is tested before any of its events acts. A turn visits only its own."""
    parts = [
        (event, *_event(ScriptRoutines.of(target, event), name, event))
        for name, event in target.game.events.items()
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
        [record, announce_and_act(script, event)],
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
