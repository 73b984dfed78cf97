"""A game's properties, and the names by which its map's other files find it."""

import re
from collections.abc import Iterator, Sequence

from scengen.diagnostics import Fault, Finding, Severity, loose, nearest, suggest
from scengen.triplea.checks import engine
from scengen.triplea.checks.subject import MapFiles, Subject, number_or_zero
from scengen.triplea.names import objectives_prefix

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
UNMATCHED_OBJECTIVES = Fault(
    "objectives-for-no-game",
    Severity.WARNING,
    """Keys of `objectives.properties` begin with the name of no game of the map, so the tab never shows them.
    It is a note if other keys do match a game.""",
)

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
    for step in game.steps.values():
        for setting in game.xml.find_all("stepProperty", step):
            if (name := setting.get("name", "")) not in engine.STEP_PROPERTIES:
                remedy = suggest(name, engine.STEP_PROPERTIES)
                yield UNKNOWN_PROPERTY.found(
                    f'no step has a property "{name}"',
                    at=game.at(setting, name),
                    help=remedy,
                    subjects=[name],
                )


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
                    message, at=game.at(element, name), help=f'write "{meant}"', subjects=[name]
                )


def _cities(game: Subject) -> Iterator[Finding]:
    values = (game.land_option(territory, "victoryCity") for territory in game.territories)
    cities = sum(1 if value.lower() == "true" else number_or_zero(value) for value in values)
    for switch, suffix in _CITY_VICTORIES.items():
        for name, (value, element) in game.xml.properties.items() if game.property(switch) == "true" else ():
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


def check_objectives(files: MapFiles, game_names: Sequence[str]) -> Iterator[Finding]:
    objectives = files.properties("objectives.properties")
    if objectives is None:
        return
    prefixes = [objectives_prefix(name) for name in game_names]
    keys = [key for key in objectives.values if ";" in key]
    stray = [key for key in keys if not key.startswith(tuple(f"{prefix}." for prefix in prefixes))]
    by_prefix = {
        key.partition(";")[0].partition(".TABLEGROUP")[0]: key
        for key in reversed(stray)
        if ".TABLEGROUP" in key
    }
    for prefix, key in reversed(by_prefix.items()):
        yield UNMATCHED_OBJECTIVES.found(
            f'no game is called "{prefix}"',
            at=objectives.span(key),
            help=suggest(prefix, prefixes, "begin each key with a game's name, with _ for each space"),
            subjects=[prefix],
            severity=Severity.NOTE if len(stray) < len(keys) else None,
        )
