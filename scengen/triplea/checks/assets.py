"""The files that a map must have, and the pictures and sounds that its other files refer to."""

import re
from collections.abc import Iterator
from posixpath import normpath

from scengen.diagnostics import (
    Fault,
    Finding,
    Severity,
    SourceFile,
    Span,
)
from scengen.storage.text import LARGEST_TEXT_FILE
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading.point_files import POINT_FILES

MISSING_FILE = Fault(
    "missing-map-file",
    Severity.ERROR,
    """A file that TripleA needs is not there in exactly that case, so the game does not start.
    It is a warning for a picture or sound that the map refers to, and for a file that TripleA would read if its name
    were in another case: players see or hear nothing.""",
)

_SMALL_MAPS = ("smallMap.jpeg", "smallMap.jpg", "smallMap.png")
_TEXTS = ("notifications", "politicstext", "actionstext", "objectives", "tooltips")
_OPTIONAL = (
    *POINT_FILES[3:],
    *(f"{name}.properties" for name in (*_TEXTS, "sounds", "unit_icons", "production_tabs")),
)
_PICTURE = re.compile(r"""<img\s[^>]*?src\s*=\s*\\?["']([^"'\\]+)""", re.IGNORECASE)
_ENGINE_SOUNDS = ("generic/", "ww2/", "preindustrial/", "classical/", "future/")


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
    yield from _gathered(files, list(_references(files)))


def check(game: Subject) -> Iterator[Finding]:
    """The pictures in notes that the game file holds itself."""
    if game.files.properties("map.properties") is None:
        return
    notes = game.xml.source.name.rpartition("/")[2].removesuffix(".xml") + ".notes.html"
    if "notes" in game.xml.properties and not any(name.endswith(f"/{notes}") for name in game.files.names):
        yield from _gathered(game.files, list(_pictures_in(game.xml.source)))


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
