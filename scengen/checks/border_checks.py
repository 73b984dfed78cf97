"""Where a map's links and its drawing disagree. Never an error: ferries and mountain walls are common."""

from collections.abc import Iterator

from scengen.checks.checked_map import CheckedMap
from scengen.checks.measurements import Measurements, Meeting
from scengen.diagnostics import Fault, Finding, Severity

# From 23,826 connections of published maps: under 12 px of contact nothing can be told.
_NOTED_CONTACT = 12
_SURE_CONTACT = 16
_WIDEST_STRAIT = 12

BORDER_WITHOUT_CONNECTION = Fault(
    "border-without-connection",
    Severity.WARNING,
    """Two spaces share a border in the drawing, but are not connected.

    Players will plan a move that the game refuses. A border of 16 pixels or more is a warning, and one of 12
    a note. Impassable spaces are left out. If it is meant, list the pair in `map.yaml` under
    `exceptions: borders_without_link`; for a TripleA map, accept it in a baseline.""",
)
CONNECTION_WITHOUT_BORDER = Fault(
    "connection-without-border",
    Severity.WARNING,
    """Two spaces are connected, but do not touch in the drawing.

    Players will be attacked from a place that they thought was out of reach. A gap of more than 12 pixels is
    a warning; a smaller one, or a meeting at a corner, is a note, unless a TripleA map has just one such
    corner. Canals are exempt. If it is meant, list the
    pair in `map.yaml` under `exceptions: links_without_border`; for a TripleA map, use a baseline.""",
)
SEAM_WITHOUT_CONNECTIONS = Fault(
    "seam-without-connections",
    Severity.NOTE,
    """The map wraps round, but nothing is connected across the seam.

    Players can scroll past the edge and cannot move past it. TripleA wraps a map unless `map.properties`
    says `map.scrollWrapX=false`.""",
)


def check_borders(checked: CheckedMap, measured: Measurements) -> Iterator[Finding]:
    borders = [meeting for meeting in measured.unlinked if _should_be_linked(checked, meeting)]
    if not measured.links_cross_seam and (seam := [meeting for meeting in borders if meeting.across_seam]):
        borders = [meeting for meeting in borders if not meeting.across_seam]
        yield SEAM_WITHOUT_CONNECTIONS.found(
            f'the map wraps, but nothing is connected across the seam, not even "{seam[0].first}" and '
            f'"{seam[0].second}"',
            at=checked.spaces[seam[0].first].at,
            help="turn wrapping off, or connect the spaces on the two edges",
            subjects=seam[0][:2],
        )
    for first, second, _, contact, across_seam, _ in borders:
        where = " across the seam" if across_seam else ""
        yield BORDER_WITHOUT_CONNECTION.found(
            f'"{first}" and "{second}" share {contact:.0f} px of border{where}, but are not connected',
            at=checked.spaces[first].at,
            related=[(checked.spaces[second].at, "its neighbour")],
            help=checked.remedies.add_link.format(first=first, second=second),
            subjects=[first, second],
            severity=Severity.WARNING if contact >= _SURE_CONTACT else Severity.NOTE,
        )
    for first, second, gap, contact, _, _ in measured.weak_links:
        if (first, second) not in checked.links_without_border:
            problem = "meet only at a corner" if contact else f"lie {gap:.0f} px apart"
            usable = checked.spaces[first].passable and checked.spaces[second].passable
            is_far = not contact and gap > _WIDEST_STRAIT
            yield CONNECTION_WITHOUT_BORDER.found(
                f'"{first}" and "{second}" are connected, but {problem}',
                at=checked.linked[first, second].at,
                help=checked.remedies.remove_link.format(first=first, second=second),
                subjects=[first, second],
                severity=Severity.WARNING if is_far and usable else Severity.NOTE,
            )


def _should_be_linked(checked: CheckedMap, meeting: Meeting) -> bool:
    names = meeting.first, meeting.second
    return (
        meeting.contact >= _NOTED_CONTACT
        and names not in checked.borders_without_link
        and all(checked.spaces[name].passable and checked.neighbours[name] for name in names)
    )
