"""Research: a command that pays and rolls, and advances that change what units do and cost."""

from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.mechanisms import Advance, Research
from scengen.vassal.language.expressions import (
    Expression,
    ListVariable,
    Lookup,
    Value,
    Variable,
    all_of,
    die,
    joined,
    total,
)
from scengen.vassal.language.steps import Ask, Call, Set, Steps, Store, repeat, say, when
from scengen.vassal.language.text import as_html, identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.battle import IS_TARGET
from scengen.vassal.lower.buying import transaction
from scengen.vassal.lower.target import Hook, Order, Target, fault, ids

LEARNER, ADVANCE, ROLLS = Variable("Learner", ""), Variable("Advance", ""), Variable("ResearchRolls")
_LAST_TURN, _RANK, _LEFT = Variable("ResearchedInTurn", -1), Variable("Rank"), Variable("RollsLeft")
_HAD = ListVariable("KnownBeforeRolling")
_TITLE = Lookup("AdvanceTitle")
LEARN, DISCOVER, EXPERIMENT = Call("learn"), Call("discover"), Call("experiment")


def knows(power: Value, advance: str) -> Expression:
    return s.KNOWN.listing(power).holds(identifier(advance))


def lower(target: Target, rules: Research) -> None:
    game = target.game
    titles = {name: game.advances[name].title for name in rules.advances}
    target.fill(_TITLE, {identifier(name): as_html(title) for name, title in titles.items()})
    for advance in (each for each in rules.advances.values() if each.by_hand):
        target.leave(advance.clause, "The module records the advance. Players apply what is given in words.")
    _learning(target, list(rules.advances))
    checks = [
        fault(_LAST_TURN.equals(s.TURN_NUMBER), "Research is rolled once in a turn."),
        when(
            s.FAULT.equals(""),
            Set(ROLLS, 1),
            Ask(ROLLS, f"How many research rolls, at {rules.roll_cost} each?"),
        ),
        fault(ROLLS.equals(0), "No rolls were bought."),
    ]
    done: Steps = [Set(_LAST_TURN, s.TURN_NUMBER), Set(LEARNER, s.ACTOR), EXPERIMENT]
    report = joined(ROLLS, " research rolls")
    target.define(
        "research", transaction(checks=checks, price=ROLLS * rules.roll_cost, done=done, report=report)
    )
    target.menus.toolbar.append((Order("Research", "research"), "research"))
    known = s.KNOWN.listing(s.WHO)
    target.define(
        "toggle_advance",
        Store(s.KNOWN, s.WHO, known.holds(s.CHOICE).then(known.without(s.CHOICE), known.plus(s.CHOICE))),
        say(
            "{} {}: {}.",
            s.POWER_NAME[s.WHO],
            known.holds(s.CHOICE).then("is given", "loses"),
            _TITLE[s.CHOICE],
        ),
    )
    for name, advance in rules.advances.items():
        target.menus.power.append(
            Order(titles[name], "toggle_advance", identifier(name), "Give or take an advance")
        )
        _apply(target, name, advance)
    target.enforce("research.rolls", "research.once-a-turn")


def _learning(target: Target, advances: list[str]) -> None:
    target.define(
        "learn",
        Store(s.KNOWN, LEARNER, s.KNOWN.listing(LEARNER).including(ADVANCE)),
        say("<b>{} gains: {}.</b>", s.POWER_NAME[LEARNER], _TITLE[ADVANCE]),
    )
    is_a_tree = any(each.needs for each in target.game.advances.values())
    take_stock: Steps = Set(_HAD, s.KNOWN[LEARNER]) if is_a_tree else ()

    def is_open(name: str) -> Expression:
        needs = target.game.advances[name].needs
        return all_of([~knows(LEARNER, name), *(_HAD.holds(each) for each in ids(needs))])

    lacking = total(is_open(name).then(1, 0) for name in advances)
    pick = [
        when(
            is_open(name),
            Set(_RANK, _RANK - 1),
            when(_RANK.equals(0), Set(ADVANCE, identifier(name)), LEARN),
        )
        for name in advances
    ]
    draw = target.define("draw_advance", Set(_RANK, lacking), when(_RANK > 0, Set(_RANK, die(_RANK))), pick)
    target.define("discover", take_stock, draw)
    roll: Steps = [
        Set(s.ROLL, die(SCRIPT_DIE)),
        say("{} rolls {} for research.", s.POWER_NAME[LEARNER], s.ROLL),
        when(s.ROLL.equals(SCRIPT_DIE), draw),
    ]
    target.define("experiment", take_stock, repeat(_LEFT, ROLLS, roll))


def _apply(target: Target, name: str, advance: Advance) -> None:
    has_it = s.IS_MINOR.equals(0) & knows(s.WHO, name)
    for unit, gain in advance.units.items():
        applies, attacks = s.WHAT.equals(identifier(unit)) & has_it, s.ROLE.equals("attack")
        if gain.attack or gain.defence or gain.dice:
            stronger = Set(s.STRENGTH, s.STRENGTH + attacks.then(gain.attack, gain.defence))
            target.hook(
                Hook.STRENGTH, when(applies, stronger, Set(s.DICE, s.DICE + attacks.then(gain.dice, 0)))
            )
        if gain.move:
            target.hook(Hook.ALLOWANCE, when(applies, Set(s.ALLOWANCE, s.ALLOWANCE + gain.move)))
        if gain.evades_guns:
            target.hook(Hook.AIM_GUNS, when(applies, Set(IS_TARGET, 0)))
    title = target.game.advances[name].title
    target.hook(
        Hook.PRICE, fault(s.WHAT.among(ids(advance.unlocks)) & ~has_it, "That needs the advance {}.", title)
    )
    if advance.discount:
        target.hook(Hook.PRICE, when(has_it, Set(s.PRICE, s.PRICE - advance.discount)))
    clause = advance.clause
    target.enforce(clause)
    if any(gain.move for gain in advance.units.values()):
        target.assist(clause, "The move check allows the longer range.")
