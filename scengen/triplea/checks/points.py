"""The point files against the games' territories."""

from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Replacement, Severity, in_other_case, nearest
from scengen.triplea.checks.geography import Drawn
from scengen.triplea.checks.grouping import and_more
from scengen.triplea.checks.map_files import MapFiles
from scengen.triplea.checks.subject import Subject
from scengen.triplea.reading.point_files import POINT_FILES

NOT_DRAWN = Fault(
    "territory-not-drawn",
    Severity.ERROR,
    """A territory has no line in `polygons.txt`, `centers.txt` or `place.txt`. The game parses, and fails to start.""",
)
UNUSED_ENTRY = Fault(
    "unused-point-entry",
    Severity.NOTE,
    """A point file has a line for a territory that no game of the map declares. The engine ignores it.""",
)
STRAY_POINT = Fault(
    "point-outside-territory",
    Severity.WARNING,
    """A territory's centre lies outside it, or all of its places for units lie far from it.""",
)
REQUIRED = POINT_FILES[:3]
_MOST_GUESSES = 20
_FURTHEST = {"centers.txt": 10, "place.txt": 100}


def check(game: Subject, shapes: Drawn | None) -> Iterator[Finding]:
    if game.files.folder.content is None:
        return
    files = {name: game.files.points(name) for name in REQUIRED}
    for name in (name for name, file in files.items() if file is None and name not in game.files.names):
        message = f"the map has no {name}"
        yield NOT_DRAWN.found(
            message,
            at=game.at(game.xml.root),
            help=game.files.remedy(name),
            subjects=[name],
            repairs=game.files.renamings(name),
        )
    present = {name: file for name, file in files.items() if file}
    spare = [
        entry
        for file in present.values()
        for entry in file.entries.values()
        if entry.name not in game.files.territories
    ]
    undrawn = [
        name for name in game.territories if any(name not in file.entries for file in present.values())
    ]
    for number, territory in enumerate(undrawn):
        lacking = [name for name, file in present.items() if territory not in file.entries]
        candidates = (
            [entry for entry in spare if entry.at.file.endswith(tuple(lacking))]
            if number < _MOST_GUESSES
            else []
        )
        meant = nearest(territory, (entry.name for entry in candidates))
        entries = [entry for entry in candidates if entry.name == meant]
        is_miscased = meant == in_other_case(territory, (entry.name for entry in candidates))
        yield NOT_DRAWN.found(
            f'"{territory}" has no line in {" or ".join(lacking)}',
            at=game.at(game.territories[territory], territory),
            related=[(entry.at, "no game has this territory") for entry in entries],
            help=f'the files have "{meant}": use one spelling' if meant else "add its line",
            subjects=[territory],
            repairs=[Replacement(entry.at, entry.name, territory) for entry in entries if is_miscased],
        )
    for name, furthest in _FURTHEST.items():
        file = files[name]
        for territory, entry in file.entries.items() if file and shapes else ():
            if shapes and entry.points and territory in shapes.drawing.index:
                distance = shapes.drawing.distance(territory, entry.points)
                if distance > furthest:
                    what = "the centre of {} lies" if name == "centers.txt" else "the units of {} stand"
                    message = f"{what.format(territory)} {distance:.0f} px outside it"
                    yield STRAY_POINT.found(
                        message, at=entry.at, help="move it inside", subjects=[territory, name]
                    )


def check_unused(files: MapFiles) -> Iterator[Finding]:
    """A line that is nearly a territory's has a finding of its own. The rest have one for each file."""
    for name in POINT_FILES[:-1]:
        file = files.points(name)
        unused = (
            [entry for entry in file.entries.values() if entry.name not in files.territories] if file else []
        )
        lacking = files.territories - file.entries.keys() if file else set()
        guesses = {entry: nearest(entry.name, lacking, 0.85) for entry in unused[:_MOST_GUESSES]}
        rest = [entry for entry in unused if not guesses.get(entry)]
        for entry in [*(entry for entry, meant in guesses.items() if meant), *rest[:1]]:
            meant = guesses.get(entry)
            is_miscased = meant and meant == in_other_case(entry.name, lacking)
            yield UNUSED_ENTRY.found(
                f'no game has a territory "{entry.name}"' + ("" if meant else and_more(rest)),
                at=entry.at,
                help=f'did you mean "{meant}"?' if meant else "delete the line",
                subjects=[entry.name] if meant else [each.name for each in rest],
                repairs=[Replacement(entry.at, entry.name, meant)] if meant and is_miscased else (),
            )
