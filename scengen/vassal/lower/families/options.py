"""What players settle in the Options menu, before they start the game."""

from scengen.ruleset import abilities as can
from scengen.ruleset.options import Bids, LowLuck, OptionalRule
from scengen.vassal.language.expressions import (
    Expression,
    Lookup,
    joined,
)
from scengen.vassal.language.steps import Ask, Set, Steps, Store, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.buying import PRICES
from scengen.vassal.lower.target import Hook, Order, Target, ids

LIST = "list_options"
_BID = Lookup("Bid")


def lower_switch(target: Target, option: OptionalRule | LowLuck) -> None:
    key = identifier(option.name)
    target.fill(s.OPTION, {key: int(option.is_on)})
    toggle = target.spare(f"toggle_{key}")
    target.define(toggle, Store(s.OPTION, key, Expression("1") - s.OPTION[key]), _report(option.name))
    target.menus.options.append(Order(f"Turn on or off: {option.name}", toggle))
    target.enforce(option.clause)
    if isinstance(option, LowLuck) and target.game.units_with(can.AntiAir):
        target.assist(option.clause, "The battle window does this, but rolls a die for each shot of a gun.")


def lower_bids(target: Target, bids: Bids) -> None:
    """A bid is money that, for one phase, needs no factory."""
    target.fill(_BID, dict.fromkeys((*ids(target.game.powers), s.NOBODY), 0))
    for power in target.game.turn_order:
        key = identifier(power)
        target.define(
            f"bid_{key}",
            [Set(s.AMOUNT, _BID[key]), Ask(s.AMOUNT, f"What is the bid for {power}?")],
            [Store(s.CASH, key, s.CASH[key] + s.AMOUNT - _BID[key]), Store(_BID, key, s.AMOUNT)],
            say("<b>{} has a bid of {}.</b> It spends that with “Buy and place at once”.", power, s.AMOUNT),
        )
        target.menus.options.append(Order(f"Give a bid to {power}", f"bid_{key}"))
    price = PRICES[joined(s.ACTOR, "_", s.WHAT)]
    is_covered = (_BID[s.ACTOR] > 0) & (_BID[s.ACTOR] >= price) & s.OWNER[s.SOURCE].equals(s.ACTOR)
    target.hook(Hook.CHECK_PURCHASE, when(is_covered, Set(s.FAULT, "")))
    target.hook(Hook.PURCHASED, when(is_covered, Store(_BID, s.ACTOR, _BID[s.ACTOR] - price)))
    target.hook(Hook.PHASE_END, when(s.PHASE.equals(s.PURCHASE), Store(_BID, s.ACTOR, 0)))
    target.assist(
        bids.clause, "In its first Purchase phase, the power buys and places at once, with no factory."
    )


def announce(target: Target) -> None:
    """When the module opens, and again as the game starts."""
    if target.menus.options:
        states = [_report(name) for name in target.game.switches]
        advice = say("!<b>Settle the Options on the toolbar before you press Start game.</b>")
        target.define(LIST, when(s.ACTOR.equals(s.NOBODY), advice, states))
        target.hook(Hook.ROUND_START, when(s.ROUND.equals(1), states))


def _report(option: str) -> Steps:
    return say("The option “{}” is {}.", option, s.OPTION[identifier(option)].equals(1).then("on", "off"))
