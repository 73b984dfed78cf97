"""The further options of a `unitAttachment`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from scengen.triplea.document import CANAL, UNIT
from scengen.triplea.kept.fields import truth
from scengen.triplea.kept.heading import dice_sides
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
# The restoring of units writes these, wherever they differ from the YAML.
_RESTORED = ("isAA", "artillery", "artillerySupportable", "isTwoHit")


def lift(draft: Draft) -> None:
    _slipping(draft)
    for options in draft.of_class(UNIT.java_class, UNIT.name):
        if (name := options.attach_to) not in draft.units:
            continue
        draft.says(None, elements_of(options, *_RESTORED, *["attackAA"] * ("anti_air" in draft.units[name])))
        for key, (read, names) in _READERS.items():
            if elements := elements_of(options, *names.split()):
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


def _when_taken(draft: Draft, options: Attachment) -> str | None:
    _require(not (options.get("destroyedWhenCapturedBy") or options.get("destroyedWhenCapturedFrom")))
    return "captured" if options.is_set("isInfrastructure") else None


def _factory(draft: Draft, options: Attachment) -> int | bool:
    _require(options.is_set("isFactory") and draft.units[options.attach_to]["domain"] == "land")
    return options.get("canProduceXUnits", "-1") == "-1" or number(options.get("canProduceXUnits"), 1)


def _construction(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(options.is_set("isConstruction") and options.get("constructionType").strip())
    limits = {"per_turn": "constructionsPerTerrPerTypePerTurn", "most": "maxConstructionsPerTypePerTerr"}
    numbers = {key: number(options.get(name), 1) for key, name in limits.items()}
    return {"kind": options.get("constructionType"), **{key: n for key, n in numbers.items() if n != 1}}


def _site(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(all(each.value == "canOnlyPlaceInOriginalTerritories" for each in options.all("special")))
    listed = options.get("unitPlacementRestrictions")
    _require(not listed or draft.kept.is_on("Unit Placement Restrictions"))
    return _given(
        least_value=max(0, signed_number(options.get("canOnlyBePlacedInTerritoryValuedAtX", "0"))),
        not_in=listed and Spaces(draft.names(listed, draft.spaces), f"No place for {options.attach_to}"),
        homeland_only=bool(options.get("special")),
    )


def _damage(draft: Draft, options: Attachment) -> int | dict[str, int]:
    # Of a factory that goes by its territory, the number is a multiple of the value.
    _require(options.get("canProduceXUnits", "-1") != "-1" or not options.is_set("isFactory"))
    _require(options.is_set("canBeDamaged") or options.is_set("isFactory"))
    most, limit = number(options.get("maxDamage"), 1), options.get("maxOperationalDamage", "-1")
    return most if limit == "-1" else {"most": most, "works_up_to": number(limit)}


def _own_guns(draft: Draft, options: Attachment) -> bool:
    _require(not any(map(options.get, ("attackAA", "isAAforCombatOnly", "targetsAA", "maxAAattacks"))))
    return options.is_set("isAAforBombingThisUnitOnly")


def _shots(draft: Draft, options: Attachment) -> int:
    _require("anti_air" in draft.units[options.attach_to] and number(options.get("maxAAattacks"), 1) <= 20)
    return number(options.get("maxAAattacks"))


def _captured_as(draft: Draft, options: Attachment) -> str:
    change, *others = (each.value for each in options.all("whenCapturedChangesInto"))
    _require(not others and draft.kept.is_on("Units Can Be Changed On Capture"))
    (unit,) = draft.names(change.removeprefix("any:any:true:").removesuffix(":1"), draft.units)[:1]
    return unit


def _scrambles(draft: Draft, options: Attachment) -> int:
    _require(
        draft.kept.is_on("Scramble Rules In Effect") and draft.units[options.attach_to]["domain"] == "air"
    )
    return number(options.get("maxScrambleDistance"), 1) * options.is_set("canScramble")


def _runway(draft: Draft, options: Attachment) -> int:
    return number(options.get("maxScrambleCount"), 1) * options.is_set("isAirBase")


def _air_battle(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(draft.units[options.attach_to]["domain"] == "air")
    _require(
        not (options.is_set("canAirBattle") and draft.kept.is_on("Battles May Be Preceeded By Air Battles"))
    )
    return _given(
        attack=number(options.get("airAttack", "0")),
        defence=number(options.get("airDefense", "0")),
        escorts=options.is_set("canEscort"),
        intercepts=options.is_set("canIntercept"),
    )


def _raid(draft: Draft, options: Attachment) -> dict[str, Any]:
    _require(options.get("bombingMaxDieSides", "-1") in ("-1", str(dice_sides(draft.kept))))
    bonus = signed_number(options.get("bombingBonus", "0")) * draft.kept.is_on(
        "Use Bombing Max Dice Sides And Bonus"
    )
    return _given(bonus=bonus, at=_units(draft, options, "bombingTargets"))


def _gives_move(draft: Draft, options: Attachment) -> dict[str, int]:
    _require(draft.kept.is_on("Units May Give Bonus Movement"))
    return _counts(draft, options, "givesMovement")


def _repairs(draft: Draft, options: Attachment) -> list[str]:
    units = _units(draft, options, "repairsUnits")
    _require(draft.kept.is_on("Two HitPoint Units Require Repair Facilities"))
    _require(all(draft.units[each].get("hits") == 2 for each in units))
    return units


def _needs(draft: Draft, options: Attachment) -> Any:
    units = _units(draft, options, "requiresUnits")
    _require(
        len(units) == len(options.all("requiresUnits")) and draft.kept.is_on("Unit Placement Restrictions")
    )
    _require(all(draft.units[each]["domain"] != "sea" for each in units))
    return one_or_many(units)


def _marine(draft: Draft, options: Attachment) -> int:
    value = options.get("isMarine").lower()
    _require(draft.units[options.attach_to]["domain"] == "land")
    return int(truth(value)) if value in ("true", "false") else signed_number(value)


def _dice(draft: Draft, options: Attachment) -> dict[str, int]:
    dice = {
        key: number(options.get(name, "1"), 1)
        for key, name in (("attack", "attackRolls"), ("defence", "defenseRolls"))
    }
    _require(max(dice.values()) <= 20 and not options.is_set("chooseBestRoll"))
    return {key: count for key, count in dice.items() if count > 1}


_READERS: dict[str, tuple[Reader, str]] = {
    "never_attacks": (
        lambda _, each: each.is_set("canNotMoveDuringCombatMove"),
        "canNotMoveDuringCombatMove",
    ),
    "blockade": (lambda _, each: number(each.get("blockade")), "blockade"),
    "most": (lambda _, each: number(each.get("maxBuiltPerPlayer"), 1), "maxBuiltPerPlayer"),
    "uses_up": (lambda draft, each: _counts(draft, each, "consumesUnits"), "consumesUnits"),
    "when_taken": (_when_taken, "isInfrastructure"),
    "factory": (_factory, "isFactory canProduceXUnits"),
    "construction": (
        _construction,
        "isConstruction constructionType constructionsPerTerrPerTypePerTurn maxConstructionsPerTypePerTerr",
    ),
    "site": (_site, "canOnlyBePlacedInTerritoryValuedAtX unitPlacementRestrictions special"),
    "damage": (_damage, "canBeDamaged maxDamage maxOperationalDamage"),
    "own_guns": (_own_guns, "isAAforBombingThisUnitOnly"),
    "shots": (_shots, "maxAAattacks"),
    "captured_as": (_captured_as, "whenCapturedChangesInto"),
    "scrambles": (_scrambles, "canScramble maxScrambleDistance"),
    "runway": (_runway, "isAirBase maxScrambleCount"),
    "air_battle": (_air_battle, "airAttack airDefense canEscort canIntercept canAirBattle"),
    "raid": (_raid, "bombingMaxDieSides bombingBonus bombingTargets"),
    "gives_move": (_gives_move, "givesMovement"),
    "repairs": (_repairs, "repairsUnits"),
    "needs": (_needs, "requiresUnits"),
    "marine": (_marine, "isMarine"),
    "dice": (_dice, "attackRolls defenseRolls"),
}
"""By the key of the YAML: what reads its value, and the options that it says. Those that only repeat the defaults
give no value."""
