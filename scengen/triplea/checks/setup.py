"""The starting position."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.triplea.checks.companions import MISSING_ATTACHMENT
from scengen.triplea.checks.elements import BAD_ATTRIBUTE
from scengen.triplea.checks.subject import NOBODY, Subject, number_or_zero
from scengen.triplea.reading import Element

TWO_OWNERS = Fault(
    "two-owners", Severity.WARNING, """A territory is given two different owners. The last wins."""
)
OUT_OF_ELEMENT = Fault(
    "unit-out-of-element",
    Severity.ERROR,
    """A land unit starts at sea with no room on a transport there, and the game fails to start.
    It is a warning for an aircraft with no carrier, and a note for a ship on land, which some games mean.""",
)
CAPITAL_NOT_HELD = Fault(
    "capital-not-held", Severity.NOTE, """A player starts without its capital, and so collects nothing."""
)
_MOST_COUNTED = 500


def check(game: Subject) -> Iterator[Finding]:
    yield from _owners(game)
    placed: dict[str, list[Element]] = {}
    for element in game.xml.find_all("initialize/unitInitialize/unitPlacement"):
        if element.get("territory") in game.territories and element.get("unitType") in game.units:
            placed.setdefault(element.get("territory", ""), []).append(element)
    for territory, elements in placed.items():
        yield from _elements(game, territory, elements)
    yield from _bare_land(game)
    for attachment in game.of_class("TerritoryAttachment"):
        player = attachment.get("capital")
        if player in game.players and game.owners.get(attachment.attach_to) != player:
            yield CAPITAL_NOT_HELD.found(
                f"{player} does not hold its capital, {attachment.attach_to}",
                at=game.at(attachment.all("capital")[-1]),
                help="give it the territory, unless it is meant to start in exile",
                subjects=[player, attachment.attach_to],
            )


def _bare_land(game: Subject) -> Iterator[Finding]:
    bare = [name for name in game.territories if ("territoryAttachment", name) not in game.in_force]
    owned = [name for name in bare if game.owners.get(name, NOBODY) != NOBODY]
    for name in owned if "InitializationDelegate" in game.delegate_classes.values() else ():
        yield MISSING_ATTACHMENT.found(
            f"{name} has an owner and no territoryAttachment",
            at=game.at(game.territories[name], name),
            help='give it one, even if only with <option name="production" value="0"/>',
            subjects=[name],
        )


def _owners(game: Subject) -> Iterator[Finding]:
    first: dict[str, Element] = {}
    for element in game.xml.find_all("initialize/ownerInitialize/territoryOwner"):
        territory = element.get("territory", "")
        earlier = first.setdefault(territory, element)
        if earlier.get("owner") != element.get("owner"):
            yield TWO_OWNERS.found(
                f"{territory} is given to {earlier.get('owner')} and then to {element.get('owner')}",
                at=game.at(element),
                help="delete one of the two lines",
                subjects=[territory],
                related=[(game.at(earlier), "this owner is lost")],
            )


def _quantity(placed: Element) -> int:
    return min(number_or_zero(placed.get("quantity", "")), _MOST_COUNTED)


def _load(holds: list[int], size: int, placed: Element) -> bool:
    """As the engine does at the start: each unit in turn goes into the first transport that has room."""
    for _ in range(_quantity(placed)):
        number = next((number for number, room in enumerate(holds) if room >= size >= 0), None)
        if number is None:
            return False
        holds[number] -= size
    return True


def _elements(game: Subject, territory: str, elements: list[Element]) -> Iterator[Finding]:
    def has_room(option: str) -> bool:
        ships = (game.unit_options(element.get("unitType", "")) for element in elements)
        return any(ship is not None and number_or_zero(ship.get(option)) > 0 for ship in ships)

    holds = [
        room
        for element in elements
        if game.unit_is(ship := element.get("unitType", ""), "isSea")
        and (room := game.unit_number(ship, "transportCapacity", -1)) >= 0
        for _ in range(_quantity(element))
    ]
    for element in elements:
        unit = element.get("unitType", "")
        if game.unit_is(unit, "isSea"):
            is_wrong, lack, severity = not game.is_sea(territory), "which is land", Severity.NOTE
        elif game.unit_is(unit, "isAir"):
            is_wrong = game.is_sea(territory) and not has_room("carrierCapacity")
            lack, severity = "with no carrier there", Severity.WARNING
        else:
            is_wrong = game.is_sea(territory) and not _load(
                holds, game.unit_number(unit, "transportCost", -1), element
            )
            lack = "and the transports there have no room for it" if holds else "with no transport there"
            severity = Severity.ERROR
        hits, most = number_or_zero(element.get("hitsTaken", "")), game.unit_number(unit, "hitPoints", 1)
        if hits > 0 and hits >= most + game.unit_is(unit, "isTwoHit"):
            message = f"{unit} starts with {hits} hits, which would destroy it"
            yield BAD_ATTRIBUTE.found(
                message, at=game.at(element), help="lower hitsTaken", subjects=[unit, territory]
            )
        if is_wrong:
            yield OUT_OF_ELEMENT.found(
                f"{unit} starts in {territory}, {lack}",
                at=game.at(element),
                help="move the unit, or add what carries it",
                subjects=[unit, territory],
                severity=severity,
            )
