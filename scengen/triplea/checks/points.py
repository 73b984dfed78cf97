"""The point files against the games' territories."""

from collections.abc import Collection, Iterator

from scengen.diagnostics import Fault, Finding, Severity, nearest
from scengen.triplea.checks.geography import Drawn
from scengen.triplea.checks.subject import MapFiles, Subject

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
REQUIRED = ("polygons.txt", "centers.txt", "place.txt")
_OPTIONAL = (
    "capitols.txt", "name_place.txt", "pu_place.txt", "vc.txt", "convoy.txt", "kamikaze_place.txt", "blockade.txt",
    "comments.txt",
)  # fmt: skip
_FURTHEST = {"centers.txt": 10, "place.txt": 100}


def check(game: Subject, shapes: Drawn | None) -> Iterator[Finding]:
    if game.files.folder.content is None:
        return
    files = {name: game.files.points(name) for name in REQUIRED}
    for name in (name for name, file in files.items() if file is None and name not in game.files.names):
        message = f"the map has no {name}"
        yield NOT_DRAWN.found(
            message, at=game.at(game.xml.root), help="add that file beside games/", subjects=[name]
        )
    for territory, element in game.territories.items():
        if lacking := [name for name, file in files.items() if file and territory not in file.entries]:
            spare = [
                entry
                for file in files.values()
                if file
                for entry in file.entries
                if entry not in game.territories
            ]
            meant = nearest(territory, spare)
            yield NOT_DRAWN.found(
                f'"{territory}" has no line in {" or ".join(lacking)}',
                at=game.at(element, territory),
                help=f'the files have "{meant}": use one spelling' if meant else "add its line",
                subjects=[territory],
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


def check_unused(files: MapFiles, territories: Collection[str]) -> Iterator[Finding]:
    """`territories` are those of all the map's games."""
    for name in (*REQUIRED, *_OPTIONAL):
        file = files.points(name)
        for entry in file.entries.values() if file else ():
            if entry.name not in territories:
                meant = nearest(entry.name, territories, 0.85)
                yield UNUSED_ENTRY.found(
                    f'no game has a territory "{entry.name}"',
                    at=entry.at,
                    help=f'did you mean "{meant}"?' if meant else "delete the line",
                    subjects=[entry.name],
                )
