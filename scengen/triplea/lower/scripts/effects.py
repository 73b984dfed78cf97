"""A script's effects, as routines to be run in one stage."""

from collections.abc import Iterable
from typing import assert_never

from scengen.model import effects as verbs
from scengen.model.dice import DIE_SIDES
from scengen.model.modifiers import Manual
from scengen.rules.prose import effects_text
from scengen.triplea.lower.families.neutrals import RELATIONS
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts import advances, joining, placing
from scengen.triplea.lower.scripts.choices import Option, offer
from scengen.triplea.lower.scripts.modifiers import BY_HAND, lower_modifier
from scengen.triplea.lower.scripts.removing import remove
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage
from scengen.triplea.lower.scripts.winning import win


def lower_effects(script: ScriptLowering, effects: Iterable[verbs.Effect], stage: Stage) -> list[Routine]:
    return [routine for effect in effects for routine in _lower(script, effect, stage)]


def _lower(script: ScriptLowering, effect: verbs.Effect, stage: Stage) -> list[Routine]:
    logic = script.logic
    match effect:
        case verbs.Place():
            return placing.place(script, effect, stage)
        case verbs.Remove():
            return remove(script, effect, stage)
        case verbs.Give():
            return [_give(script, effect)]
        case verbs.Money():
            return _money(script, effect)
        case verbs.Build():
            return placing.build(script, effect, stage)
        case verbs.LayMines():
            return placing.lay_mines(script, effect, stage)
        case verbs.Technology():
            return [advances.grant(script, effect.power, effect.advance)]
        case verbs.Discover() | verbs.ResearchRolls():
            must_roll = isinstance(effect, verbs.ResearchRolls)
            return advances.discover(script, effect.power, effect.count, stage, must_roll=must_roll)
        case verbs.CopyAdvance():
            return advances.copy_advance(script, effect, stage)
        case verbs.Apply():
            return [_apply(script, effect)]
        case verbs.Choose():
            return _choose(script, effect, stage)
        case verbs.Relate():
            return [_relate(script, effect)]
        case verbs.Join():
            return joining.join(script, effect, stage)
        case verbs.Restore():
            return joining.restore(script, effect)
        case verbs.Maybe():
            return [_maybe(script, effect, stage)]
        case verbs.Cancel():
            return [
                logic.routine(script.title, logic.turn(script.conditions.happened(effect.event), on=False))
            ]
        case verbs.Win():
            return win(script, effect.side)
        case verbs.Play():
            script.leave(
                "The engine's order of turns is fixed. It announces the change, which players can only skip."
            )
        case Manual():
            script.leave(BY_HAND)
        case _:
            assert_never(effect)
    return []


def _give(script: ScriptLowering, effect: verbs.Give) -> Routine:
    target = script.target
    land = [space for space in target.game.spaces_in(effect.places) if not target.game.map.is_sea(space)]
    changes = [f"{space}:any:{target.player(effect.power)}:false" for space in target.spaces(land)]
    return script.logic.routine(script.title, {"changeOwnership": changes})


def _relate(script: ScriptLowering, effect: verbs.Relate) -> Routine:
    target = script.target
    relation = script.logic.relationship(*RELATIONS[effect.relation])
    pairs = (target.players(pair) for pair in target.game.pairs(effect.first, effect.second))
    return script.logic.routine(
        script.title, {"relationshipChange": [f"{a}:{b}:any:{relation}" for a, b in pairs]}
    )


def _maybe(script: ScriptLowering, effect: verbs.Maybe, stage: Stage) -> Routine:
    logic = script.logic
    body, afterwards = lower_effects(script, effect.effects, stage), []
    if effect.otherwise and effect.roll < DIE_SIDES:
        # A failed roll fires nothing, so the next stage looks for the mark of a success.
        passed = logic.switch(f"{script.title} succeeded")
        body.append(logic.routine(script.title, logic.turn(passed)))
        failed = lower_effects(script, effect.otherwise, stage.next)
        review = [
            logic.routine(script.title, then=failed, only_if=logic.none_of(passed)),
            logic.routine(script.title, logic.turn(passed, on=False)),
        ]
        afterwards.append(stage.defer(script.title, review))
    if effect.roll < DIE_SIDES:
        body = [logic.roll(script.title, effect.roll, DIE_SIDES, body)]
    return logic.routine(
        script.title, then=[*body, *afterwards], only_if=script.conditions.holds(effect.condition)
    )


def _money(script: ScriptLowering, effect: verbs.Money) -> list[Routine]:
    return [
        script.logic.routine(
            script.title,
            {"players": script.target.player(power), "resource": "PUs", "resourceCount": effect.amount},
            only_if=is_it,
        )
        for power, is_it in script.conditions.candidates(effect.power)
    ]


def _apply(script: ScriptLowering, effect: verbs.Apply) -> Routine:
    logic = script.logic
    switch = logic.switch(script.title)
    for modifier in effect.modifiers:
        lower_modifier(script, modifier, switch)
    if effect.lasts == "round":
        logic.trigger(
            f"{script.title} is over", script.clock.round_over(), switch, logic.turn(switch, on=False)
        )
    return logic.routine(script.title, logic.turn(switch))


def _choose(script: ScriptLowering, effect: verbs.Choose, stage: Stage) -> list[Routine]:
    game = script.target.game
    options = [
        Option(label, script.logic.always, lower_effects(script, effects, stage.next))
        for label, effects in effect.options.items()
    ]
    meanings = " ".join(
        f"{label}: {effects_text(game, effects)}" for label, effects in effect.options.items()
    )
    return offer(script.target, stage, effect.power, f"{script.title}. {meanings}", options)
