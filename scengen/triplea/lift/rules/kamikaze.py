"""Kamikaze attacks, and the zones in which they are made."""

from contextlib import suppress

from scengen.triplea.attachment import joined
from scengen.triplea.document import PLAYER
from scengen.triplea.lift.rules.draft import (
    Draft,
    Spaces,
    UnsayableError,
    elements_of,
    number,
)


def lift(draft: Draft) -> None:
    with suppress(UnsayableError):
        _kamikaze(draft)


def _kamikaze(draft: Draft) -> None:
    """The zones are mostly opened by a trigger that fires as the game starts."""
    powers = [each for each in draft.of_class(PLAYER.java_class) if each.get("suicideAttackResources")]
    triggers = [each for each in draft.attachments if each.get("territoryProperty") == "true:kamikazeZone"]
    if len(powers) != 1 or len(triggers) != 1 or not draft.kept.is_on("Use Kamikaze Suicide Attacks"):
        return
    (power,), (trigger,) = powers, triggers
    strength, _, resource = power.get("suicideAttackResources").partition(":")
    gifts = (
        each for each in draft.kept.document.root.iter("resourceGiven") if each.get("resource") == resource
    )
    attacks = sum(number(each.get("quantity", "")) for each in gifts if each.get("player") == power.attach_to)
    zones = draft.names(joined(trigger.items("territories")), draft.spaces)
    is_plain = (
        len(trigger.options) == 6
        and not power.get("suicideAttackTargets")
        and not set(zones) & set(draft.land)
    )
    if attacks and is_plain and trigger.get("when").startswith("after:gameInit"):
        entry = {"for": power.attach_to, "in": Spaces(zones, "Kamikaze zones"), "attacks": attacks}
        elements = [trigger.element, *elements_of(power, "suicideAttackResources")]
        draft.put(("rules", "kamikaze"), entry | {"strength": number(strength, 1)}, elements)
        draft.taken.add(trigger.element)
