"""Owners, values, capitals and starting units."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from scengen.game import Game
from scengen.loader.nodes import Text
from scengen.triplea.document import TERRITORY
from scengen.triplea.lift.fields import LARGEST_NUMBER, Field, whole_number
from scengen.triplea.lift.kept_game import KeptGame, discard
from scengen.triplea.reading import Element

# `production` also sets how many units can be built there, so it must not follow a `unitProduction`.
INCOME = Field("production", 0, other_spelling=Field("productionOnly", 0), goes_first=True)
_OWNERS = "initialize/ownerInitialize"
_UNITS = "initialize/unitInitialize"

_Stack = tuple[str, str, str]
"""A space, an owner (empty for nobody) and a kind of unit."""


def lift_setup(
    kept: KeptGame, spaces: Iterable[str], powers: Collection[str], units: Collection[str]
) -> dict[str, dict[str, Any]]:
    setup: dict[str, dict[str, Any]] = {space: {} for space in spaces}
    for space, claims in _by_territory(kept.all(f"{_OWNERS}/territoryOwner")).items():
        if space in setup and claims[-1].get("owner") in powers:
            setup[space]["owner"] = kept.name(claims[-1], "owner")
            discard(claims)
    for space, start in setup.items():
        if (income := INCOME.lift(kept.document.find_attachment(TERRITORY, space))) or "owner" in start:
            start["income"] = income
    for (space, owner, unit), placements in _stacks(kept, powers).items():
        count = _count(placements)
        is_sayable = space in setup and unit in units and (owner or "owner" not in setup[space])
        if is_sayable and count <= LARGEST_NUMBER:
            start = setup[space]
            is_owners = owner == start.get("owner", "")
            force = (
                start.setdefault("units", {})
                if is_owners
                else start.setdefault("forces", {}).setdefault(owner, {})
            )
            force[Text(unit, kept.span(placements[0]))] = count
            discard(each for each in placements if not _is_damaged(each))
    order = ("owner", "income", "units", "forces")
    return {
        space: {key: start[key] for key in order if key in start} for space, start in setup.items() if start
    }


def lift_capitals(kept: KeptGame, land: Iterable[str], setup: dict[str, dict[str, Any]]) -> dict[str, str]:
    """One capital for each name that has any, by preference one that it holds. The rest stay kept."""
    stated: dict[str, list[tuple[str, Element]]] = {}
    for territory in land:
        attachment = kept.document.find_attachment(TERRITORY, territory)
        if attachment and (power := attachment.get("capital")):
            stated.setdefault(power, []).append((territory, attachment.options("capital")[-1]))
    capitals: dict[str, str] = {}
    for power in kept.document.names("playerList/player"):
        held = [each for each in stated.get(power, ()) if setup.get(each[0], {}).get("owner") == power]
        for territory, option in (held or stated.get(power, []))[:1]:
            capitals[power] = Text(territory, kept.span(option))
            del option.attrib["value"]
    return capitals


def drop_plain_attachments(kept: KeptGame, setup: dict[str, dict[str, Any]]) -> None:
    """Most territories have a value and nothing else, and need no gap to say where it goes."""
    elements = [each for each in kept.all("attachmentList/attachment") if each.get("name") == TERRITORY.name]
    repeats = Counter(each.get("attachTo") for each in elements)
    for element in elements:
        space = element.get("attachTo", "")
        is_plain = [dict(option.attrib) for option in element.iterchildren("option")] == [
            {"name": INCOME.option}
        ]
        if is_plain and repeats[space] == 1 and setup.get(space, {}).get("income"):
            discard([element])


def restore_setup(game: Game, kept: KeptGame) -> None:
    document = kept.document
    for space in game.map.spaces:
        start = game.start_of(space)
        if INCOME.differs(document.find_attachment(TERRITORY, space), start.income):
            INCOME.write(document.attachment(TERRITORY, space), start.income)
        if start.owner:
            document.add(_OWNERS, "territoryOwner", territory=space, owner=start.owner)
    for name, power in game.powers.items():
        if power.capital:
            document.attachment(TERRITORY, power.capital).set(capital=name)
    wanted: Counter[_Stack] = Counter()
    for stack in game.stacks:
        if stack.minor is None:  # the family places these, as units of their own kinds
            wanted[stack.space, stack.power or "", stack.unit] += stack.count
    for key, placements in _stacks(kept, game.powers).items():
        if key[1] or not game.start_of(key[0]).owner:
            _count_damaged(key, filter(_is_damaged, placements), wanted)
    for (space, owner, unit), count in (+wanted).items():
        placement = document.add(_UNITS, "unitPlacement", unitType=unit, territory=space, quantity=count)
        if owner:
            placement.set("owner", owner)


def _count_damaged(key: _Stack, placements: Iterable[Element], wanted: Counter[_Stack]) -> None:
    """Units that start damaged are kept, and are among those that the YAML counts."""
    for placement in placements:
        count = min(_count([placement]), wanted[key])
        wanted[key] -= count
        placement.set("quantity", str(count))
        if not count:
            discard([placement])


def _by_territory(elements: list[Element]) -> dict[str, list[Element]]:
    grouped: dict[str, list[Element]] = {}
    for element in elements:
        grouped.setdefault(element.get("territory", ""), []).append(element)
    return grouped


def _stacks(kept: KeptGame, powers: Collection[str]) -> dict[_Stack, list[Element]]:
    stacks: dict[_Stack, list[Element]] = {}
    for placement in kept.all(f"{_UNITS}/unitPlacement"):
        owner = placement.get("owner", "")
        if whole_number(placement.get("quantity"), 1) and (
            owner in powers or owner.strip() in ("", "Neutral")
        ):
            key = (
                placement.get("territory", ""),
                owner if owner in powers else "",
                placement.get("unitType", ""),
            )
            stacks.setdefault(key, []).append(placement)
    return stacks


def _count(placements: Iterable[Element]) -> int:
    return sum(int(placement.get("quantity", "0")) for placement in placements)


def _is_damaged(placement: Element) -> bool:
    return any(placement.get(damage, "0") != "0" for damage in ("hitsTaken", "unitDamage"))
