"""The further options of a `unitAttachment`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from scengen.triplea.document import CANAL, UNIT
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.heading import dice_sides
from scengen.triplea.kept.technology import is_on
from scengen.triplea.lift.rules.draft import (
    Draft,
    Spaces,
    UnsayableError,
    elements_of,
    number,
    one_or_many,
    signed_number,
)
from scengen.triplea.reading import Attachment

Reader = Callable[[Draft, Attachment], Any]
_READERS: dict[str, tuple[tuple[str, ...], Reader]] = {}
"""By the key of the YAML: the options that it says, and what it is. Nothing, if they only repeat the defaults."""
# The restoring of units writes these, wherever they differ from the YAML.
_RESTORED = ("isAA", "artillery", "artillerySupportable", "isTwoHit")


def lift(draft: Draft) -> None:
    _slipping(draft)
    for options in draft.of_class(UNIT.java_class, UNIT.name):
        if (name := options.attach_to) not in draft.units:
            continue
        draft.says(None, elements_of(options, *_RESTORED, *["attackAA"] * ("anti_air" in draft.units[name])))
        for key, (names, read) in _READERS.items():
            if elements := elements_of(options, *names):
                with suppress(UnsayableError):
                    if value := read(draft, options):
                        draft.put(("units", name, key), value, elements)
                    else:
                        draft.says(None, elements)


def _slipping(draft: Draft) -> None:
    for half in draft.of_class(CANAL.java_class):
        canal, exempt = half.get("canalName"), half.items("excludedUnits")
        for ship in (name for name in exempt if canal in draft.canals and name in draft.units):
            if draft.units[ship]["domain"] == "sea":
                canals = list(dict.fromkeys((*draft.units[ship].get("slips_through", ()), canal)))
                draft.put(("units", ship, "slips_through"), canals, elements_of(half, "excludedUnits"))


def _reads(key: str, *options: str) -> Callable[[Reader], Reader]:
    def register(read: Reader) -> Reader:
        _READERS[key] = options, read
        return read

    return register


def _require(holds: object) -> None:
    if not holds:
        raise UnsayableError


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _units(draft: Draft, options: Attachment, name: str) -> list[str]:
    return [unit for each in options.all(name) for unit in draft.names(each.value, draft.units)]


def _counts(draft: Draft, options: Attachment, name: str) -> dict[str, int]:
    parts = [each.value.partition(":") for each in options.all(name)]
    return {unit: number(count, 1) for count, _, units in parts for unit in draft.names(units, draft.units)}


_reads("never_attacks", "canNotMoveDuringCombatMove")(
    lambda _, each: each.is_set("canNotMoveDuringCombatMove")
)
_reads("blockade", "blockade")(lambda _, each: number(each.get("blockade")))
_reads("most", "maxBuiltPerPlayer")(lambda _, each: number(each.get("maxBuiltPerPlayer"), 1))
_reads("uses_up", "consumesUnits")(lambda draft, each: _counts(draft, each, "consumesUnits"))


@_reads("when_taken", "isInfrastructure")
def _fate(draft: Draft, options: Attachment) -> str | None:
    _require(not (options.get("destroyedWhenCapturedBy") or options.get("destroyedWhenCapturedFrom")))
    return "captured" if options.is_set("isInfrastructure") else None


@_reads("factory", "isFactory", "canProduceXUnits")
def _factory(draft: Draft, options: Attachment) -> int | bool:
    _require(options.is_set("isFactory") and draft.units[options.attach_to]["domain"] == "land")
    return options.get("canProduceXUnits", "-1") == "-1" or number(options.get("canProduceXUnits"), 1)


@_reads(
    "construction",
    "isConstruction",
    "constructionType",
    "constructionsPerTerrPerTypePerTurn",
    "maxConstructionsPerTypePerTerr",
)
def _construction(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(options.is_set("isConstruction") and options.get("constructionType").strip())
    limits = {"per_turn": "constructionsPerTerrPerTypePerTurn", "most": "maxConstructionsPerTypePerTerr"}
    numbers = {key: number(options.get(name), 1) for key, name in limits.items()}
    return {"kind": options.get("constructionType"), **{key: n for key, n in numbers.items() if n != 1}}


@_reads("site", "canOnlyBePlacedInTerritoryValuedAtX", "unitPlacementRestrictions", "special")
def _site(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(all(each.value == "canOnlyPlaceInOriginalTerritories" for each in options.all("special")))
    listed = options.get("unitPlacementRestrictions")
    _require(not listed or is_on(draft.kept, "Unit Placement Restrictions"))
    return _given(
        least_value=max(0, signed_number(options.get("canOnlyBePlacedInTerritoryValuedAtX", "0"))),
        not_in=listed and Spaces(draft.names(listed, draft.spaces), f"No place for {options.attach_to}"),
        homeland_only=bool(options.get("special")),
    )


@_reads("damage", "canBeDamaged", "maxDamage", "maxOperationalDamage")
def _damage(draft: Draft, options: Attachment) -> int | dict[str, int]:
    # Of a factory that goes by its territory, the number is a multiple of the value.
    _require(options.get("canProduceXUnits", "-1") != "-1" or not options.is_set("isFactory"))
    _require(options.is_set("canBeDamaged") or options.is_set("isFactory"))
    most, limit = number(options.get("maxDamage"), 1), options.get("maxOperationalDamage", "-1")
    return most if limit == "-1" else {"most": most, "works_up_to": number(limit)}


@_reads("own_guns", "isAAforBombingThisUnitOnly")
def _own_guns(draft: Draft, options: Attachment) -> bool:
    _require(not any(map(options.get, ("attackAA", "isAAforCombatOnly", "targetsAA", "maxAAattacks"))))
    return options.is_set("isAAforBombingThisUnitOnly")


@_reads("shots", "maxAAattacks")
def _shots(draft: Draft, options: Attachment) -> int:
    _require("anti_air" in draft.units[options.attach_to] and number(options.get("maxAAattacks"), 1) <= 20)
    return number(options.get("maxAAattacks"))


@_reads("captured_as", "whenCapturedChangesInto")
def _captured_as(draft: Draft, options: Attachment) -> str:
    change, *others = (each.value for each in options.all("whenCapturedChangesInto"))
    _require(not others and is_on(draft.kept, "Units Can Be Changed On Capture"))
    (unit,) = draft.names(change.removeprefix("any:any:true:").removesuffix(":1"), draft.units)[:1]
    return unit


@_reads("scrambles", "canScramble", "maxScrambleDistance")
def _scrambles(draft: Draft, options: Attachment) -> int:
    _require(
        is_on(draft.kept, "Scramble Rules In Effect") and draft.units[options.attach_to]["domain"] == "air"
    )
    return number(options.get("maxScrambleDistance"), 1) * options.is_set("canScramble")


@_reads("runway", "isAirBase", "maxScrambleCount")
def _runway(draft: Draft, options: Attachment) -> int:
    return number(options.get("maxScrambleCount"), 1) * options.is_set("isAirBase")


@_reads("air_battle", "airAttack", "airDefense", "canEscort", "canIntercept", "canAirBattle")
def _air_battle(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(draft.units[options.attach_to]["domain"] == "air")
    _require(
        not (options.is_set("canAirBattle") and is_on(draft.kept, "Battles May Be Preceeded By Air Battles"))
    )
    return _given(
        attack=number(options.get("airAttack", "0")),
        defence=number(options.get("airDefense", "0")),
        escorts=options.is_set("canEscort"),
        intercepts=options.is_set("canIntercept"),
    )


@_reads("raid", "bombingMaxDieSides", "bombingBonus", "bombingTargets")
def _raid(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(options.get("bombingMaxDieSides", "-1") in ("-1", str(dice_sides(draft.kept))))
    bonus = signed_number(options.get("bombingBonus", "0")) * is_on(
        draft.kept, "Use Bombing Max Dice Sides And Bonus"
    )
    return _given(bonus=bonus, at=_units(draft, options, "bombingTargets"))


@_reads("gives_move", "givesMovement")
def _gives_move(draft: Draft, options: Attachment) -> dict[str, int]:
    _require(is_on(draft.kept, "Units May Give Bonus Movement"))
    return _counts(draft, options, "givesMovement")


@_reads("repairs", "repairsUnits")
def _repairs(draft: Draft, options: Attachment) -> list[str]:
    units = _units(draft, options, "repairsUnits")
    _require(is_on(draft.kept, "Two HitPoint Units Require Repair Facilities"))
    _require(all(draft.units[each].get("hits") == 2 for each in units))
    return units


@_reads("needs", "requiresUnits")
def _needs(draft: Draft, options: Attachment) -> Any:
    units = _units(draft, options, "requiresUnits")
    _require(
        len(units) == len(options.all("requiresUnits")) and is_on(draft.kept, "Unit Placement Restrictions")
    )
    _require(all(draft.units[each]["domain"] != "sea" for each in units))
    return one_or_many(units)


@_reads("marine", "isMarine")
def _marine(draft: Draft, options: Attachment) -> int:
    value = options.get("isMarine").lower()
    _require(draft.units[options.attach_to]["domain"] == "land")
    return int(truth(value)) if value in ("true", "false") else signed_number(value)


@_reads("dice", "attackRolls", "defenseRolls")
def _dice(draft: Draft, options: Attachment) -> dict[str, int]:
    dice = {
        key: number(options.get(name, "1"), 1)
        for key, name in (("attack", "attackRolls"), ("defence", "defenseRolls"))
    }
    _require(max(dice.values()) <= 20 and not options.is_set("chooseBestRoll"))
    return {key: count for key, count in dice.items() if count > 1}
