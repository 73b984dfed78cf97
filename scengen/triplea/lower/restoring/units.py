"""Kinds of unit, written back into a kept game."""

from collections.abc import Iterator

from scengen.diagnostics import Finding
from scengen.ruleset import Ruleset
from scengen.ruleset.abilities import (
    AntiAir,
    Blitzes,
    Bombards,
    Deck,
    DetectsSubmarines,
    LandsOnCarriers,
    Raids,
    Submerges,
    Supports,
    TakesHits,
    Transports,
)
from scengen.ruleset.declarations import Unit
from scengen.ruleset.geography import Domain
from scengen.triplea.attachment import Attachment
from scengen.triplea.document import UNIT
from scengen.triplea.kept.faults import CANNOT_CHANGE
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.kept_game import KeptGame
from scengen.triplea.kept.original import Said
from scengen.triplea.kept.units import (
    AIR,
    ARTILLERY,
    BATTLE_GUN,
    FIELDS,
    GUN,
    GUN_STRENGTH,
    SEA,
    SUPPORTABLE,
    anti_air_of,
)
from scengen.triplea.lower.abilities import ability_options

# The engine refuses a unit with an option that is not for its element.
_FOR_LAND = (
    "transportCost",
    "canBlitz",
    "isMarine",
    "isLandTransport",
    "isLandTransportable",
    "isAirTransportable",
)
_FOR_SEA = ("carrierCapacity", "canBombard", "isCombatTransport")
_FOR_AIR = ("isAirTransport", "isKamikaze")
_REFUSED = {
    Domain.AIR: (*_FOR_LAND, *_FOR_SEA, "isInfantry"),
    Domain.SEA: (*_FOR_LAND, *_FOR_AIR, "isInfantry", "isStrategicBomber", "carrierCost"),
    Domain.LAND: (*_FOR_SEA, *_FOR_AIR, "bombard"),
}
_LIFTED = (
    TakesHits,
    Blitzes,
    Raids,
    LandsOnCarriers,
    Transports,
    Deck,
    Submerges,
    DetectsSubmarines,
    Bombards,
    AntiAir,
    Supports,
)


def restore_units(game: Ruleset, kept: KeptGame, said: Said) -> Iterator[Finding]:
    document = kept.document
    declared = set(document.names("unitList/unit"))
    for name, unit in game.units.items():
        attachment = document.attachment(UNIT, name)
        if name not in declared:
            yield from _declare(name, unit, attachment, kept)
        if not (unit.domain is Domain.AIR and AIR.read(attachment)):
            AIR.restore(attachment, unit.domain is Domain.AIR)
            SEA.restore(attachment, unit.domain is Domain.SEA)
        for key, value in _figures(unit).items():
            FIELDS[key].restore(attachment, value)
        gun = unit.ability(AntiAir)
        if (gun.strength if gun else 0) != anti_air_of(attachment):
            (BATTLE_GUN if BATTLE_GUN.read(attachment) else GUN).restore(attachment, gun is not None)
            GUN_STRENGTH.restore(attachment, gun.strength if gun else 1)
        for ability in unit.abilities:
            if not isinstance(ability, _LIFTED) and (name, ability) not in said.abilities:
                attachment.set(**ability_options(ability, game))
        _make_loadable(unit, attachment, kept)
    yield from _restore_support(game, kept)


def _figures(unit: Unit) -> dict[str, int]:
    hits, hold, deck = unit.ability(TakesHits), unit.ability(Transports), unit.ability(Deck)
    return {
        "attack": unit.attack,
        "defence": unit.defence,
        "move": unit.move,
        "hits": hits.count if hits else 1,
        "size": unit.size,
        "blitzes": unit.has(Blitzes),
        "raids": unit.has(Raids),
        "lands_on_carriers": unit.has(LandsOnCarriers),
        "capacity": hold.room if hold else 0,
        "deck": deck.room if deck else 0,
        "submerges": unit.has(Submerges),
        "detects_submarines": unit.has(DetectsSubmarines),
        "bombards": unit.has(Bombards),
    }


def _make_loadable(unit: Unit, attachment: Attachment, kept: KeptGame) -> None:
    """Settles the options that a change to the unit has brought into conflict. A game that loads has none."""
    refused = [*_REFUSED[unit.domain], *(() if unit.has(Transports) else ["isCombatTransport"])]
    for option in refused:
        if (attachment.get(option) or "false").lower() not in (
            "false",
            "0" if option == "isMarine" else "-1",
        ):
            attachment.remove(option)
    if unit.has(Transports) and unit.domain is Domain.SEA and (unit.attack or unit.defence):
        is_restricted = truth(kept.document.property("Transport Casualties Restricted") or "")
        if is_restricted and not attachment.flag("isCombatTransport"):
            attachment.set(isCombatTransport=True)


def _declare(name: str, unit: Unit, attachment: Attachment, kept: KeptGame) -> Iterator[Finding]:
    if any(sign in name for sign in ':/\\*?"<>|$@'):
        yield CANNOT_CHANGE.found(
            f'TripleA cannot have a unit called "{name}"',
            at=unit.at,
            help="keep to letters, digits, spaces, hyphens and underscores",
            subjects=[name],
        )
    kept.document.add("unitList", "unit", name=name)
    FIELDS["move"].write(attachment, unit.move)
    if unit.domain is Domain.LAND:
        FIELDS["size"].write(attachment, unit.size)


def _restore_support(game: Ruleset, kept: KeptGame) -> Iterator[Finding]:
    """The engine's `artillery` supports every unit that is `artillerySupportable`."""
    attachments = {name: kept.document.attachment(UNIT, name) for name in game.units}
    guns = {name: set(support.units) for name, support in game.abilities(Supports).items()}
    supported = set().union(*guns.values())
    for name in (name for name, targets in guns.items() if targets != supported):
        yield CANNOT_CHANGE.found(
            f"{name} supports other units than the rest of the artillery does, which this game cannot express",
            at=game.abilities(Supports)[name].at,
            help=f"let each support the same units: {', '.join(sorted(supported))}",
            subjects=[name],
        )
    had_targets = any(SUPPORTABLE.read(attachment) for attachment in attachments.values())
    for name, attachment in attachments.items():
        if had_targets or guns:
            ARTILLERY.restore(attachment, name in guns)
        if guns:
            SUPPORTABLE.restore(attachment, name in supported)
