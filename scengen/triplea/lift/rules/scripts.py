"""Objectives, triggers and political actions, as objectives and events."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from scengen.triplea.document import CONDITION, TRIGGER
from scengen.triplea.kept.powers import steps_with_classes
from scengen.triplea.lift.rules.conditions import NEVER, Conditions, Test, all_of, tidy, used_by
from scengen.triplea.lift.rules.draft import (
    Draft,
    UnsayableError,
    number,
    one_or_many,
    plain_name,
    signed_number,
    unused_name,
)
from scengen.triplea.lift.rules.effects import Effects, changed_by, is_idempotent, turned_switch
from scengen.triplea.lift.rules.entries import words_in, written_out
from scengen.triplea.lift.rules.moments import Moments
from scengen.triplea.reading import Attachment

_POLITICS = "PoliticalActionAttachment"
_SCRIPTS = (CONDITION.java_class, TRIGGER.java_class, _POLITICS, "UserActionAttachment")
_MOST_TIMES = 50


@dataclass
class _Lifted:
    """With no entry, it needs no words of its own."""

    sources: list[Attachment]
    section: tuple[str, ...] = ()
    entry: dict[str, Any] | None = None


def lift(draft: Draft) -> None:
    scripts = [
        each
        for each in draft.attachments
        if each.java_class in _SCRIPTS and each.name != "rulesAttachment" and each.element not in draft.taken
    ]
    flags = set(filter(None, map(turned_switch, scripts)))
    changed = {changed_by(each) for each in scripts if not turned_switch(each)}
    barred = {each for each in scripts if each.name in changed}
    # What a raw rule can change or call is not the YAML's to say, and that can leave further rules raw.
    while True:
        conditions = Conditions(draft, flags, barred)
        lifted = dict(_read_all(draft, scripts, conditions, barred))
        needed = _needed_by_raw(scripts, lifted)
        stateful = {each for each in needed if each.name in flags or (each in lifted and lifted[each].entry)}
        if stateful <= barred:
            break
        barred |= stateful
    _write(draft, [each for source, each in lifted.items() if source not in needed], conditions)


def _needed_by_raw(scripts: list[Attachment], lifted: dict[Attachment, _Lifted]) -> set[Attachment]:
    """The raw rules, and all that they name. The rules of one `foreach` stay or go together."""
    by_name: dict[str, list[Attachment]] = {}
    by_element: dict[object, list[Attachment]] = {}
    for each in scripts:
        by_name.setdefault(each.name, []).append(each)
        by_element.setdefault(each.element, []).append(each)
    waiting = [each for each in scripts if each not in lifted]
    seen = set(waiting)
    for each in waiting:
        called = (option.value.partition(":")[0] for option in each.all("activateTrigger"))
        named = (
            other for name in (*used_by(each), *called, changed_by(each)) for other in by_name.get(name, ())
        )
        for other in (*named, *by_element[each.element]):
            if other not in seen:
                seen.add(other)
                waiting.append(other)
    return seen


def _read_all(
    draft: Draft, scripts: list[Attachment], conditions: Conditions, barred: set[Attachment]
) -> Iterator[tuple[Attachment, _Lifted]]:
    effects, moments = Effects(draft, conditions), Moments(draft)
    for each in (each for each in scripts if each not in barred):
        with suppress(UnsayableError):
            if each.java_class == TRIGGER.java_class:
                yield each, _trigger(draft, each, conditions, effects, moments)
            elif each.java_class == _POLITICS:
                yield each, _action(draft, each, conditions, effects)
            elif each.name.startswith("objectiveAttachment") and each.get("objectiveValue"):
                yield each, _objective(draft, each, conditions)
            elif each.java_class == CONDITION.java_class:
                conditions.of_rule(each)
                yield each, _Lifted([each])


def _with_terms(entry: dict[str, Any], draft: Draft, setting: str, test: Test) -> dict[str, Any]:
    option = draft.option_behind(setting)
    terms = all_of([{"option": [option]} if option else {}, test])
    return entry | ({"if": tidy(terms)} if terms else {})


def _goal(draft: Draft, source: Attachment, entry: dict[str, Any], setting: str, test: Test) -> _Lifted:
    uses = source.get("uses", "-1")
    if uses not in ("-1", "1") or entry["for"] not in draft.playing:
        raise UnsayableError
    goal = _with_terms(entry, draft, setting, test) | ({"once": True} if uses == "1" else {})
    return _Lifted([source], ("rules", "objectives", "goals"), goal)


def _objective(draft: Draft, rule: Attachment, conditions: Conditions) -> _Lifted:
    entry = {"for": rule.attach_to, "bonus": signed_number(rule.get("objectiveValue"))}
    each = next((option.name for option in rule.options if option.value.startswith("each:")), "")
    if each:
        if not each.endswith("OwnershipTerritories") or rule.is_set("invert") or rule.get("uses"):
            raise UnsayableError
        entry["each"] = conditions.holding(rule, each)
    return _goal(draft, rule, entry, "National Objectives", conditions.of_rule(rule, without=each))


def _trigger(
    draft: Draft, trigger: Attachment, conditions: Conditions, effects: Effects, moments: Moments
) -> _Lifted:
    test, done, uses = conditions.of(trigger), effects.of(trigger), trigger.get("uses", "-1")
    if test == NEVER:
        return _Lifted([trigger])
    if not used_by(trigger) or not done or (uses != "-1" and number(uses, 1) > _MOST_TIMES):
        raise UnsayableError
    if trigger.get("resource") and not trigger.get("when"):
        if len(done) > 1 or done[0]["for"] != trigger.attach_to:
            raise UnsayableError
        return _goal(
            draft, trigger, {"for": trigger.attach_to, "bonus": done[0]["money"]}, "Use Triggers", test
        )
    when, turns = moments.of(trigger)
    is_victory = any("win" in each for each in done)
    setting = "Triggered Victory" if is_victory and draft.kept.is_on("Use Triggers") else "Use Triggers"
    entry = _with_terms({"when": when, **({"turn": turns} if turns else {})}, draft, setting, test)
    entry |= {"do": one_or_many(done)}
    entry |= {} if uses == "1" or is_victory else {"times": "always" if uses == "-1" else int(uses)}
    return _Lifted(
        [trigger],
        ("events",),
        entry | ({} if trigger.get("notification") or is_victory else {"silent": True}),
    )


def _action(draft: Draft, action: Attachment, conditions: Conditions, effects: Effects) -> _Lifted:
    steps = (step for step, kind in steps_with_classes(draft.kept) if kind == "PoliticsDelegate")
    if (
        not any(step.get("player") == action.attach_to for step in steps)
        or action.attach_to not in draft.playing
    ):
        raise UnsayableError
    cost = number(action.get("costPU", "0"))
    entry = _with_terms({"offered_to": [action.attach_to]}, draft, "Use Politics", conditions.of(action))
    entry |= {"do": one_or_many(effects.of(action)), "times": "always", **({"cost": cost} if cost else {})}
    return _Lifted([action], ("events",), entry)


def _fold(lifted: list[_Lifted]) -> list[_Lifted]:
    """Events that differ only in whose turn it is become one, unless that would change how often they act."""
    alike: dict[object, _Lifted] = {}
    for each in lifted:
        entry = each.entry or {}
        key = next((key for key in ("turn", "offered_to") if key in entry), "")
        done: list[Any] = entry["do"] if isinstance(entry.get("do"), list) else [entry.get("do")]
        ends_itself = any("count" in one and one["to"] == 0 for one in done if one)
        can_fold = key and (entry.get("times") == "always" or ends_itself or all(map(is_idempotent, done)))
        first = alike.setdefault(repr({**entry, key: None}) if can_fold else id(each), each)
        if first is not each and first.entry:
            first.entry[key] = list(dict.fromkeys((*first.entry[key], *entry[key])))
            first.sources += each.sources
    return list(alike.values())


def _write(draft: Draft, lifted: list[_Lifted], conditions: Conditions) -> None:
    taken: list[str] = []
    for each in _fold(lifted):
        elements = [source.element for source in each.sources]
        if each.entry is None:
            draft.says(None, elements)
            continue
        taken.append(unused_name(_title(draft, each), taken))
        entry = {key: one_or_many(v) if key in ("turn", "offered_to") else v for key, v in each.entry.items()}
        draft.put((*each.section, taken[-1]), entry, elements)
        if each.section[0] == "rules":
            draft.put(("rules", "objectives", "tested"), "turn-end")
    used = set(words_in(written_out([each.entry for each in lifted], conditions.named)))
    for name in filter(used.__contains__, conditions.named):
        draft.put(("conditions", name), conditions.named[name])
    for flag, name in conditions.counters.items():
        if name in used:
            rule = conditions.by_name[flag]
            start = {} if rule.get("switch").lower() == "false" else {"start": 1}
            draft.put(("counters", name), {"most": 1, **start}, [rule.element])


def _title(draft: Draft, lifted: _Lifted) -> str:
    """What the names of its sources have in common."""
    names = [plain_name(each.name).split() for each in lifted.sources]
    start, end = _common_start(names), _common_start([each[::-1] for each in names])[::-1]
    title = " ".join((start if len(start) >= len(end) else end) or names[0]).removesuffix(" By")
    return title if title[:1].isalpha() else f"{lifted.sources[0].attach_to} {title}".strip()


def _common_start(names: list[list[str]]) -> list[str]:
    return [words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*names, strict=False))]
