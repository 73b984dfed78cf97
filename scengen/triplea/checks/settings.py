"""A game's properties, and the names by which its map's other files find it."""

import re
from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity, loose, nearest, suggest
from scengen.triplea.checks import engine
from scengen.triplea.checks.forms import in_words, misfits
from scengen.triplea.checks.options import OLD_SPELLING
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Element
from scengen.triplea.reading.game_xml import modern_property_name

UNKNOWN_PROPERTY = Fault(
    "unknown-property",
    Severity.WARNING,
    """A property has a retired name, or nearly the name of one that TripleA reads. The rule is off, in silence.
    Other names that the engine ignores are not reported, since conditions may read them.""",
)
WRONG_MAP_NAME = Fault(
    "wrong-map-name",
    Severity.WARNING,
    """The property `mapName` is not the name of the map's folder.
    Engines before `map.yml` find the pictures by it, and on Linux its case matters too.""",
)
TOO_FEW_CITIES = Fault(
    "too-few-victory-cities",
    Severity.WARNING,
    """A victory that is switched on needs more cities than exist.""",
)
BAD_PROPERTY = Fault(
    "bad-property-value",
    Severity.ERROR,
    """A property that TripleA reads as `true` or `false`, or as a whole number, has something else, so the game stops
    when the rule comes up. It is a warning for a property that is given two different values, of which one is lost.""",
)

_FORMS = {"bool": "truth", "int": "number"}
_RETIRED = {"SBR Affects Unit Production": "Damage From Bombing Done To Units Instead Of Territories"}
_CITY_VICTORIES = {
    "Total Victory": "Total Victory VCs",
    "Honorable Surrender": "Honorable Victory VCs",
    "Projection of Power": "Projection of Power VCs",
}
_FOR_A_PLAYER = re.compile(r" (bid|Economic Victory|VCs|Income Percentage|PU Bonus)$")


def check(game: Subject) -> Iterator[Finding]:
    yield from _properties(game)
    yield from _cities(game)
    yield from _map_name(game)
    yield from _values(game)


def _values(game: Subject) -> Iterator[Finding]:
    earlier: dict[str, Element] = {}
    for element in game.xml.find_all("propertyList/property"):
        written, value = element.get("name", ""), game.xml.property_value(element)
        name = modern_property_name(written)
        form = _FORMS.get(
            engine.PROPERTIES.get(name, "int" if name.removesuffix(" bid") in game.players else "")
        )
        if form and value and misfits(value, form, {}):
            message, remedy = f'"{name}" cannot be "{value}"', f"write {in_words(form)}"
            yield BAD_PROPERTY.found(message, at=game.at(element, value), help=remedy, subjects=[name])
        if name != written:
            repairs = game.xml.respelling(element, written, name, "name")
            message, at = f'"{written}" is now called "{name}"', game.at(element, written)
            yield OLD_SPELLING.found(
                message, at=at, help=f'write "{name}"', subjects=[written], repairs=repairs
            )
        first = earlier.get(name)
        if form and first is not None and game.xml.property_value(first).lower() != value.lower():
            yield BAD_PROPERTY.found(
                f'"{name}" is "{game.xml.property_value(first)}" and then "{value}"',
                at=game.at(element, written),
                related=[(game.at(first), "the first")],
                help="delete one of the two",
                subjects=[name],
                severity=Severity.WARNING,
            )
        earlier[name] = element


def _properties(game: Subject) -> Iterator[Finding]:
    known, given = set(engine.PROPERTIES), game.xml.properties
    read = {option.value for each in game.attachments for option in each.all("gameProperty")}
    for name, (value, element) in given.items():
        if name.endswith(" bid") and name.removesuffix(" bid") not in game.players:
            remedy = suggest(name.removesuffix(" bid"), game.players, "delete it")
            message = f'"{name}" is the bid of no player'
            yield UNKNOWN_PROPERTY.found(
                message, at=game.at(element, name), help=remedy, subjects=[name], severity=Severity.NOTE
            )
        elif name not in known and name not in read and not _FOR_A_PLAYER.search(name):
            meant = _RETIRED.get(name) or nearest(name, engine.PROPERTIES, 0.96)
            if meant and meant not in given and value.lower() != "false":
                message = f'TripleA does not read the property "{name}"'
                yield UNKNOWN_PROPERTY.found(
                    message,
                    at=game.at(element, name),
                    help=f'write "{meant}"',
                    subjects=[name],
                    repairs=game.xml.respelling(element, name, meant, "name")
                    if name in _RETIRED or name.lower() == meant.lower()
                    else (),
                )


def _cities(game: Subject) -> Iterator[Finding]:
    values = (game.land_option(territory, "victoryCity") for territory in game.territories)
    cities = sum(1 if value.lower() == "true" else number_or_zero(value) for value in values)
    for switch, suffix in _CITY_VICTORIES.items():
        for name, (value, element) in game.xml.properties.items() if game.is_on(switch) else ():
            if name.endswith(suffix) and number_or_zero(value) > cities:
                yield TOO_FEW_CITIES.found(
                    f'"{name}" is {value}, and the map has {cities} victory cities',
                    at=game.at(element),
                    help="lower it, or switch that victory off",
                    subjects=[name],
                )


def _map_name(game: Subject) -> Iterator[Finding]:
    folder = game.files.folder
    name, element = game.xml.properties.get("mapName", ("", game.xml.root))
    if not name or folder.content is None:
        return
    listed = folder.description.map_name if folder.description else None
    if name != folder.folder_name and (listed is None or loose(name) != loose(listed)):
        yield WRONG_MAP_NAME.found(
            f'mapName is "{name}", and the map is "{listed or folder.folder_name}"',
            at=game.at(element, name),
            help=f'write "{listed or folder.folder_name}"',
            subjects=[name],
        )
