"""Raising counters, and buying steps. In a game of blocks the log says neither what was bought nor its price."""

from scengen.ruleset.declarations import Phase
from scengen.ruleset.ground import Stacking
from scengen.vassal.language.expressions import Lookup, greatest, joined
from scengen.vassal.language.steps import Set, Steps, say
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import spots
from scengen.vassal.lower import state as s
from scengen.vassal.lower.buying import PRICES, fill_prices
from scengen.vassal.lower.control import pay
from scengen.vassal.lower.counters.visiting import FULL, IS_CUT, ITS_LEVEL, called, find_foes, foes_at
from scengen.vassal.lower.scripts.conditions import holds
from scengen.vassal.lower.target import REFUSE, Hook, Order, Target, fault, ids, if_no_fault, run

_STEP_PRICE = Lookup("StepPrice", 0)
_IN_ITS_PHASE = "That is done in its power’s production phase."


def lower(target: Target) -> None:
    game, rules = target.game, target.game.counters
    if Phase.PURCHASE not in game.phases:
        return
    fill_prices(target)
    target.fill(_STEP_PRICE, {identifier(unit): troop.step_cost or 0 for unit, troop in rules.troops.items()})
    unfit = [
        fault(
            s.WHO.equals(identifier(each.power))
            & s.WHAT.among(ids(each.units))
            & (each.steps <= ITS_LEVEL)
            & ~holds(game, each.until),
            "It cannot be built any higher.",
        )
        for each in rules.step_limits
    ]
    target.define(
        "buy_a_step",
        [Set(s.FAULT, ""), Set(s.PRICE, _STEP_PRICE[s.WHAT]), find_foes(game, s.WHO)],
        fault(s.WHO.differs(s.ACTOR) | s.PHASE.differs(s.PURCHASE), _IN_ITS_PHASE),
        fault(
            s.HERE.equals("") | IS_CUT.equals(1) | foes_at(s.HERE).exist(),
            "It is cut off, or in an enemy’s hex.",
        ),
        [fault(FULL[s.WHAT] <= ITS_LEVEL, "It cannot be built any higher."), unfit],
        _pay(
            target,
            Set(ITS_LEVEL, ITS_LEVEL + 1),
            say("{} gains a step in {}.", called(game), s.SPACE_NAME[s.HERE]),
        ),
    )
    limit = game.mechanism(Stacking)
    stacked = s.units_at(s.HERE).where(s.POWER, s.ACTOR).among(s.TYPE, ids(limit.units if limit else ()))
    force = joined(s.ACTOR, "_0_", s.CHOICE)
    target.define(
        "raise_a_unit",
        [Set(s.FAULT, ""), Set(s.WHO, s.ACTOR), Set(s.WHAT, s.CHOICE), find_foes(game, s.ACTOR)],
        fault(s.PHASE.differs(s.PURCHASE), _IN_ITS_PHASE),
        fault(
            s.OWNER[s.HERE].differs(s.ACTOR) | s.VALUE[s.HERE].equals(0),
            "That is no city of {}.",
            s.POWER_NAME[s.ACTOR],
        ),
        fault(foes_at(s.HERE).exist(), "There is an enemy in that hex."),
        fault(s.WHAT.among(ids(limit.units)) & (stacked.count() >= limit.most), "That hex is full.")
        if limit
        else (),
        Set(s.PRICE, PRICES[joined(s.ACTOR, "_", s.WHAT)]),
        [fault(s.PRICE.equals(0), "{} cannot raise that.", s.POWER_NAME[s.ACTOR]), run(Hook.PRICE)],
        Set(s.PRICE, greatest(1, s.PRICE)),
        _pay(
            target,
            [
                Set(spots.NEW_STEPS, (_STEP_PRICE[s.WHAT] > 0).then(1, -1)),
                spots.make(force, s.HERE),
                Set(spots.NEW_STEPS, -1),
            ],
            say("{} is raised in {}.", called(game), s.SPACE_NAME[s.HERE]),
        ),
    )
    for unit, troop in rules.troops.items():
        if troop.step_cost:
            target.menus.by_unit[unit].insert(
                0, Order(f"Buy a step ({troop.step_cost})", "buy_a_step", shortcut="Ctrl+B")
            )
        if prices := game.buyers(unit):
            label = f"Raise {unit} ({' or '.join(map(str, sorted(prices)))})"
            target.menus.land.append(Order(label, "raise_a_unit", identifier(unit)))
    target.enforce("hex.production", "hex.step-limits")


def _pay(target: Target, *done: Steps) -> Steps:
    told = (
        ()
        if target.game.counters.is_hidden
        else say("{} has {} left.", s.POWER_NAME[s.ACTOR], s.CASH[s.ACTOR])
    )
    return [
        fault(s.CASH[s.ACTOR] < s.PRICE, "{} cannot pay for that.", s.POWER_NAME[s.ACTOR]),
        REFUSE,
        if_no_fault(pay(s.ACTOR, s.PRICE), done, told),
    ]
