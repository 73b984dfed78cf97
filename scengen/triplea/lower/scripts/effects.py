"""A script's effects, as routines to be run in one stage."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from scengen.analysis.dependence import changes
from scengen.ruleset import Ruleset
from scengen.ruleset import actions as do
from scengen.ruleset.actions import SCRIPT_DIE, Action
from scengen.ruleset.conditions import Topic
from scengen.ruleset.modifiers import ByHand
from scengen.ruleset.realms import Confined
from scengen.ruleset.wording import MONEY
from scengen.triplea.attachment import joined
from scengen.triplea.lower.families import realms, relations, tallies
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts import advances, joining, placing
from scengen.triplea.lower.scripts.choices import Option, offer
from scengen.triplea.lower.scripts.modifiers import BY_HAND, lower_modifier
from scengen.triplea.lower.scripts.removing import remove
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.scripts.winning import win

_ALL = 1000


def lower_effects(script: ScriptLowering, effects: Iterable[Action], stage: Stage) -> list[Routine]:
    return [routine for effect in effects for routine in _lower(script, effect, stage)]


def _lower(script: ScriptLowering, effect: Action, stage: Stage) -> list[Routine]:
    logic = script.logic
    match effect:
        case do.Place():
            return placing.place(script, effect, stage)
        case do.Remove():
            return remove(script, effect, stage)
        case do.Give():
            return joining.give(script, effect)
        case do.Pay():
            return _gain(script, {MONEY: effect.amount}, effect.who)
        case do.Gain():
            return _gain(script, effect.amounts, effect.who)
        case do.Count():
            return tallies.count(script.target, script.title, effect)
        case do.Build():
            return placing.build(script, effect, stage)
        case do.LayMines():
            return placing.lay_mines(script, effect, stage)
        case do.Learn():
            return [advances.grant(script, effect.power, effect.advance)]
        case do.Discover():
            return advances.discover(script, effect.power, effect.count, stage, must_roll=effect.must_roll)
        case do.CopyAdvance():
            return advances.copy_advance(script, effect, stage)
        case do.Apply():
            return [_apply(script, effect)]
        case do.Choose():
            return _choose(script, effect, stage)
        case do.Relate():
            return [_relate(script, effect)]
        case do.Clear():
            types, places = script.target.pieces.types(effect.units), script.target.spaces(effect.spaces)
            gone = [f"{_ALL}:{place}:{joined(types)}" for place in places]
            return [
                logic.routine(
                    script.title, {"players": script.target.player(effect.power), "removeUnits": gone}
                )
            ]
        case do.Restock():
            return [_restock(script, effect)]
        case do.Release():
            is_confined = any(each.power == effect.power for each in script.target.game.every(Confined))
            return (
                [logic.routine(script.title, realms.released(script.target, effect.power))]
                if is_confined
                else []
            )
        case do.Recruit():
            takers = joined(script.target.players(effect.powers))
            land = [script.target.territory(each).target for each in effect.land]
            opened = {"territories": joined(land), "territoryProperty": f"{takers}:captureUnitOnEnteringBy"}
            return [logic.routine(script.title, opened)] if land and takers else []
        case do.Join():
            return joining.join(script, effect, stage)
        case do.Restore():
            return joining.restore(script, effect)
        case do.Maybe():
            return [_maybe(script, effect, stage)]
        case do.Cancel():
            return [
                logic.routine(script.title, logic.turn(script.conditions.happened(effect.event), on=False))
            ]
        case do.Win():
            return win(script, effect.side)
        case do.PlayBefore():
            script.leave(
                "The engine's order of turns is fixed. It announces the change, which players can only skip."
            )
        case ByHand():
            script.leave(BY_HAND)
        case _:
            assert_never(effect)
    return []


def _relate(script: ScriptLowering, effect: do.Relate) -> Routine:
    target = script.target
    relation = relations.relation_name(target, effect.relation, effect.kind)
    present = relations.any_relation(target, effect.only_from)
    pairs = (target.players(pair) for pair in effect.pairs)
    return script.logic.routine(
        script.title, {"relationshipChange": [f"{a}:{b}:{present}:{relation}" for a, b in pairs]}
    )


def _restock(script: ScriptLowering, effect: do.Restock) -> Routine:
    target = script.target
    prices = {target.pieces.type_of(unit, effect.power): price for unit, price in effect.prices.items()}
    target.restocks.append((script.clause, target.player(effect.power)))
    frontier = target.shops.price_list(target.player(effect.power), prices)
    return script.logic.routine(script.title, {"players": target.player(effect.power), "frontier": frontier})


def _maybe(script: ScriptLowering, effect: do.Maybe, stage: Stage) -> Routine:
    logic = script.logic
    body, afterwards = lower_effects(script, effect.actions, stage), []
    if effect.otherwise and effect.roll < SCRIPT_DIE:
        # A failed roll fires nothing, so the next stage looks for the mark of a success.
        passed = logic.switch(f"{script.title} succeeded")
        body.append(logic.routine(script.title, logic.turn(passed)))
        failed = lower_effects(script, effect.otherwise, stage.next)
        review = [
            logic.routine(script.title, then=failed, only_if=logic.none_of(passed)),
            logic.routine(script.title, logic.turn(passed, on=False)),
        ]
        afterwards.append(stage.defer(script.title, review))
        if _order_matters(script.target.game, effect):
            script.approximate("The result of a failed roll comes after the other events of that moment.")
    if effect.roll < SCRIPT_DIE:
        body = [logic.roll(script.title, effect.roll, SCRIPT_DIE, body)]
    return logic.routine(
        script.title,
        then=[*body, *afterwards],
        only_if=stage.as_it_began(script.conditions.holds(effect.condition)),
    )


def _order_matters(game: Ruleset, effect: do.Maybe) -> bool:
    """An event of the same moment that stands later changes the owner or the units of a space that a failure does."""

    def spaces(actions: Iterable[Action]) -> set[Topic]:
        return {
            topic for action in actions for topic in changes(game, action) if topic[0] in ("owner", "units")
        }

    events, changed = list(game.events.values()), spaces(effect.otherwise)
    return bool(changed) and any(
        later.when is event.when and not later.offer and spaces(later.actions) & changed
        for place, event in enumerate(events)
        if any(action is effect for action in do.every_action(event.actions))
        for later in events[place + 1 :]
    )


def _gain(script: ScriptLowering, amounts: Mapping[str, int], who: do.Who) -> list[Routine]:
    target = script.target
    return [
        script.logic.routine(
            script.title,
            {"players": target.player(power), "resource": target.resources[name], "resourceCount": amount},
            only_if=is_it,
        )
        for power, is_it in script.conditions.candidates(who)
        for name, amount in amounts.items()
    ]


def _apply(script: ScriptLowering, effect: do.Apply) -> Routine:
    """An event of every power's turn is lowered once for each, and they all share one switch."""
    logic, shared, key = script.logic, script.target.shared_routines, ("apply", id(effect))
    if key in shared:
        return shared[key]
    switch = logic.switch(script.title)
    for modifier in effect.modifiers:
        lower_modifier(script, modifier, switch)
    if effect.lasts == "round":
        logic.trigger(
            f"{script.title} is over", script.clock.round_over(), switch, logic.turn(switch, on=False)
        )
    shared[key] = logic.routine(script.title, logic.turn(switch))
    return shared[key]


def _choose(script: ScriptLowering, effect: do.Choose, stage: Stage) -> list[Routine]:
    options = [
        Option(
            label,
            script.logic.always,
            lower_effects(script, option.actions, stage.next),
            meaning=option.words,
        )
        for label, option in effect.options.items()
    ]
    return offer(script.target, stage, effect.power, f"{script.title}:", options)
