"""Options, properties and attachments that a designer has written for this engine."""

from collections.abc import Sequence
from typing import assert_never

from scengen.ruleset.passed import ForTripleA
from scengen.triplea.attachment import Attachment
from scengen.triplea.document import PLAYER, RULES, TECH, Kind
from scengen.triplea.lower.target import Target

_TARGET_TYPES = {
    "UnitAttachment": "unitType",
    "UnitSupportAttachment": "unitType",
    "TerritoryAttachment": "territory",
    "CanalAttachment": "territory",
    "TerritoryEffectAttachment": "territoryEffect",
    "RelationshipTypeAttachment": "relationship",
    "TechAbilityAttachment": "technology",
}


def lower(target: Target, passed: ForTripleA) -> None:
    document = target.document
    for name, values in passed.settings.items():
        if passed.subject == "game":
            truth = {"true": True, "false": False}.get(values[0].lower())
            document.set_property(name, values[0] if truth is None else truth)
        for attachment in _holders(target, passed, name):
            _replace(attachment, name, values)
    for each in passed.attachments:
        kind = Kind(each.java_class, _TARGET_TYPES.get(each.java_class, "player"), each.name)
        for name, values in each.options.items():
            _replace(document.attachment(kind, each.on), name, values)
    target.enforce(passed.clause)


def _holders(target: Target, passed: ForTripleA, option: str) -> list[Attachment]:
    match passed.subject:
        case "game":
            return []
        case "unit":
            return [target.pieces.options(name) for name in target.pieces.types([passed.name])]
        case "space":
            return [target.territory(passed.name)]
        case "power":
            from scengen.triplea.checks import engine  # slow to import

            kind = next(
                (each for each in (PLAYER, RULES, TECH) if option in engine.OPTIONS[each.java_class]), PLAYER
            )
            return [target.document.attachment(kind, target.player(passed.name))]
    assert_never(passed.subject)


def _replace(attachment: Attachment, option: str, values: Sequence[str]) -> None:
    attachment.remove(option)
    attachment.add(option, *values)
