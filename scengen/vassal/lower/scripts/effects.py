"""A script's effects, as steps."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from scengen.ruleset import Ruleset
from scengen.ruleset import actions as do
from scengen.ruleset.actions import SCRIPT_DIE, Action
from scengen.ruleset.mechanisms import IndividualWinner
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.realms import Recruiting, Relations
from scengen.ruleset.scripts import Card, Event
from scengen.vassal.language.expressions import (
    ALWAYS,
    NEVER,
    Expression,
    Variable,
    any_of,
    die,
    joined,
    listing,
)
from scengen.vassal.language.steps import Ask, Set, Steps, Store, Tell, flattened, for_each, repeat, say, when
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower import stores
from scengen.vassal.lower.buying import PRICES
from scengen.vassal.lower.control import DISBANDED, TAKER, give, pay
from scengen.vassal.lower.families import neutrals, realms, research, tallies
from scengen.vassal.lower.scripts import placing
from scengen.vassal.lower.scripts.conditions import HAPPENED, fits, holds, one_power, stands
from scengen.vassal.lower.scripts.modifiers import BY_HAND, lower_modifier
from scengen.vassal.lower.scripts.script import ScriptRoutines
from scengen.vassal.lower.target import Hook, ids

WINNER, CHAMPION = Variable("Winner", ""), Variable("Champion", "")
_SHORT = 4


def announce_and_act(script: ScriptRoutines, source: Event | Card) -> Steps:
    if isinstance(source, Event) and source.silent:
        return _lower_all(script, source.actions)
    return [
        say("?<b>{}.</b> <i>{}</i> {}", script.title, source.words.flavour, source.words.result),
        _lower_all(script, source.actions),
    ]


def _lower_all(script: ScriptRoutines, effects: Iterable[Action]) -> Steps:
    """A short effect needs no routine of its own, and each routine is a piece that the game must load."""
    lowered = (flattened(_lower(script, effect)) for effect in effects)
    return [steps if len(steps) <= _SHORT else script.routine(steps) for steps in lowered]


def _lower(script: ScriptRoutines, effect: Action) -> Steps:
    game = script.target.game
    match effect:
        case do.Place():
            return placing.place(script, effect)
        case do.Remove():
            return placing.remove(script, effect)
        case do.Give():
            handed = when(fits(game, effect.where), give(identifier(effect.power)))
            return for_each(s.HERE, listing(ids(effect.where.spaces)), handed)
        case do.Pay():
            paid = [pay(s.WHO, -effect.amount), say("{} now has {}.", s.POWER_NAME[s.WHO], s.CASH[s.WHO])]
            return [Set(s.WHO, one_power(effect.who)), when(s.WHO.differs(s.NOBODY), paid)]
        case do.Gain():
            gains = [stores.gain(s.WHO, name, amount) for name, amount in effect.amounts.items()]
            told = say(
                "{} now has {}{}.", s.POWER_NAME[s.WHO], s.CASH[s.WHO], joined(*stores.in_words(game, s.WHO))
            )
            return [Set(s.WHO, one_power(effect.who)), when(s.WHO.differs(s.NOBODY), gains, told)]
        case do.Count():
            return tallies.count(game, effect)
        case do.Build():
            return placing.build(script, effect)
        case do.LayMines():
            return placing.lay_mines(script, effect)
        case do.Learn():
            return _learn(effect.power, effect.advance)
        case do.Discover():
            learner = Set(research.LEARNER, identifier(effect.power))
            if effect.must_roll:
                return [learner, Set(research.ROLLS, effect.count), research.EXPERIMENT]
            return [learner, repeat(script.variable(), effect.count, research.DISCOVER)]
        case do.CopyAdvance():
            return _copy_advance(script, effect)
        case do.Apply():
            return _apply(script, effect)
        case do.Choose():
            options = {
                label: (ALWAYS, _lower_all(script, each.actions)) for label, each in effect.options.items()
            }
            return _ask(script, effect.power, options)
        case do.Relate():
            script.assist("The move check, battles and the taking of land follow it.")
            return [_relate(game, pair, effect) for pair in effect.pairs]
        case do.Clear():
            theirs = s.ON_BOARD.where(s.POWER, identifier(effect.power)).among(s.TYPE, ids(effect.units))
            return Tell(theirs.among(s.AT, ids(effect.spaces)), DISBANDED) if effect.spaces else ()
        case do.Restock():
            keys = {
                f"{identifier(effect.power)}_{identifier(unit)}": unit for unit in game.units_of(effect.power)
            }
            for key in keys:  # a price of 0 has no property otherwise
                script.target.tables[PRICES.name].setdefault(f"{PRICES.name}_{key}", 0)
            return [Store(PRICES, key, effect.prices.get(unit, 0)) for key, unit in keys.items()]
        case do.Release():
            script.target.fill(realms.IS_RELEASED, {identifier(effect.power): 0})
            return Store(realms.IS_RELEASED, identifier(effect.power), 1)
        case do.Recruit():
            joining = listing(ids(effect.powers))
            land = ids(effect.land) if game.mechanism(Recruiting) else ()
            return [Store(realms.RECRUITERS, key, joined(realms.RECRUITERS[key], joining)) for key in land]
        case do.Join():
            taker = [
                Set(TAKER, identifier(effect.power)),
                Set(neutrals.KEEPS_FORCES, int(effect.with_forces)),
            ]
            free = listing(ids(effect.land))
            if not game.counter_game:
                neutrals.define_joining(script.target)
            return [taker, for_each(s.HERE, free, neutrals.JOIN)]
        case do.Restore():
            return [neutrals.restore(script.target, t) for t in effect.land]
        case do.Maybe():
            body = _lower_all(script, effect.actions)
            attempt = rolled(script, effect.roll, 0, body, _lower_all(script, effect.otherwise))
            test = holds(game, effect.condition)
            return when(
                test if test in (ALWAYS, NEVER) else script.as_it_began(test.then(1, 0)).equals(1), attempt
            )
        case do.Cancel():
            return Store(HAPPENED, identifier(effect.event), 0)
        case do.Win():
            return _win(script, effect.side)
        case do.PlayBefore():
            script.assist(
                "Set the tracker to each power in the new order: every turn still begins and ends once."
            )
            return say("?In this round, set the tracker to {} before {} plays.", effect.power, effect.before)
        case ByHand():
            script.leave(BY_HAND)
            return ()
    assert_never(effect)


def _relate(game: Ruleset, pair: tuple[str, str], effect: do.Relate) -> Steps:
    first, second = ids(pair)
    keys = f"{first}_with_{second}", f"{second}_with_{first}"
    kinds = [Store(s.RELATION_KIND, key, identifier(effect.kind or "usual")) for key in keys]
    steps: Steps = [
        [Store(s.RELATION, key, effect.relation) for key in keys],
        kinds if game.mechanism(Relations) else (),
    ]
    return when(stands(game, pair, effect.only_from), steps) if effect.only_from else steps


def rolled(
    script: ScriptRoutines, highest: int, modifier: Expression | int, success: Steps, failure: Steps = ()
) -> Steps:
    """No die is rolled where it could make no difference."""
    if highest >= SCRIPT_DIE and modifier == 0:
        return success
    needed, face = script.variable(), script.variable()
    told = say("{}: the roll is {}, and needs {} or less.", script.title, face, needed)
    return [
        [Set(needed, Expression(str(highest)) - modifier), Set(face, 1)],
        when((needed > 0) & (needed < SCRIPT_DIE), Set(face, die(SCRIPT_DIE)), told),
        when(face <= needed, success),
        when(face > needed, failure),
    ]


def _learn(power: str, advance: str) -> Steps:
    return [
        Set(research.LEARNER, identifier(power)),
        Set(research.ADVANCE, identifier(advance)),
        research.LEARN,
    ]


def _copy_advance(script: ScriptRoutines, effect: do.CopyAdvance) -> Steps:
    game = script.target.game
    options = {
        game.advances[name].title: (
            any_of(research.knows(source, name) for source in ids(effect.sources))
            & ~research.knows(identifier(effect.power), name),
            _learn(effect.power, name),
        )
        for name in game.advances
    }
    return _ask(script, effect.chosen_by, options)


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


def _apply(script: ScriptRoutines, effect: do.Apply) -> Steps:
    switch = script.variable()
    for modifier in effect.modifiers:
        lower_modifier(script, modifier, switch.equals(1))
    if effect.lasts == "round":
        script.target.hook(Hook.EXPIRE, Set(switch, 0))
    return Set(switch, 1)


def _win(script: ScriptRoutines, side: str) -> Steps:
    game = script.target.game
    individual = game.mechanism(IndividualWinner)
    champions = [
        when(
            holds(game, leads),
            Set(CHAMPION, identifier(power)),
            say("!<b>{} is the individual winner.</b>", power),
        )
        for power, leads in (individual.leads.items() if individual else ())
        if power in game.sides.get(side, ())
    ]
    return when(
        WINNER.equals(""), Set(WINNER, identifier(side)), say("!<b>Victory for: {}.</b>", side), champions
    )
