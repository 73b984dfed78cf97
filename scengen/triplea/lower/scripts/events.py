"""An event: its condition, its die, how often it happens, and the button of one that is offered."""

from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.scripts import Card, Event, Offer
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
    if event.offer:
        stage = clock.offers(event.offer.power)
        body = _rolled(script, event, [*record, *act(script, event, stage)], stage)
        _offer(script, event, event.offer, is_due, body, groups)
        return
    for power in ([event.turn] if event.turn else clock.powers) if event.when.is_in_a_turn else [None]:
        stage = clock.stage(event.when, power)
        body = _rolled(script, event, [*record, *act(script, event, stage)], stage)
        stage.run(logic.routine(script.title, then=body, only_if=is_due), tested_first=is_due)


def act(script: ScriptLowering, source: Event | Card, stage: Stage) -> list[Routine]:
    is_quiet = isinstance(source, Event) and (source.silent or source.wins)
    news = [] if is_quiet else [script.announce(source.words.flavour, source.words.result)]
    return [*news, *lower_effects(script, source.actions, stage)]


def _list_in_tab(script: ScriptLowering, name: str, event: Event) -> None:
    objectives = script.target.texts.objectives
    if event.wins:
        text = f"{script.title}. {event.words.rule}"
        objectives.append(("Victory", script.conditions.holds(event.condition), text))
    elif not (event.is_derived or event.silent):
        objectives.append(("Events in effect", script.conditions.happened(name), script.title))


def _rolled(script: ScriptLowering, event: Event, body: list[Routine], stage: Stage) -> list[Routine]:
    """One roll for each total of the modifiers. The engine counts, so a negative one counts when it does not hold."""
    logic = script.logic
    weighted = [
        held if each.amount > 0 else logic.none_of(held)
        for each in event.die_modifiers
        for held in [stage.as_it_began(script.conditions.holds(each.condition))] * abs(each.amount)
    ]
    lowest = sum(min(0, each.amount) for each in event.die_modifiers)
    rolls = []
    for count in range(len(weighted) + 1):
        hits = event.roll - lowest - count
        attempt = (
            body
            if hits >= SCRIPT_DIE
            else [logic.roll(script.title, hits, SCRIPT_DIE, body)]
            if hits > 0
            else []
        )
        if attempt and weighted:
            attempt = [logic.routine(script.title, then=attempt, only_if=logic.exactly(count, weighted))]
        rolls += attempt
    return rolls


def _offer(
    script: ScriptLowering,
    event: Event,
    offer: Offer,
    is_due: str,
    body: list[Routine],
    groups: dict[str, str],
) -> None:
    target, logic = script.target, script.logic
    if offer.group:
        if offer.group not in groups:
            groups[offer.group] = taken = logic.switch(f"{offer.group} is used")
            moments = [moment for power in script.clock.powers for moment in script.clock.turn_over(power)]
            logic.trigger(f"{offer.group} is free", moments, taken, logic.turn(taken, on=False))
        is_due = logic.each(is_due, logic.none_of(groups[offer.group]))
        body = [logic.routine(script.title, logic.turn(groups[offer.group])), *body]
    key = target.texts.action(script.title, event.words.rule)
    logic.button(key, target.player(offer.power), is_due, body, {"costPU": offer.cost})
