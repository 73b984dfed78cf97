"""Where pieces stand: each kind of counter has a place of its own in a space, so that no stack hides another."""

from scengen.board import Layout
from scengen.board.shapes import Pixel
from scengen.vassal.language.expressions import Expression, Lookup, Value, Variable, joined
from scengen.vassal.language.steps import (
    Call,
    Create,
    MoveTo,
    Set,
    Steps,
    Tell,
    as_long_as,
    repeat,
    say,
    when,
)
from scengen.vassal.language.text import identifier
from scengen.vassal.lower import state as s
from scengen.vassal.lower.facts import power_id
from scengen.vassal.lower.target import Order, Target

DESTINATION, FREE_SLOT = Variable("Destination", ""), Variable("FreeSlot")
X, Y = Variable("SpotX"), Variable("SpotY")
STACKED, HOW_MANY, RECOUNTED = Variable("Stacked", ""), Variable("HowMany"), Variable("Recounted", "")
NEW_TAG, NEW_NOTE, IS_PINNED = Variable("NewTag", ""), Variable("NewNote", ""), Variable("IsPinned")
NEW_SPENT, IS_BORROWED = Variable("NewSpent"), Variable("IsBorrowed")
NEW_STEPS, ENTER, ENTRANT = Variable("NewSteps", -1), Call("enter"), Variable("Entrant", "")
_MAKER, _LEFT, _LAST = Variable("Maker", ""), Variable("LeftToMake"), Variable("LastSlot")

FIND_SPOT, RECOUNT = Call("find_spot"), Call("recount")
LOCATE, TIDIED = Call("locate"), "tidied"
PINS = Lookup("Pin")
"""By space and tag: the point of a marker that has no slot."""
BORN, COUNTED, NOTED, DISMISSED = "born", "counted", "noted", "dismissed"
# Each coordinate is written with five digits, of which the first is never 0.
_OFFSET, _DIGITS = 10_000, 5
_CASCADE = 16

PALETTE = (("VASSAL.build.module.PieceWindow", "Units"), ("VASSAL.build.widget.TabWidget", "Tabs"))
MARKERS_TAB = "Markers"


def palette_path(tab: str, entry: str) -> tuple[tuple[str, str], ...]:
    return (*PALETTE, ("VASSAL.build.widget.PanelWidget", tab), ("VASSAL.build.widget.PieceSlot", entry))


def marker_path(marker: str) -> tuple[tuple[str, str], ...]:
    return ((PALETTE[0][0], MARKERS_TAB), *palette_path(MARKERS_TAB, marker)[-2:])


def spots(layout: Layout, space: str) -> list[Pixel]:
    """The middle of each place for a counter."""
    shape, half = layout.spaces[space], layout.unit_size // 2
    return [(x + half, y + half) for x, y in shape.slots] or [shape.centre]


def spot(layout: Layout, space: str, slot: int) -> Pixel:
    """Counters for which there is no place are fanned out from those that there are."""
    places = spots(layout, space)
    laps, index = divmod(slot, len(places))
    return places[index][0] + _CASCADE * laps, places[index][1] + _CASCADE * laps


def make(
    force: Value, space: Value, count: Expression | int = 1, *, spent: int = 0, borrowed: bool = False
) -> Steps:
    """A counter has all its steps, unless `NEW_STEPS` has been set."""
    return [
        Set(DESTINATION, space),
        Set(NEW_SPENT, spent),
        Set(IS_BORROWED, int(borrowed)),
        Set(_MAKER, joined("make_", force)),
        repeat(_LEFT, count, Call(_MAKER)),
    ]


def show(marker: Value, space: Value, tag: Value, *, pinned: bool = False) -> Steps:
    """Replaces the marker with that tag. A `pinned` one goes to `X` and `Y`."""
    return [hide(space, tag), Set(IS_PINNED, int(pinned)), Set(_MAKER, joined("show_", marker)), Call(_MAKER)]


def hide(space: Value, tag: Value) -> Steps:
    return _tell_marker(space, tag, DISMISSED)


def annotate(space: Value, tag: Value, number: Expression) -> Steps:
    return [Set(NEW_NOTE, (number > 0).then(number, "")), _tell_marker(space, tag, NOTED)]


def go_to(written: Expression, index: Expression | int = 0) -> Steps:
    """Sets `X` and `Y` to one of the points that `packed` wrote."""
    start = Expression("1") + Expression(str(2 * _DIGITS)) * index
    return [
        [Set(axis, written.method("substring", start + at, start + at + _DIGITS)), Set(axis, axis - _OFFSET)]
        for axis, at in ((X, 0), (Y, _DIGITS))
    ]


def back_to_slot() -> Steps:
    """For a piece's own program. A new version's board may be drawn otherwise than a saved game's."""
    return [Set(DESTINATION, s.AT), Set(FREE_SLOT, s.SLOT), LOCATE, MoveTo(s.BOARD, X, Y)]


def packed(points: list[Pixel]) -> str:
    return "p" + "".join(f"{x + _OFFSET}{y + _OFFSET}" for x, y in points)


def lower(target: Target) -> None:
    game = target.game
    target.fill(
        s.SPOTS, {identifier(space): packed(spots(target.layout, space)) for space in game.map.spaces}
    )
    there = s.ON_BOARD.where(s.AT, DESTINATION)
    alike = there.where(s.FORCE, STACKED)
    laps = (FREE_SLOT // _LAST) * _CASCADE
    target.define(
        "find_spot",
        Set(HOW_MANY, alike.count()),
        when(HOW_MANY > 0, Set(FREE_SLOT, alike.sum(s.SLOT) // HOW_MANY)),
        when(
            HOW_MANY.equals(0),
            Set(FREE_SLOT, 0),
            as_long_as(there.where(s.SLOT, FREE_SLOT).exist(), Set(FREE_SLOT, FREE_SLOT + 1)),
        ),
        LOCATE,
    )
    target.define(
        "locate",
        Set(_LAST, s.SPOTS[DESTINATION].method("length") // (2 * _DIGITS)),
        go_to(s.SPOTS[DESTINATION], FREE_SLOT % _LAST),
        when(FREE_SLOT >= _LAST, Set(X, X + laps), Set(Y, Y + laps)),
    )
    target.define("tidy", Tell(s.ON_BOARD.unless(s.AT, ""), TIDIED), say("Every piece is back in its space."))
    target.menus.settings.append(Order("Put every piece back in its space", "tidy"))
    stack = s.ON_BOARD.where(s.AT, RECOUNTED).where(s.FORCE, STACKED)
    target.define("recount", Set(HOW_MANY, stack.count()), Tell(stack, COUNTED))


def define_makers(target: Target) -> None:
    """Defines a routine that makes each kind of piece. Call it once every marker is known."""
    for force in target.forces:
        target.define(f"make_{force.id}", Create(palette_path(power_id(force.power), force.id), BORN))
    for marker in target.markers:
        target.define(f"show_{marker}", Create(marker_path(marker), BORN))


def _tell_marker(space: Value, tag: Value, command: str) -> Steps:
    pieces = s.ON_BOARD.where(s.AT, DESTINATION).where(s.TAG, NEW_TAG)
    return [Set(DESTINATION, space), Set(NEW_TAG, tag), Tell(pieces, command)]
