"""Kinds of unit, from their `unitAttachment`."""

from typing import Any

from scengen.triplea.document import UNIT
from scengen.triplea.kept.fields import positive
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.units import AIR, ARTILLERY, FIELDS, SEA, SUPPORTABLE, anti_air_of, domain_of

_ALWAYS_WRITTEN = ("attack", "defence", "move")  # so that a variant can `change` them


def lift_units(kept: KeptGame) -> dict[str, dict[str, Any]]:
    attachments = {
        name: kept.document.find_attachment(UNIT, name) for name in map(kept.name, kept.all("unitList/unit"))
    }
    supportable = [name for name, attachment in attachments.items() if SUPPORTABLE.read(attachment)]
    units: dict[str, dict[str, Any]] = {}
    for name, attachment in attachments.items():
        unit: dict[str, Any] = {"domain": domain_of(attachment).value}
        if not (AIR.read(attachment) and SEA.read(attachment)):
            AIR.lift(attachment)
            SEA.lift(attachment)
        for key, field in FIELDS.items():
            is_stated = (
                key == "size" and attachment is not None and positive(attachment.get(field.option) or "")
            )
            if (value := field.lift(attachment)) != field.default or key in _ALWAYS_WRITTEN or is_stated:
                unit[key] = value
        if strength := anti_air_of(attachment):
            unit["anti_air"] = strength
        if supportable and ARTILLERY.read(attachment):
            unit["supports"] = list(supportable)
        units[name] = unit
    return units
