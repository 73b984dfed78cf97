"""A script's effects, as steps."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from scengen.model import effects as verbs
from scengen.model.dice import DIE_SIDES
from scengen.model.modifiers import Manual
from scengen.rules.research import advance_title, advances
from scengen.vassal.language.expressions import ALWAYS, Expression, Variable, all_of, any_of, die, listing
from scengen.vassal.language.steps import Ask, Set, Steps, Store, flattened, for_each, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.control import TAKER, give, pay
from scengen.vassal.lower.families import neutrals, research
from scengen.vassal.lower.scripts import placing
from scengen.vassal.lower.scripts.conditions import HAPPENED, holds, one_power
from scengen.vassal.lower.scripts.modifiers import BY_HAND, lower_modifier
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import Hook, ids

WINNER, CHAMPION = Variable("Winner", ""), Variable("Champion", "")
_SHORT = 4


def lower_effects(script: ScriptRoutines, effects: Iterable[verbs.Effect]) -> Steps:
    """A short effect needs no routine of its own, and each routine is a piece that the game must load."""
    lowered = (flattened(_lower(script, effect)) for effect in effects)
    return [steps if len(steps) <= _SHORT else script.routine(steps) for steps in lowered]


def _lower(script: ScriptRoutines, effect: verbs.Effect) -> Steps:
    game = script.target.game
    match effect:
        case verbs.Place():
            return placing.place(script, effect)
        case verbs.Remove():
            return placing.remove(script, effect)
        case verbs.Give():
            land = [space for space in game.spaces_in(effect.places) if not game.map.is_sea(space)]
            return [[Set(s.HERE, key), give(identifier(effect.power))] for key in ids(land)]
        case verbs.Money():
            paid = [pay(s.WHO, -effect.amount), say("{} now has {}.", s.POWER_NAME[s.WHO], s.CASH[s.WHO])]
            return [Set(s.WHO, one_power(effect.power)), when(s.WHO.differs(s.NOBODY), paid)]
        case verbs.Build():
            return placing.build(script, effect)
        case verbs.LayMines():
            return placing.lay_mines(script, effect)
        case verbs.Technology():
            return _learn(effect.power, effect.advance)
        case verbs.Discover():
            learner = Set(research.LEARNER, identifier(effect.power))
            return [learner, repeat(script.variable(), effect.count, research.DISCOVER)]
        case verbs.ResearchRolls():
            learner = Set(research.LEARNER, identifier(effect.power))
            return [learner, Set(research.ROLLS, effect.count), research.EXPERIMENT]
        case verbs.CopyAdvance():
            return _copy_advance(script, effect)
        case verbs.Apply():
            return _apply(script, effect)
        case verbs.Choose():
            options = {label: (ALWAYS, lower_effects(script, each)) for label, each in effect.options.items()}
            return _ask(script, effect.power, options)
        case verbs.Relate():
            pairs = [ids(pair) for pair in game.pairs(effect.first, effect.second)]
            keys = [f"{a}_with_{b}" for pair in pairs for a, b in (pair, pair[::-1])]
            script.assist(
                "The move check and the taking of land follow it. A battle rolls for all other sides' units."
            )
            return [Store(s.RELATION, key, effect.relation) for key in keys]
        case verbs.Join():
            taker = [
                Set(TAKER, identifier(effect.power)),
                Set(neutrals.KEEPS_FORCES, int(effect.with_forces)),
            ]
            free = listing(ids(game.neutral_land_in(effect.places)))
            return [taker, for_each(s.HERE, free, neutrals.JOIN)]
        case verbs.Restore():
            return [neutrals.restore(script.target, t) for t in game.neutral_land_in(effect.places)]
        case verbs.Maybe():
            body = lower_effects(script, effect.effects)
            attempt = rolled(script, effect.roll, 0, body, lower_effects(script, effect.otherwise))
            return when(holds(game, effect.condition), attempt)
        case verbs.Cancel():
            return Store(HAPPENED, identifier(effect.event), 0)
        case verbs.Win():
            return _win(script, effect.side)
        case verbs.Play():
            script.assist(
                "Set the tracker to each power in the new order: every turn still begins and ends once."
            )
            return say("?In this round, set the tracker to {} before {} plays.", effect.power, effect.before)
        case Manual():
            script.leave(BY_HAND)
            return ()
    assert_never(effect)


def rolled(
    script: ScriptRoutines, highest: int, modifier: Expression | int, success: Steps, failure: Steps = ()
) -> Steps:
    """No die is rolled where it could make no difference."""
    if highest >= DIE_SIDES and modifier == 0:
        return success
    needed, face = script.variable(), script.variable()
    told = say("{}: the roll is {}, and needs {} or less.", script.title, face, needed)
    return [
        [Set(needed, Expression(str(highest)) - modifier), Set(face, 1)],
        when((needed > 0) & (needed < DIE_SIDES), Set(face, die(DIE_SIDES)), told),
        when(face <= needed, success),
        when(face > needed, failure),
    ]


def _learn(power: str, advance: str) -> Steps:
    return [
        Set(research.LEARNER, identifier(power)),
        Set(research.ADVANCE, identifier(advance)),
        research.LEARN,
    ]


def _copy_advance(script: ScriptRoutines, effect: verbs.CopyAdvance) -> Steps:
    game = script.target.game
    options = {
        advance_title(game, name): (
            any_of(research.knows(source, name) for source in ids(game.powers_in(effect.sources)))
            & ~research.knows(identifier(effect.power), name),
            _learn(effect.power, name),
        )
        for name in advances(game)
    }
    return _ask(script, effect.chosen_by or effect.power, options)


def _ask(script: ScriptRoutines, power: str, options: Mapping[str, tuple[Expression, Steps]]) -> Steps:
    """By number. An answer that is not open counts as the first that is."""
    answer, picked = script.variable(), script.variable()
    numbered = list(enumerate(options.values(), start=1))
    question = f"{script.title}. {power} chooses: " + "; ".join(
        f"{n} {label}" for n, label in enumerate(options, 1)
    )
    first_open = [when(is_open, Set(picked, number)) for number, (is_open, _) in reversed(numbered)]
    return [
        Set(picked, 0),
        script.routine(first_open),
        when(picked > 0, Set(answer, picked), Ask(answer, question)),
        script.routine(
            [when(answer.equals(number) & is_open, Set(picked, number)) for number, (is_open, _) in numbered]
        ),
        script.routine([when(picked.equals(number), steps) for number, (_, steps) in numbered]),
    ]


def _apply(script: ScriptRoutines, effect: verbs.Apply) -> Steps:
    switch = script.variable()
    for modifier in effect.modifiers:
        lower_modifier(script, modifier, switch.equals(1))
    if effect.lasts == "round":
        script.target.hook(Hook.EXPIRE, Set(switch, 0))
    return Set(switch, 1)


def _win(script: ScriptRoutines, side: str) -> Steps:
    game = script.target.game
    steps = [Set(WINNER, identifier(side)), say("!<b>Victory for: {}.</b>", side)]
    if not (game.rules.victory and game.rules.victory.individual):
        return steps
    script.target.enforce("victory.individual")
    gains = {power: s.INCOME[identifier(power)] - game.income(power) for power in game.sides[side]}
    return [
        steps,
        [
            when(
                all_of(gain >= other for other in gains.values()),
                Set(CHAMPION, identifier(power)),
                say("!<b>{} is the individual winner.</b>", power),
            )
            for power, gain in gains.items()
        ],
    ]
