"""Checking one of our own maps: its graph, and its shapes against that."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from scengen.board.shapes_file import with_renamed
from scengen.board.staleness import check_freshness
from scengen.checks.area_checks import check_areas
from scengen.checks.border_checks import check_borders
from scengen.checks.checked_map import CheckedMap, Link, Remedies, Space, pair
from scengen.checks.graph_checks import check_graph
from scengen.checks.map_shapes import MeasuredShapes, measure_shapes, read_drawing
from scengen.checks.wording import quoted
from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, span_of
from scengen.model.board_map import BoardMap
from scengen.storage.text import read_source

_LEAST_ROOM = 2
_REMEDIES = Remedies(
    add_link="add the border or coast; if it is closed on purpose, list [{first}, {second}] under "
    "exceptions: borders_without_link",
    remove_link="remove the link; if it is meant, list [{first}, {second}] under "
    "exceptions: links_without_border",
)

CANAL_JOINS_NOTHING = Fault(
    "canal-joins-nothing",
    Severity.ERROR,
    """A canal or strait has the same sea zone at both ends, or lies nowhere near the land that controls it.

    The second is a warning: none of the territories in `controlled_by` has a coast on either zone, so
    probably a wrong zone or territory is named.""",
)
NEEDLESS_EXCEPTION = Fault(
    "needless-exception",
    Severity.WARNING,
    """A map's `exceptions` contradict its graph.

    A pair under `links_without_border` is not linked, or one under `borders_without_link` is. An exception
    only silences a finding: it neither makes nor breaks a link.""",
)
SHAPES_OUT_OF_DATE = Fault(
    "shapes-out-of-date",
    Severity.ERROR,
    """`shapes.json` and the map disagree on which spaces there are, which are sea, or whether it wraps.

    A space with no shape cannot be put on the board, which is an error; a shape that no space uses is a note.
    Add the space to `drawing.yaml` and run `scengen draw`.""",
)
TOO_LITTLE_ROOM = Fault(
    "too-little-room",
    Severity.WARNING,
    """Fewer than two pieces fit in a space, counting the places beside it that are set aside for them.

    Its units will hide each other or their neighbours. Enlarge it in `drawing.yaml`, or merge it with a
    neighbour.""",
)


def check_map(board_map: BoardMap, folder: Path, renamed: Mapping[str, str] | None = None) -> list[Finding]:
    """Every fault of a map's graph and, if `folder` holds a `shapes.json`, of its shapes."""
    if board_map.hexes:  # its graph and its shapes are made together
        return []
    checked = checked_map_of(board_map)
    findings = [
        *check_graph(checked),
        *_check_canals(board_map, checked),
        *_check_exceptions(board_map, checked),
    ]
    try:
        if source := _shapes_source(folder):
            findings += check_freshness(source, folder)
            source = replace(source, text=with_renamed(source.text, renamed)) if renamed else source
            shapes = measure_shapes(checked, source)
            findings += _check_agreement(board_map, checked, shapes)
            findings += check_borders(checked, shapes.measurements)
            findings += check_areas(checked, shapes.measurements)
            findings += _check_room(checked, shapes)
    except InputError as error:
        findings += error.findings
    return findings


def map_picture(board_map: BoardMap, folder: Path) -> bytes | None:
    """A PNG of the map with its suspect borders marked; None if it has no shapes. Raises `InputError`."""
    from scengen.checks.picture import draw_suspects

    if (source := _shapes_source(folder)) is None:
        return None
    checked = checked_map_of(board_map)
    return draw_suspects(
        checked, read_drawing(checked, source)[1], measure_shapes(checked, source).measurements
    )


def checked_map_of(board_map: BoardMap) -> CheckedMap:
    spaces = {
        name: Space(span_of(name), board_map.is_sea(name), board_map.is_passable(name))
        for name in board_map.spaces
    }
    canals = [canal.joins for canal in board_map.canals.values() if canal.joins[0] != canal.joins[1]]
    links = [
        Link(first, second, span_of(second))
        for first, second in (*board_map.written_links, *canals)
        if first in spaces and second in spaces
    ]
    exceptions = board_map.exceptions
    return CheckedMap(
        spaces,
        links,
        _REMEDIES,
        links_without_border={pair(*names) for names in (*exceptions.links_without_border, *canals)},
        borders_without_link={pair(*names) for names in exceptions.borders_without_link},
    )


