"""Connections and canals, and the drawing against them. The graph and shape checks are those of our own maps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scengen.checks.area_checks import check_areas
from scengen.checks.border_checks import check_borders
from scengen.checks.checked_map import CheckedMap, Link, Pair, Remedies, Space, pair
from scengen.checks.drawing import Drawing
from scengen.checks.graph_checks import check_graph
from scengen.checks.measurements import Measurements
from scengen.checks.measuring import measure
from scengen.diagnostics import Fault, Finding, Severity
from scengen.triplea.checks import conventions
from scengen.triplea.checks.subject import Subject, number_or_zero
from scengen.triplea.reading import Attachment, Element
from scengen.triplea.reading.point_files import set_aside

BROKEN_CANAL = Fault(
    "broken-canal",
    Severity.ERROR,
    """A canal is not on exactly two territories, or its attachment's name does not begin with `canalAttachment`.
    TripleA refuses the game, or fails when a unit tries to pass.""",
)
IDLE_CANAL = Fault(
    "canal-without-effect",
    Severity.WARNING,
    """A canal's two territories are not connected, or its two halves name different land.""",
)
REPEATED_CONNECTION = Fault(
    "repeated-connection", Severity.NOTE, """A connection is listed twice. It does no harm."""
)
DISTANT_CONVOY = Fault(
    "distant-convoy", Severity.NOTE, """`convoyAttached` names a territory that is not a neighbour."""
)
_CORNER = 12  # as measured, with 2 px of slack at each end
_WIDEST_CROSSING = 40
_REMEDIES = Remedies("add a <connection>", "delete the <connection>")


@dataclass(frozen=True)
class Drawn:
    drawing: Drawing
    measurements: Measurements
    set_aside: list[str]


Memo = dict[object, Drawn]
"""Most games of a map share their territories and connections, and measuring is the slow part."""


def checked_map_of(game: Subject) -> CheckedMap:
    spaces = {
        name: Space(
            game.at(element, name),
            game.is_sea(name),
            passable=game.land_option(name, "isImpassable").lower() != "true",
            in_play=number_or_zero(game.land_option(name, "production")) > 0,
        )
        for name, element in game.territories.items()
    }
    connections = ((e.get("t1", ""), e.get("t2", ""), e) for e in game.xml.find_all("map/connection"))
    links = [
        Link(first, second, game.at(e))
        for first, second, e in connections
        if first in spaces and second in spaces
    ]
    canals = {
        pair(halves[0].attach_to, halves[1].attach_to)
        for halves in _canals(game).values()
        if len(halves) == 2
    }
    return CheckedMap(spaces, links, _REMEDIES, canals)


def drawn(game: Subject, checked: CheckedMap, memo: Memo) -> Drawn | None:
    polygons = game.files.points("polygons.txt")
    if polygons is None:
        return None
    key = (frozenset(checked.spaces), frozenset(checked.linked))
    if key not in memo:
        entries = {name: entry for name, entry in polygons.entries.items() if name in checked.spaces}
        unseen = set_aside(entries)
        for name in unseen:
            del entries[name]
        shapes = {name: [[ring] for ring in entry.rings] for name, entry in entries.items()}
        width, height = (number_or_zero(game.files.setting(f"map.{side}")) for side in ("width", "height"))
        wraps_x = game.files.setting("map.scrollWrapX", "true").lower() == "true" and width > 0
        wraps_y = game.files.setting("map.scrollWrapY").lower() == "true" and height > 0
        drawing = Drawing(shapes, width, height, wraps_x, wraps_y)
        memo[key] = Drawn(drawing, measure(drawing, checked.linked, corner=_CORNER), unseen)
    return memo[key]


