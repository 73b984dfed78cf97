"""Shapes that hide each other, leave holes, or are too thin to use."""

from collections.abc import Iterator

from scengen.checks.checked_map import CheckedMap
from scengen.checks.measurements import Measurements
from scengen.checks.wording import quoted
from scengen.diagnostics import Fault, Finding, Severity

_NEARLY_ALL = 0.9
_NOTED_SHARE = 0.05

OVERLAPPING_SHAPES = Fault(
    "overlapping-shapes",
    Severity.WARNING,
    """One space is drawn over another.

    A click goes to the smaller shape, so the other can be hard or impossible to pick. It is a warning when a
    space is all but hidden, or covers nine tenths of another of its kind, and a note from one twentieth.
    Land drawn over sea, and a lake over land, are normal.""",
)
GAP_BETWEEN_SHAPES = Fault(
    "gap-between-shapes",
    Severity.WARNING,
    """A hole in the board belongs to no territory or sea zone, and is neither a lake nor unplayable land.

    Draw the map again, or stretch a neighbour over it. If it is meant, list its outline in `shapes.json`
    under the `scenery`. TripleA maps cannot declare such places, so they are not checked for gaps.""",
)
SLIVER = Fault(
    "sliver",
    Severity.NOTE,
    """A piece of a space is 40 pixels long or more, and on average under 1.5 wide.

    It is usually left over from cutting one shape with another. Nobody can click it, and it can make two
    spaces look like neighbours.""",
)


def check_areas(checked: CheckedMap, measured: Measurements) -> Iterator[Finding]:
    yield from _overlaps(checked, measured)
    for (name,), x, y, _ in measured.slivers:
        yield SLIVER.found(
            f'"{name}" has a sliver at ({x}, {y})',
            at=checked.spaces[name].at,
            help="remove that piece, or give it to the space that surrounds it",
            subjects=[name],
        )
    for around, x, y, area in measured.gaps:
        yield GAP_BETWEEN_SHAPES.found(
            f"a hole of {area:,.0f} square px at ({x}, {y}), beside {quoted(around)}, belongs to no space",
            at=checked.spaces[around[0]].at,
            help="stretch a neighbour over it, or list it as a lake or as unplayable land",
            subjects=around,
        )


def _overlaps(checked: CheckedMap, measured: Measurements) -> Iterator[Finding]:
    remedy = "redraw one of them, so that each can be seen and clicked"
    for name in measured.hidden:
        above = [o.upper if o.lower == name else o.lower for o in measured.overlaps if name in o[:2]]
        yield OVERLAPPING_SHAPES.found(
            f'"{name}" is hidden under {quoted(above)}',
            at=checked.spaces[name].at,
            help=remedy,
            subjects=[name, *above],
            severity=Severity.WARNING if checked.neighbours[name] else Severity.NOTE,
        )
    for upper, lower, _, share in measured.overlaps:
        same_kind = checked.spaces[upper].sea == checked.spaces[lower].sea
        if same_kind and share >= _NOTED_SHARE and not {upper, lower}.intersection(measured.hidden):
            matters = share >= _NEARLY_ALL and checked.neighbours[upper] and checked.neighbours[lower]
            yield OVERLAPPING_SHAPES.found(
                f'"{upper}" and "{lower}" overlap, on {share:.0%} of the smaller',
                at=checked.spaces[upper].at,
                related=[(checked.spaces[lower].at, "the other")],
                help=remedy,
                subjects=[upper, lower],
                severity=Severity.WARNING if matters else Severity.NOTE,
            )
