"""Owners, values, capitals and starting units."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from scengen.loader.nodes import Text
from scengen.triplea.document import TERRITORY
from scengen.triplea.kept.fields import LARGEST_NUMBER
from scengen.triplea.kept.kept_game import KeptGame, discard
from scengen.triplea.kept.setup import INCOME, OWNERS, is_damaged, placements_by_stack, quantity_of
from scengen.triplea.reading import Element


def lift_setup(
    kept: KeptGame, spaces: Iterable[str], powers: Collection[str], units: Collection[str]
) -> dict[str, dict[str, Any]]:
    setup: dict[str, dict[str, Any]] = {space: {} for space in spaces}
    for space, claims in _by_territory(kept.all(f"{OWNERS}/territoryOwner")).items():
        if space in setup and claims[-1].get("owner") in powers:
            setup[space]["owner"] = kept.name(claims[-1], "owner")
            discard(claims)
    for space, start in setup.items():
        if (income := INCOME.lift(kept.document.find_attachment(TERRITORY, space))) or "owner" in start:
            start["income"] = income
    for (space, owner, unit), placements in placements_by_stack(kept, powers).items():
        count = quantity_of(placements)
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
            discard(each for each in placements if not is_damaged(each))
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


def _by_territory(elements: list[Element]) -> dict[str, list[Element]]:
    grouped: dict[str, list[Element]] = {}
    for element in elements:
        grouped.setdefault(element.get("territory", ""), []).append(element)
    return grouped