def check(game: Subject, checked: CheckedMap, shapes: Drawn | None) -> Iterator[Finding]:
    unseen = set(shapes.set_aside if shapes else ())
    yield from (
        each
        for each in check_graph(checked)
        if each.severity is Severity.ERROR or not unseen.issuperset(each.subjects)
    )
    yield from _repeats(game)
    for name, halves in _canals(game).items():
        yield from _canal(game, checked, name, halves)
    for attachment in game.of_class("TerritoryAttachment"):
        for option in attachment.all("convoyAttached"):
            for other in option.value.split(":"):
                if other in checked.spaces and pair(other, attachment.attach_to) not in checked.linked:
                    yield DISTANT_CONVOY.found(
                        f"{attachment.attach_to} does not touch {other}, its convoy's other end",
                        at=game.at(option, other),
                        help="check that this is the territory meant",
                        subjects=[attachment.attach_to, other],
                    )
    if shapes is not None:
        if unseen:
            yield conventions.holding_areas(checked, shapes.set_aside)
        weak = shapes.measurements.weak_links
        corners = [meeting[:2] for meeting in weak if meeting.contact]
        land = {name for name, space in checked.spaces.items() if not space.sea}
        straits = {each[:2] for each in weak if each.gap <= _WIDEST_CROSSING and land.issuperset(each[:2])}
        for finding in check_borders(checked, shapes.measurements):
            if [finding.subjects] == corners:  # a map that counts corners has more than one
                yield replace(finding, severity=Severity.WARNING)
            else:
                yield replace(finding, severity=Severity.NOTE) if finding.subjects in straits else finding
        yield from check_areas(checked, shapes.measurements)


def _canals(game: Subject) -> dict[str, list[Attachment]]:
    canals: dict[str, list[Attachment]] = {}
    for half in game.of_class("CanalAttachment"):
        canals.setdefault(half.get("canalName"), []).append(half)
    return canals


def _canal(game: Subject, checked: CheckedMap, name: str, halves: list[Attachment]) -> Iterator[Finding]:
    ends, at = list(dict.fromkeys(half.attach_to for half in halves)), game.at(halves[0])
    subjects = [name, *ends]
    if misnamed := [half for half in halves if not half.name.startswith("canalAttachment")]:
        message = f"the engine does not see {misnamed[0].name} as a canal"
        remedy = "begin its name with canalAttachment"
        yield BROKEN_CANAL.found(
            message, at=game.at(misnamed[0], misnamed[0].name), help=remedy, subjects=subjects
        )
    elif len(ends) != 2:
        message = (
            f'the canal "{name}" is on {len(ends)} of the two territories that it needs: {", ".join(ends)}'
        )
        remedy = "attach it, with the same canalName, to exactly the two territories that it joins"
        yield BROKEN_CANAL.found(message, at=at, help=remedy, subjects=subjects)
    elif pair(*ends) not in checked.linked:
        message = f'the canal "{name}" joins {ends[0]} and {ends[1]}, which are not connected'
        yield IDLE_CANAL.found(message, at=at, help=_REMEDIES.add_link, subjects=subjects)
    elif len({frozenset(half.get("landTerritories").split(":")) for half in halves}) > 1:
        message = f'the halves of the canal "{name}" name different land, so it depends on the direction'
        yield IDLE_CANAL.found(message, at=at, help="give both the same landTerritories", subjects=subjects)


def _repeats(game: Subject) -> Iterator[Finding]:
    seen: set[Pair] = set()
    repeated: list[tuple[Pair, Element]] = []
    for element in game.xml.find_all("map/connection"):
        ends = pair(element.get("t1", ""), element.get("t2", ""))
        if ends in seen:
            repeated.append((ends, element))
        seen.add(ends)
    for (first, second), element in repeated[:1]:
        others = f", as are {len(repeated) - 1} more" if len(repeated) > 1 else ""
        yield REPEATED_CONNECTION.found(
            f"the connection of {first} and {second} is listed twice{others}",
            at=game.at(element),
            help="one line connects both ways: delete the other",
            repairs=[repair for _, each in repeated for repair in game.xml.removal(each)],
        )
