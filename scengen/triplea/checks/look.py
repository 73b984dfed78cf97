"""`map.properties`, and the files that a map must have or that its other files refer to."""

import re
from collections.abc import Iterator
from posixpath import normpath

from scengen.diagnostics import (
    Fault,
    Finding,
    Replacement,
    Severity,
    SourceFile,
    Span,
    in_other_case,
    nearest,
)
from scengen.storage.text import LARGEST_TEXT_FILE
from scengen.triplea.checks.forms import in_words, misfits
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.checks.options import OLD_SPELLING
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Properties
from scengen.triplea.reading.point_files import POINT_FILES

BAD_SETTING = Fault(
    "bad-map-setting",
    Severity.ERROR,
    """`map.properties` lacks the map's size, or has a value that TripleA cannot read, such as a colour with a `#`
    before it or a space after it. The game fails when it draws the board. It is a warning where TripleA goes on with
    its default, and for a key that is nearly one that it reads.""",
)
MISSING_FILE = Fault(
    "missing-map-file",
    Severity.ERROR,
    """A file that TripleA needs is not there in exactly that case, so the game does not start.
    It is a warning for a picture or sound that the map refers to, and for a file that TripleA would read if its name
    were in another case: players see or hear nothing.""",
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
_SMALL_MAPS = ("smallMap.jpeg", "smallMap.jpg", "smallMap.png")
_TEXTS = ("notifications", "politicstext", "actionstext", "objectives", "tooltips")
_OPTIONAL = (
    *POINT_FILES[3:],
    *(f"{name}.properties" for name in (*_TEXTS, "sounds", "unit_icons", "production_tabs")),
)
_PICTURE = re.compile(r"""<img\s[^>]*?src\s*=\s*\\?["']([^"'\\]+)""", re.IGNORECASE)
_ENGINE_SOUNDS = ("generic/", "ww2/", "preindustrial/", "classical/", "future/")
_TILE = 256


def check_map(files: MapFiles) -> Iterator[Finding]:
    """What holds for all of a map's games."""
    here = Span(files.folder.tree.label(files.folder.content or ""))
    for choices in (("map.properties",), _SMALL_MAPS):
        if not files.names.intersection(choices):
            yield _missing(
                files, next(filter(files.in_other_case, choices), choices[0]), here, Severity.ERROR
            )
    for name in (name for name in _OPTIONAL if name not in files.names and files.in_other_case(name)):
        yield _missing(files, name, here)
    if look := files.properties("map.properties"):
        yield from _settings(files, look)
        yield from _tiles(files, look)
    yield from _gathered(files, list(_references(files)))


def check(game: Subject) -> Iterator[Finding]:
    look = game.files.properties("map.properties")
    if look is None:
        return
    notes = game.xml.source.name.rpartition("/")[2].removesuffix(".xml") + ".notes.html"
    if "notes" in game.xml.properties and not any(name.endswith(f"/{notes}") for name in game.files.names):
        yield from _gathered(game.files, list(_pictures_in(game.xml.source)))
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


def _references(files: MapFiles) -> Iterator[tuple[str, Span]]:
    """Each picture and sound that a file names."""
    if decorations := files.points("decorations.txt"):
        yield from ((f"misc/{name}", entry.at) for name, entry in decorations.entries.items() if entry.rings)
    if icons := files.properties("unit_icons.properties"):
        yield from ((f"unitIcons/{name}", icons.span(key)) for key, name in icons.values.items())
    if sounds := files.properties("sounds.properties"):
        for key, paths in sounds.values.items():
            clips = (path.replace("\\", "/") for path in paths.split(";") if path.endswith(".mp3"))
            yield from (
                (f"sounds/{clip}", sounds.span(key)) for clip in clips if not clip.startswith(_ENGINE_SOUNDS)
            )
    texts = [each.source for name in _TEXTS if (each := files.properties(f"{name}.properties"))]
    tree, prefix = files.folder.tree, files.folder.content or ""
    for name in sorted(name for name in files.names if name.endswith(".notes.html")):
        texts.append(
            SourceFile(
                tree.label(prefix + name).name,
                tree.read(prefix + name, LARGEST_TEXT_FILE).decode("utf-8", "replace"),
            )
        )
    yield from (picture for source in texts for picture in _pictures_in(source))


def _pictures_in(source: SourceFile) -> Iterator[tuple[str, Span]]:
    for number, line in enumerate(source.text.split("\n"), 1):
        for found in _PICTURE.finditer(line) if "src" in line and not line.startswith("#") else ():
            if not found[1].startswith(("http", "data:")):
                yield (
                    normpath(f"doc/images/{found[1]}"),
                    Span(source, number, found.start(1) + 1, len(found[1])),
                )


def _gathered(files: MapFiles, references: list[tuple[str, Span]]) -> Iterator[Finding]:
    """One finding for each file that refers to what is not there."""
    used = {path for path, _ in references}
    lacking: dict[str, dict[str, Span]] = {}
    for path, at in references:
        if not files.has(path):
            lacking.setdefault(at.file, {}).setdefault(path, at)
    for found in lacking.values():
        (first, at), *others = found.items()
        yield MISSING_FILE.found(
            f"there is no {first}" + (f", and {len(others)} more are missing" if others else ""),
            at=at,
            related=[(place, f"nor {path}") for path, place in others[:3]],
            help=files.remedy(first),
            subjects=found,
            severity=Severity.WARNING,
            repairs=[
                each
                for path in found
                if files.in_other_case(path) not in used
                for each in files.renamings(path)
            ],
        )


def _missing(files: MapFiles, name: str, at: Span, severity: Severity = Severity.WARNING) -> Finding:
    return MISSING_FILE.found(
        f"the map has no {name}",
        at=at,
        help=files.remedy(name),
        subjects=[name],
        severity=severity,
        repairs=files.renamings(name),
    )
