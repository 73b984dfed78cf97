"""What is wrong with a map's links, whatever its drawing shows."""

from collections.abc import Iterator

from scengen.checks.checked_map import CheckedMap
from scengen.checks.wording import quoted
from scengen.diagnostics import Fault, Finding, Severity

SELF_CONNECTION = Fault(
    "self-connection",
    Severity.ERROR,
    """A territory or sea zone is connected to itself.

    No such border can exist, and TripleA refuses the game. Usually one of the two names is a slip.""",
)
ISOLATED_TERRITORY = Fault(
    "isolated-territory",
    Severity.WARNING,
    """A territory or sea zone has no connections, so no unit can enter or leave it.

    This is only a note where the place is impassable or, in a TripleA map, produces nothing: legend boxes
    are made that way.""",
)
UNREACHABLE_PART = Fault(
    "unreachable-part",
    Severity.WARNING,
    """Part of the map cannot be reached from the rest by land, sea or air.

    It has no connection to the rest, or only through impassable territory. Nothing there can be attacked
    or reinforced.""",
)
CUT_OFF_SEA = Fault(
    "cut-off-sea",
    Severity.NOTE,
    """No ship can sail between these sea zones and the map's largest sea.

    That is right for a lake or an inland sea. Otherwise a border between two sea zones, or a canal, is
    missing.""",
)


def check_graph(checked: CheckedMap) -> Iterator[Finding]:
    for first, second, at in checked.links:
        if first == second:
            remedy = "name the neighbour that was meant, or remove this"
            yield SELF_CONNECTION.found(
                f'"{first}" is connected to itself', at=at, help=remedy, subjects=[first]
            )
    yield from _isolated(checked)
    connected = [
        name for name, space in checked.spaces.items() if space.passable and checked.neighbours[name]
    ]
    main, *separate = checked.parts(connected) or [[]]
    for part in separate:
        in_play = len(part) > 1 or checked.spaces[part[0]].in_play
        yield UNREACHABLE_PART.found(
            f"no unit can reach {quoted(part)} from the rest of the map",
            at=checked.spaces[part[0]].at,
            help="connect it to a passable neighbour, or make it impassable",
            subjects=part,
            severity=Severity.WARNING if in_play else Severity.NOTE,
        )
    for sea in checked.parts(name for name in main if checked.spaces[name].sea)[1:]:
        yield CUT_OFF_SEA.found(
            f"no ship can sail between {quoted(sea)} and the open sea",
            at=checked.spaces[sea[0]].at,
            help="unless this is an inland sea, connect it to the next sea zone, or add a canal",
            subjects=sea,
        )


def _isolated(checked: CheckedMap) -> Iterator[Finding]:
    for name, space in checked.spaces.items():
        if not checked.neighbours[name] and len(checked.spaces) > 1:
            yield ISOLATED_TERRITORY.found(
                f'"{name}" has no connections',
                at=space.at,
                help="connect it to its neighbours, unless it is meant to be out of play",
                subjects=[name],
                severity=Severity.WARNING if space.passable and space.in_play else Severity.NOTE,
            )