def _shapes_source(folder: Path) -> SourceFile | None:
    return read_source(folder / "shapes.json") if (folder / "shapes.json").exists() else None


def _check_canals(board_map: BoardMap, checked: CheckedMap) -> Iterator[Finding]:
    for name, canal in board_map.canals.items():
        first, second = canal.joins
        shores = {shore for zone in canal.joins for shore in checked.neighbours.get(zone, ())}
        if first == second:
            yield CANAL_JOINS_NOTHING.found(
                f'the {canal.kind} "{name}" joins "{first}" to itself',
                at=span_of(second),
                help="name the sea zones at its two ends",
                subjects=[name, first],
            )
        elif shores.isdisjoint(canal.controlled_by):
            yield CANAL_JOINS_NOTHING.found(
                f'the {canal.kind} "{name}" is controlled by {quoted(canal.controlled_by)}, with no coast on '
                f'"{first}" or "{second}"',
                at=canal.span_of("controlled_by"),
                help="name the land that it runs through, or add the missing coasts",
                subjects=[name, *canal.controlled_by],
                severity=Severity.WARNING,
            )


def _check_exceptions(board_map: BoardMap, checked: CheckedMap) -> Iterator[Finding]:
    exceptions = board_map.exceptions
    for pairs, should_be_linked, problem, remedy in (
        (exceptions.links_without_border, True, "a link without a border, but are not linked", "add"),
        (exceptions.borders_without_link, False, "a border without a link, but are linked", "remove"),
    ):
        for first, second in pairs:
            if (pair(first, second) in checked.linked) != should_be_linked:
                yield NEEDLESS_EXCEPTION.found(
                    f'"{first}" and "{second}" are listed as {problem}',
                    at=span_of(first),
                    help=f"{remedy} the link, or remove this exception",
                    subjects=[first, second],
                )


def _check_agreement(board_map: BoardMap, checked: CheckedMap, shapes: MeasuredShapes) -> Iterator[Finding]:
    remedy = "bring drawing.yaml and the map into agreement, and run `scengen draw`"
    drawn = shapes.spaces
    if missing := [name for name in checked.spaces if name not in drawn]:
        message = f"shapes.json has no shape for {quoted(missing)}"
        yield SHAPES_OUT_OF_DATE.found(
            message, at=checked.spaces[missing[0]].at, help=remedy, subjects=missing
        )
    if unused := [name for name in drawn if name not in checked.spaces]:
        message = f"shapes.json draws {quoted(unused)}, which the map does not have"
        yield SHAPES_OUT_OF_DATE.found(
            message, at=board_map.span, help=remedy, subjects=unused, severity=Severity.NOTE
        )
    for name, space in checked.spaces.items():
        if name in drawn and drawn[name].sea != space.sea:
            message = f'"{name}" is drawn as {"land" if space.sea else "sea"} in shapes.json'
            yield SHAPES_OUT_OF_DATE.found(
                message, at=space.at, help=remedy, subjects=[name], severity=Severity.WARNING
            )
    if shapes.wraps != board_map.wraps:
        message = f"only {'shapes.json' if shapes.wraps else 'the YAML'} says that the map wraps"
        at = board_map.span_of("wraps")
        yield SHAPES_OUT_OF_DATE.found(message, at=at, help=remedy, severity=Severity.WARNING)


def _check_room(checked: CheckedMap, shapes: MeasuredShapes) -> Iterator[Finding]:
    for name, space in checked.spaces.items():
        is_used = space.passable and checked.neighbours[name] and name not in shapes.measurements.hidden
        if is_used and name in shapes.spaces and shapes.spaces[name].room < _LEAST_ROOM:
            yield TOO_LITTLE_ROOM.found(
                f'"{name}" has room for {"only one piece" if shapes.spaces[name].room else "no piece"}',
                at=space.at,
                help="enlarge it, or merge it with a neighbour",
                subjects=[name],
            )
