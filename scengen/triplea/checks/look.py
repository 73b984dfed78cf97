"""`map.properties`: the board's size, the players' colours and the rest of a map's look."""

from collections.abc import Iterator

from scengen.diagnostics import (
    Fault,
    Finding,
    Replacement,
    Severity,
    Span,
    in_other_case,
    nearest,
)
from scengen.triplea.checks.forms import in_words, misfits
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.checks.options import OLD_SPELLING
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Properties

BAD_SETTING = Fault(
    "bad-map-setting",
    Severity.ERROR,
    """`map.properties` lacks the map's size, or has a value that TripleA cannot read, such as a colour with a `#`
    before it or a space after it. The game fails when it draws the board. It is a warning where TripleA goes on with
    its default, and for a key that is nearly one that it reads.""",
)
MISSING_COLOUR = Fault(
    "missing-colour",
    Severity.NOTE,
    """`map.properties` has no `color.` line for a player, who gets a default.""",
)
MISSING_TILES = Fault(
    "missing-tiles", Severity.NOTE, """Some base tiles are missing. The engine leaves them blank."""
)

# From `MapData`. A key that ends in a dot takes a player's name after it.
_SETTINGS = {
    "1..": "map.width map.height",
    "number": """units.stack.size map.cursor.hotspot.x map.cursor.hotspot.y smallMap.unit.size units.width
        units.height units.counter.offset.width units.counter.offset.height""",
    "-100..100": "units.transform.brightness.",
    "fraction": "units.scale map.mapBlendAlpha smallMap.territory.saturation smallMap.viewer.fillAlpha",
    "colour": "color. units.transform.color. smallMap.viewer.borderColor smallMap.viewer.fillColor",
    "truth": """map.scrollWrapX map.scrollWrapY map.hasRelief map.showCapitolMarkers map.useTerritoryEffectMarkers
        map.showTerritoryNames map.showResources map.showComments map.showSeaZoneNames map.drawNamesFromTopLeft
        map.useNation_convoyFlags map.mapBlends units.transform.flip.""",
    "text": "dont_draw_territory_names dont_draw_units map.mapBlendMode units.transform.ignore",
}
_FORMS = {key: form for form, keys in _SETTINGS.items() for key in keys.split()}
_FORGIVEN = ("units.scale", "units.width", "units.height", "units.counter.", "map.cursor.")
_ALWAYS_COLOURED = ("Neutral", "Impassable", "Impassible")
_TILE = 256


def check_map(files: MapFiles) -> Iterator[Finding]:
    """What holds for all of a map's games."""
    if look := files.properties("map.properties"):
        yield from _settings(files, look)
        yield from _tiles(files, look)


def check(game: Subject) -> Iterator[Finding]:
    look = game.files.properties("map.properties")
    if look is None:
        return
    coloured = [key.removeprefix("color.") for key in look.values if key.startswith("color.")]
    for player in (name for name in game.players_with("MoveDelegate") if name not in coloured):
        spare = in_other_case(player, set(coloured) - game.files.taken_names)
        yield MISSING_COLOUR.found(
            f"{player} has no colour",
            at=game.at(game.players[player], player),
            help=f"write color.{spare} as color.{player}"
            if spare
            else f"add color.{player}=rrggbb to map.properties",
            subjects=[player],
            severity=Severity.WARNING if spare else None,
            repairs=_respelling(look, f"color.{spare}", f"color.{player}") if spare else (),
        )


def _settings(files: MapFiles, look: Properties) -> Iterator[Finding]:
    for key, written in look.values.items():
        family = next((each for each in _FORMS if each.endswith(".") and key.startswith(each)), key)
        form, value = _FORMS.get(family), written.strip() if key in ("map.width", "map.height") else written
        if key == "color.Impassible" and "color.Impassable" not in look.values:
            message, repairs = (
                f"{key} is now spelt color.Impassable",
                _respelling(look, key, "color.Impassable"),
            )
            yield OLD_SPELLING.found(
                message, at=look.span(key), help="write that", subjects=[key], repairs=repairs
            )
        if form is None:
            meant = nearest(key, _FORMS, 0.93)
            if meant and meant not in look.values and not meant.endswith("."):
                yield BAD_SETTING.found(
                    f"TripleA does not read {key}",
                    at=look.span(key),
                    help=f'did you mean "{meant}"?',
                    subjects=[key],
                    severity=Severity.ERROR if _FORMS[meant] == "1.." else Severity.WARNING,
                    repairs=_respelling(look, key, meant) if key.lower() == meant.lower() else (),
                )
        elif misfits(value, form, {}) and (form != "truth" or value.strip().lower() != "false"):
            is_read = family == key or key.removeprefix(family) in (*files.taken_names, *_ALWAYS_COLOURED)
            mended = value.strip().removeprefix("#")
            yield BAD_SETTING.found(
                f'{key} cannot be "{value}"',
                at=look.span(key),
                help=f"write {in_words(form)}",
                subjects=[key],
                severity=Severity.NOTE
                if not is_read
                else Severity.WARNING
                if form == "truth" or key.startswith(_FORGIVEN)
                else None,
                repairs=() if misfits(mended, form, {}) else _respelling(look, key, mended, value),
            )
    for key in ("map.width", "map.height"):
        if key not in look.values and not nearest(key, look.values.keys() - _FORMS.keys(), 0.93):
            message, remedy = f"map.properties has no {key}", f"add {key}= and the board's size in pixels"
            yield BAD_SETTING.found(message, at=Span(look.source, 1), help=remedy, subjects=[key])


def _respelling(look: Properties, key: str, new: str, old: str = "") -> list[Replacement]:
    """Of the value `old`, or else of the key."""
    at = look.span(key)
    line = at.quoted_line or ""
    column = line.rfind(old) if old else line.find(key)
    return [Replacement(Span(at.source, at.line, column + 1), old or key, new)] if column >= 0 else []


def _tiles(files: MapFiles, look: Properties) -> Iterator[Finding]:
    columns, rows = (
        -(-number_or_zero(files.setting(f"map.{side}")) // _TILE) for side in ("width", "height")
    )
    present = sum(name.startswith("baseTiles/") and name.endswith(".png") for name in files.names)
    if present < columns * rows:
        message = f"{columns * rows - present} of the {columns * rows} base tiles are missing"
        yield MISSING_TILES.found(
            message, at=look.span("map.width"), help="add them, unless the relief covers them"
        )
