"""Support between units."""

from contextlib import suppress
from typing import Any

from scengen.triplea.document import SUPPORT, TRIGGER
from scengen.triplea.lift.rules.draft import Draft, UnsayableError, number, one_or_many, signed_number
from scengen.triplea.lift.rules.entries import entry_at
from scengen.triplea.reading import Attachment

_OPTIONS = {"unitType", "faction", "side", "dice", "bonus", "number", "bonusType", "impArtTech", "players"}
_DOUBLING = "improvedArtillerySupport"


def lift(draft: Draft) -> None:
    every = [each for each in draft.of_class(SUPPORT.java_class) if each.attach_to in draft.units]
    entries = {}
    for each in every:
        with suppress(UnsayableError):
            entries[each] = _support(draft, each)
    for each, (entry, triggers) in entries.items():
        # The engine gives a unit one bonus of each type. So does scengen, but only where the supports are alike.
        rivals = (entries.get(o, [None])[0] for o in every if o.get("players") and _compete(each, o))
        if "needs" in entry or all(rival == entry for rival in rivals):
            path = ("units", each.attach_to, "support")
            draft.put(
                path,
                [*(entry_at(draft.scenario, path) or ()), entry],
                (one.element for one in (each, *triggers)),
            )
            draft.taken.update(one.element for one in (each, *triggers))


def _compete(one: Attachment, other: Attachment) -> bool:
    shared = set(one.get("unitType").split(":")) & set(other.get("unitType").split(":"))
    return bool(shared) and one.get("bonusType") == other.get("bonusType")


def _support(draft: Draft, support: Attachment) -> tuple[dict[str, Any], list[Attachment]]:
    """Its entry, and the triggers that give it to each power."""
    triggers = [each for each in draft.attachments if _mentions(each, support.name)]
    needs = {_advance_behind(draft, each) for each in triggers}
    players = {*support.items("players"), *(each.attach_to for each in triggers)}
    role = {"offence": "attack", "defence": "defence"}.get(support.get("side"))
    aim = {"allied": "to", "enemy": "against"}.get(support.get("faction"))
    is_plain = {each.name for each in support.options} <= _OPTIONS and support.get("dice") == "strength"
    is_for_all = players >= set(draft.playing) and not (triggers and support.get("players"))
    if not (
        aim and is_plain and is_for_all and len(needs) < 2 and needs <= set(draft.advances)
    ) or ":" in support.get("bonusType"):
        raise UnsayableError
    bonus, reach = signed_number(support.get("bonus")), number(support.get("number"), 1)
    entry = {
        aim: one_or_many(draft.names(support.get("unitType"), draft.units)),
        "on": role,
        "bonus": None if bonus == (1 if aim == "to" else -1) else bonus,
        "number": None if reach == 1 else reach,
        "needs": min(needs, default=None),
        "doubled_by": _DOUBLING if support.is_set("impArtTech") and _DOUBLING in draft.advances else None,
    }
    return {key: value for key, value in entry.items() if value is not None}, triggers


def _mentions(attachment: Attachment, name: str) -> bool:
    return any(
        item.removeprefix("-") == name
        for option in attachment.options
        if name in option.value
        for item in option.value.split(":")
    )


def _advance_behind(draft: Draft, trigger: Attachment) -> str:
    conditions = [each for each in draft.attachments if each.name == trigger.get("conditions")]
    names = sorted(option.name for each in (trigger, *conditions) for option in each.options)
    is_plain = (
        names == ["conditions", "support", "techs", "uses"] and trigger.java_class == TRIGGER.java_class
    )
    if not is_plain or conditions[0].attach_to != trigger.attach_to or trigger.get("support").startswith("-"):
        raise UnsayableError
    return conditions[0].get("techs").removeprefix("1:")
