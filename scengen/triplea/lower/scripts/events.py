"""An event: its condition, its die, how often it happens, and the button of one that is offered."""

from scengen.model.dice import DIE_SIDES
from scengen.model.scripts import Card, Event, Moment
from scengen.rules.prose import effects_text, script_text
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.effects import lower_effects
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage


def lower_event(script: ScriptLowering, name: str, event: Event, groups: dict[str, str]) -> None:
    """`groups` has the switch that says an offer of each group has been taken in this turn."""
    logic, clock = script.logic, script.clock
    times = [logic.switch(f"{name} {count + 1}") for count in range(event.times or 0)]
    # From the last to the first, so that each sees how often it had happened before.
    record = [
        logic.routine(script.title, logic.turn(times[index]), only_if=times[index - 1] if index else None)
        for index in reversed(range(len(times)))
    ]
    record.append(logic.routine(script.title, logic.turn(script.conditions.happened(name))))
    is_due = logic.all_of(script.conditions.holds(event.condition), logic.none_of(*times[-1:]))
    _list_in_tab(script, name, event)
    if event.offered_to:
        stage = clock.stage(Moment.TURN_START, event.offered_to).next
        stage.ask(event.offered_to)
        _offer(script, event, is_due, _rolled(script, event, [*record, *act(script, event, stage)]), groups)
        return
    in_turns = event.when not in (Moment.ROUND_START, Moment.ROUND_END)
    for power in ([event.turn] if event.turn else clock.powers) if in_turns else [None]:
        stage = clock.stage(event.when, power)
        body = _rolled(script, event, [*record, *act(script, event, stage)])
        stage.run(logic.routine(script.title, then=body, only_if=is_due), tested_first=is_due)


def act(script: ScriptLowering, source: Event | Card, stage: Stage) -> list[Routine]:
    is_quiet = isinstance(source, Event) and (source.silent or source.wins)
    news = (
        [] if is_quiet else [script.announce(source.text, effects_text(script.target.game, source.effects))]
    )
    return [*news, *lower_effects(script, source.effects, stage)]


def _list_in_tab(script: ScriptLowering, name: str, event: Event) -> None:
    game, objectives = script.target.game, script.target.texts.objectives
    if event.wins:
        text = f"{script.title}. {script_text(game, event)}"
        objectives.append(("Victory", script.conditions.holds(event.condition), text))
    elif name in game.scenario.events and not event.silent:
        objectives.append(("Events in effect", script.conditions.happened(name), script.title))


def _rolled(script: ScriptLowering, event: Event, body: list[Routine]) -> list[Routine]:
    """One roll for each total of the modifiers. The engine counts, so a negative one counts when it does not hold."""
    logic = script.logic
    weighted = [
        held if each.amount > 0 else logic.none_of(held)
        for each in event.modifiers
        for held in [script.conditions.holds(each.condition)] * abs(each.amount)
    ]
    lowest = sum(min(0, each.amount) for each in event.modifiers)
    rolls = []
    for count in range(len(weighted) + 1):
        hits = event.roll - lowest - count
        attempt = (
            body
            if hits >= DIE_SIDES
            else [logic.roll(script.title, hits, DIE_SIDES, body)]
            if hits > 0
            else []
        )
        if attempt and weighted:
            attempt = [logic.routine(script.title, then=attempt, only_if=logic.exactly(count, weighted))]
        rolls += attempt
    return rolls


def _offer(
    script: ScriptLowering, event: Event, is_due: str, body: list[Routine], groups: dict[str, str]
) -> None:
    target, logic = script.target, script.logic
    if event.group:
        if event.group not in groups:
            groups[event.group] = taken = logic.switch(f"{event.group} is used")
            moments = [moment for power in script.clock.powers for moment in script.clock.turn_over(power)]
            logic.trigger(f"{event.group} is free", moments, taken, logic.turn(taken, on=False))
        is_due = logic.each(is_due, logic.none_of(groups[event.group]))
        body = [logic.routine(script.title, logic.turn(groups[event.group])), *body]
    key = target.texts.action(script.title, script_text(target.game, event))
    logic.button(key, target.player(str(event.offered_to)), is_due, body, {"costPU": event.cost})
