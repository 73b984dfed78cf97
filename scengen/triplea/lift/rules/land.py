"""What territories and powers have beyond their value and their money."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from scengen.triplea.document import PLAYER, RULES, TERRITORY, UNIT, Kind
from scengen.triplea.lift.rules.draft import Draft, Spaces, UnsayableError, elements_of, number, one_or_many
from scengen.triplea.reading import Attachment

_BOUNDS = ("movementRestrictionTerritories", "movementRestrictionType")
_LEVIES = (
    "placementAnyTerritory",
    "placementCapturedTerritory",
    "unlimitedProduction",
    "placementPerTerritory",
)
_RECRUITING = "captureUnitOnEnteringBy"


def lift(draft: Draft) -> None:
    for each in _having(draft, TERRITORY):
        _attempt(draft, each, _victory_points, _first_owner, _output)
    for each in _having(draft, RULES):
        _attempt(draft, each, _bounds, _levies)
    for each in _having(draft, PLAYER, "giveUnitControl"):
        _attempt(draft, each, _handing_over)
    for rule in (_conquests, _recruiting, _blockades):
        with suppress(UnsayableError):
            rule(draft)


def _attempt(draft: Draft, options: Attachment, *rules: Callable[[Draft, Attachment], None]) -> None:
    for rule in rules:
        with suppress(UnsayableError):
            rule(draft, options)


def _having(draft: Draft, kind: Kind, option: str = "") -> list[Attachment]:
    known = {TERRITORY: draft.spaces, UNIT: draft.units}.get(kind, draft.powers)
    found = (
        each for each in draft.of_class(kind.java_class) if each.name == kind.name and each.attach_to in known
    )
    return [each for each in found if not option or each.get(option)]


def _on_space(
    draft: Draft, options: Attachment, option: str, key: str, value: Any, *, is_usual: bool
) -> None:
    if is_usual:
        draft.says(None, elements_of(options, option))
    elif options.attach_to in draft.land:
        path = ("setup", options.attach_to, key)
        draft.put(path, value, elements_of(options, option), whole=("setup", "*", key))


def _victory_points(draft: Draft, options: Attachment) -> None:
    points = number(options.get("victoryCity"))
    _on_space(draft, options, "victoryCity", "victory_points", points, is_usual=not points)


def _first_owner(draft: Draft, options: Attachment) -> None:
    (power,) = draft.names(options.get("originalOwner"), draft.powers)[:1]
    holder = draft.scenario["setup"].get(options.attach_to, {}).get("owner")
    _on_space(draft, options, "originalOwner", "belongs_to", power, is_usual=power == holder)


def _output(draft: Draft, options: Attachment) -> None:
    is_home = options.is_set("originalFactory")
    _on_space(draft, options, "originalFactory", "home_site", True, is_usual=not is_home)
    output = number(options.get("unitProduction"))
    if [each.name for each in options.options if each.name in ("production", "unitProduction")][
        -1
    ] == "unitProduction":
        _on_space(draft, options, "unitProduction", "output", output, is_usual=False)


def _bounds(draft: Draft, options: Attachment) -> None:
    key = {"allowed": "stays_in", "disallowed": "keeps_out_of"}.get(options.get(_BOUNDS[1]))
    if key is None:
        raise UnsayableError
    label = f"{'Open' if key == 'stays_in' else 'Closed'} to {options.attach_to}"
    spaces = Spaces(draft.names(options.get(_BOUNDS[0]), draft.spaces), label)
    option = draft.option_behind("Movement By Territory Restricted")
    entry = {"in": spaces, "option": option} if option else spaces
    draft.put(("powers", options.attach_to, key), entry, elements_of(options, *_BOUNDS))


def _levies(draft: Draft, options: Attachment) -> None:
    if all(map(options.is_set, _LEVIES[:2])) and draft.kept.is_on("Place in Any Territory"):
        limit = options.get(_LEVIES[3], "-1")
        is_limited = (
            len(limit) < 4 and limit != "-1" and draft.kept.is_on("Unit Placement Per Territory Restricted")
        )
        entry = {"fewer_than": number(limit, 1)} if is_limited else True
        draft.put(("powers", options.attach_to, "places_anywhere"), entry, elements_of(options, *_LEVIES))


def _handing_over(draft: Draft, options: Attachment) -> None:
    heir = options.get("giveUnitControl")
    spaces, units = (
        _having(draft, TERRITORY, "changeUnitOwners"),
        _having(draft, UNIT, "canBeGivenByTerritoryTo"),
    )
    holders = [(each, "changeUnitOwners") for each in spaces] + [
        (each, "canBeGivenByTerritoryTo") for each in units
    ]
    holders += [(each, "giveUnitControl") for each in _having(draft, PLAYER, "giveUnitControl")]
    values = {option.value for each, name in holders for option in each.all(name)}
    is_alone = len(holders) == len(spaces) + len(units) + 1 and values == {heir} and heir in draft.powers
    if spaces and units and is_alone and draft.kept.is_on("Give Units By Territory"):
        places = Spaces((each.attach_to for each in spaces), f"Theatre of {options.attach_to}")
        entry = {"to": heir, "in": places, "units": [each.attach_to for each in units]}
        elements = (element for each, name in holders for element in elements_of(each, name))
        draft.put(("powers", options.attach_to, "hands_over"), entry, elements)


def _conquests(draft: Draft) -> None:
    for space in _having(draft, TERRITORY, "whenCapturedByGoesTo"):
        for option in space.all("whenCapturedByGoesTo"):
            if len(pair := draft.names(option.value, draft.powers)) == 2:
                heirs = draft.powers[pair[0]].setdefault("conquers_for", {})
                heirs.setdefault(pair[1], Spaces((), f"Theatre of {pair[1]}")).append(space.attach_to)
                draft.says(("powers", pair[0], "conquers_for"), [option.element])


def _recruiting(draft: Draft) -> None:
    def takers(holders: Iterable[Attachment], option: str) -> dict[str, list[str]]:
        return {
            each.attach_to: [
                name for one in each.all(option) for name in draft.names(one.value, draft.powers)
            ]
            for each in holders
        }

    units, powers = _having(draft, UNIT, "canBeCapturedOnEnteringBy"), _having(draft, PLAYER, _RECRUITING)
    land = _having(draft, TERRITORY, _RECRUITING)
    by_power, by_unit = takers(powers, _RECRUITING), takers(units, "canBeCapturedOnEnteringBy")
    anyone = {name for each in by_power.values() for name in each}
    is_usual = all(anyone <= set(each) for each in by_unit.values()) and all(
        t.attach_to in draft.land for t in land
    )
    if units and powers and is_usual and draft.kept.is_on("Capture Units On Entering Territory"):
        entry = {"units": one_or_many(list(by_unit)), "from": by_power, "in": takers(land, _RECRUITING)}
        elements = (
            e
            for each in (*units, *powers, *land)
            for e in elements_of(each, _RECRUITING, "canBeCapturedOnEnteringBy")
        )
        draft.put(("rules", "recruiting"), entry, elements)


def _blockades(draft: Draft) -> None:
    zones = [each for each in _having(draft, TERRITORY) if each.is_set("blockadeZone")]
    immune = [each for each in _having(draft, PLAYER) if each.is_set("immuneToBlockade")]
    if zones and not any(each.attach_to in draft.land for each in zones):
        entry: dict[str, Any] = {"zones": Spaces((each.attach_to for each in zones), "Convoy zones")}
        entry |= {"immune": one_or_many([each.attach_to for each in immune])} if immune else {}
        entry |= {"rolls": True} if draft.kept.is_on("Convoy Blockades Roll Dice For Cost") else {}
        elements = (
            e for each in (*zones, *immune) for e in elements_of(each, "blockadeZone", "immuneToBlockade")
        )
        draft.put(("rules", "blockades"), entry, elements)
