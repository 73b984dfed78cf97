"""Kinds of unit, from their `unitAttachment` and back."""

from collections.abc import Iterator
from typing import Any

from scengen.diagnostics import Finding
from scengen.game import Game
from scengen.model.units import Domain, Unit
from scengen.triplea.attachment import Attachment
from scengen.triplea.document import UNIT
from scengen.triplea.lift.faults import CANNOT_CHANGE
from scengen.triplea.lift.fields import Field, flag, positive, truth, whole_number
from scengen.triplea.lift.kept_game import KeptGame

FIELDS = {
    "attack": Field("attack", 0),
    "defence": Field("defense", 0),
    "move": Field("movement", 0),
    "hits": Field(
        "hitPoints", 1, positive, other_spelling=Field("isTwoHit", 1, lambda text: 1 + truth(text))
    ),
    "size": Field("transportCost", 2, positive),
    "blitzes": flag("canBlitz"),
    "raids": flag("isStrategicBomber"),
    "lands_on_carriers": Field(
        "carrierCost",
        False,
        lambda text: whole_number(text) is not None,
        lambda lands: "1" if lands else "-1",
    ),
    "capacity": Field("transportCapacity", 0),
    "deck": Field("carrierCapacity", 0),
    "submerges": flag("isSub"),
    "detects_submarines": flag("isDestroyer"),
    "bombards": flag("canBombard"),
}
_ALWAYS_WRITTEN = ("attack", "defence", "move")  # so that a variant can `change` them
_AIR, _SEA = flag("isAir"), flag("isSea")
# These leave no gaps: the YAML's one value stands for two options, or for options of two units.
_GUN, _GUN_STRENGTH = flag("isAA"), Field("attackAA", 1)
_ARTILLERY, _SUPPORTABLE = flag("artillery"), flag("artillerySupportable")
LIFTED_OPTIONS = frozenset(
    [field.option for field in (*FIELDS.values(), _AIR, _SEA, _GUN, _ARTILLERY, _SUPPORTABLE)] + ["isTwoHit"]
)


def lift_units(kept: KeptGame) -> dict[str, dict[str, Any]]:
    attachments = {
        name: kept.document.find_attachment(UNIT, name) for name in map(kept.name, kept.all("unitList/unit"))
    }
    supportable = [name for name, attachment in attachments.items() if _SUPPORTABLE.read(attachment)]
    units: dict[str, dict[str, Any]] = {}
    for name, attachment in attachments.items():
        unit: dict[str, Any] = {"domain": _domain(attachment).value}
        if not (_AIR.read(attachment) and _SEA.read(attachment)):
            _AIR.lift(attachment)
            _SEA.lift(attachment)
        for key, field in FIELDS.items():
            is_stated = (
                key == "size" and attachment is not None and positive(attachment.get(field.option) or "")
            )
            if (value := field.lift(attachment)) != field.default or key in _ALWAYS_WRITTEN or is_stated:
                unit[key] = value
        if strength := _anti_air(attachment):
            unit["anti_air"] = strength
        if supportable and _ARTILLERY.read(attachment):
            unit["supports"] = list(supportable)
        units[name] = unit
    return units


def restore_units(game: Game, kept: KeptGame) -> Iterator[Finding]:
    document = kept.document
    declared = set(document.names("unitList/unit"))
    for name, unit in game.units.items():
        attachment = document.attachment(UNIT, name)
        if name not in declared:
            yield from _declare(name, unit, attachment, kept)
        if not (unit.domain is Domain.AIR and _AIR.read(attachment)):
            _AIR.restore(attachment, unit.domain is Domain.AIR)
            _SEA.restore(attachment, unit.domain is Domain.SEA)
        for key, field in FIELDS.items():
            field.restore(attachment, getattr(unit, key))
        if unit.anti_air != _anti_air(attachment):
            _GUN.restore(attachment, unit.anti_air > 0)
            _GUN_STRENGTH.restore(attachment, unit.anti_air or 1)
        if unit.expended:
            yield CANNOT_CHANGE.found(
                f"{name} cannot be `expended` in a game that came from TripleA",
                at=unit.span_of("expended"),
                help="delete this, and give it the option isSuicide in triplea.xml",
                subjects=[name],
            )
    yield from _restore_support(game, kept)


def _domain(attachment: Attachment | None) -> Domain:
    return Domain.AIR if _AIR.read(attachment) else Domain.SEA if _SEA.read(attachment) else Domain.LAND


def _anti_air(attachment: Attachment | None) -> int:
    return _GUN_STRENGTH.read(attachment) if _GUN.read(attachment) else 0


def _declare(name: str, unit: Unit, attachment: Attachment, kept: KeptGame) -> Iterator[Finding]:
    if any(sign in name for sign in ':/\\*?"<>|$@'):
        yield CANNOT_CHANGE.found(
            f'TripleA cannot have a unit called "{name}"',
            at=unit.span,
            help="keep to letters, digits, spaces, hyphens and underscores",
            subjects=[name],
        )
    kept.document.add("unitList", "unit", name=name)
    FIELDS["move"].write(attachment, unit.move)
    if unit.domain is Domain.LAND:
        FIELDS["size"].write(attachment, unit.size)


def _restore_support(game: Game, kept: KeptGame) -> Iterator[Finding]:
    """The engine's `artillery` supports every unit that is `artillerySupportable`."""
    attachments = {name: kept.document.attachment(UNIT, name) for name in game.units}
    guns = {name: set(unit.supports) for name, unit in game.units.items() if unit.supports}
    supported = set().union(*guns.values())
    for name in (name for name, targets in guns.items() if targets != supported):
        yield CANNOT_CHANGE.found(
            f"{name} supports other units than the rest of the artillery does, which this game cannot express",
            at=game.units[name].span_of("supports"),
            help=f"let each support the same units: {', '.join(sorted(supported))}",
            subjects=[name],
        )
    had_targets = any(_SUPPORTABLE.read(attachment) for attachment in attachments.values())
    for name, attachment in attachments.items():
        if had_targets or guns:
            _ARTILLERY.restore(attachment, name in guns)
        if guns:
            _SUPPORTABLE.restore(attachment, name in supported)
