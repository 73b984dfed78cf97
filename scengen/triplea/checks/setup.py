"""The starting position."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Element

TWO_OWNERS = Fault(
    "two-owners", Severity.WARNING, """A territory is given two different owners. The last wins."""
)
OUT_OF_ELEMENT = Fault(
    "unit-out-of-element",
    Severity.ERROR,
    """A land unit starts at sea with no transport there.
    It is a warning for an aircraft with no carrier, and a note for a ship on land, which some games mean.""",
)
CAPITAL_NOT_HELD = Fault(
    "capital-not-held", Severity.NOTE, """A player starts without its capital, and so collects nothing."""
)


def check(game: Subject) -> Iterator[Finding]:
    yield from _owners(game)
    placed: dict[str, list[Element]] = {}
    for element in game.xml.find_all("initialize/unitInitialize/unitPlacement"):
        if element.get("territory") in game.territories and element.get("unitType") in game.units:
            placed.setdefault(element.get("territory", ""), []).append(element)
    for territory, elements in placed.items():
        yield from _elements(game, territory, elements)
    for attachment in game.of_class("TerritoryAttachment"):
        player = attachment.get("capital")
        if player in game.players and game.owners.get(attachment.attach_to) != player:
            yield CAPITAL_NOT_HELD.found(
                f"{player} does not hold its capital, {attachment.attach_to}",
                at=game.at(attachment.all("capital")[-1]),
                help="give it the territory, unless it is meant to start in exile",
                subjects=[player, attachment.attach_to],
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


def _elements(game: Subject, territory: str, elements: list[Element]) -> Iterator[Finding]:
    def has_room(option: str) -> bool:
        ships = (game.unit_options(element.get("unitType", "")) for element in elements)
        return any(ship is not None and number_or_zero(ship.get(option)) > 0 for ship in ships)

    for element in elements:
        unit = element.get("unitType", "")
        if game.unit_is(unit, "isSea"):
            is_wrong, lack, severity = not game.is_sea(territory), "which is land", Severity.NOTE
        elif game.unit_is(unit, "isAir"):
            is_wrong = game.is_sea(territory) and not has_room("carrierCapacity")
            lack, severity = "with no carrier there", Severity.WARNING
        else:
            is_wrong = game.is_sea(territory) and not has_room("transportCapacity")
            lack, severity = "with no transport there", Severity.ERROR
        if is_wrong:
            yield OUT_OF_ELEMENT.found(
                f"{unit} starts in {territory}, {lack}",
                at=game.at(element),
                help="move the unit, or add what carries it",
                subjects=[unit, territory],
                severity=severity,
            )
