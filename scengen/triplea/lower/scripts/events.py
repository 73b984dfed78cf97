"""An event: its condition, its die, and how often it happens."""

from collections.abc import Iterator

from scengen.ruleset.actions import SCRIPT_DIE
from scengen.ruleset.scripts import Event, Moment
from scengen.triplea.lower.logic import Routine
from scengen.triplea.lower.scripts.bulletin import Bulletins
from scengen.triplea.lower.scripts.effects import lower_effects
from scengen.triplea.lower.scripts.offers import Offers
from scengen.triplea.lower.scripts.script import ScriptLowering
from scengen.triplea.lower.scripts.stages import Stage


def lower_event(
    script: ScriptLowering, name: str, event: Event, bulletins: Bulletins, offers: Offers
) -> None:
    logic, clock, happened = script.logic, script.clock, script.conditions.happened(name)
    can_end = name in script.conditions.cancelled
    is_its_own_count = event.times == 1 and not can_end
    times = (
        [] if is_its_own_count else [logic.switch(f"{name} {count + 1}") for count in range(event.times or 0)]
    )
    # From the last to the first, so that each sees how often it had happened before.
    counting = [
        logic.routine(script.title, logic.turn(times[index]), only_if=times[index - 1] if index else None)
        for index in reversed(range(len(times)))
    ]
    spent = [happened] if is_its_own_count else times[-1:]
    is_due = logic.all_of(script.conditions.holds(event.condition), logic.none_of(*spent))
    is_quiet = event.silent or event.wins
    _list_in_tab(script, name, event)

    if event.when is Moment.ROUND_START and not is_quiet:
        stage = clock.stage(event.when)
        is_news = _decided(script, event, is_due, stage)
        bulletins.events[name] = is_news, script.story
        if can_end:  # its place among the others decides which has the last word
            counting.append(logic.routine(script.title, logic.turn(happened)))
        else:
            logic.trigger(
                script.title, stage.acting, logic.each(is_news, logic.none_of(happened)), logic.turn(happened)
            )
        if body := [*counting, *lower_effects(script, event.actions, stage)]:
            stage.run(logic.routine(script.title, then=body, only_if=is_news), tested_first=is_news)
        return

    opening = [
        *counting,
        logic.routine(script.title, logic.turn(happened)),
        *([] if is_quiet else [script.announce()]),
    ]
    if event.offer:
        for buyer in (each for each in event.turns if each in clock.powers):
            body = _rolled(script, event, opening, clock.offers(buyer))
            offers.add(script, event, event.offer, buyer, is_due, body)
        return
    for power in filter(event.comes_in_turn_of, clock.powers) if event.when.is_in_a_turn else [None]:
        stage = clock.stage(event.when, power)
        body = _rolled(script, event, opening, stage)
        stage.run(logic.routine(script.title, then=body, only_if=is_due), tested_first=is_due)


def _list_in_tab(script: ScriptLowering, name: str, event: Event) -> None:
    objectives = script.target.texts.objectives
    if event.wins:
        text = f"{script.title}. {event.words.rule}"
        objectives.append(("Victory", script.conditions.holds(event.condition), text))
    elif not (event.is_derived or event.silent):
        objectives.append(("Events in effect", script.conditions.happened(name), script.title))


def _decided(script: ScriptLowering, event: Event, is_due: str, stage: Stage) -> str:
    """A switch that says, as the stage acts, that the event happens now."""
    logic = script.logic
    is_news = logic.switch(f"{script.title} is news")
    for condition, hits in _dice(script, event, stage):
        chance = {"chance": f"{hits}:{SCRIPT_DIE}"} if hits < SCRIPT_DIE else {}
        logic.trigger(
            script.title, stage.deciding, logic.each(is_due, condition), chance, logic.turn(is_news)
        )
    logic.trigger(script.title, stage.acting, is_news, logic.turn(is_news, on=False))
    return is_news


def _rolled(script: ScriptLowering, event: Event, opening: list[Routine], stage: Stage) -> list[Routine]:
    logic, body = script.logic, [*opening, *lower_effects(script, event.actions, stage)]
    rolls = []
    for condition, hits in _dice(script, event, stage):
        attempt = body if hits >= SCRIPT_DIE else [logic.roll(script.title, hits, SCRIPT_DIE, body)]
        rolls += (
            attempt
            if condition == logic.always
            else [logic.routine(script.title, then=attempt, only_if=condition)]
        )
    return rolls


def _dice(script: ScriptLowering, event: Event, stage: Stage) -> Iterator[tuple[str, int]]:
    """One roll for each total of the modifiers. The engine counts, so a negative one counts when it does not hold."""
    logic = script.logic
    weighted = [
        held if each.amount > 0 else logic.none_of(held)
        for each in event.die_modifiers
        for held in [stage.as_it_began(script.conditions.holds(each.condition))] * abs(each.amount)
    ]
    lowest = sum(min(0, each.amount) for each in event.die_modifiers)
    for count in range(len(weighted) + 1):
        if (hits := event.roll - lowest - count) > 0:
            yield logic.between(count, count, weighted), hits
