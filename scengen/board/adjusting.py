"""Changes to finished shapes that need no new drawing: other names, and labels and slots that were moved by hand."""

from collections.abc import Mapping
from dataclasses import replace

from scengen.board.names import short_name
from scengen.board.shapes import Label, Pixel, Shapes
from scengen.diagnostics import loose


def with_names(shapes: Shapes, renamed: Mapping[str, str]) -> Shapes:
    if not (names := {loose(old): str(new) for old, new in renamed.items()}):
        return shapes
    spaces = {}
    for drawn, space in shapes.spaces.items():
        name = names.get(loose(drawn), drawn)
        label = (
            _spelling(space.label, short_name(name) if space.sea else name)
            if space.label and name != drawn
            else space.label
        )
        coasts = {names.get(loose(zone), zone): point for zone, point in space.coast_points.items()}
        spaces[name] = replace(space, label=label, coast_points=coasts)
    return replace(shapes, spaces=spaces)


def _spelling(label: Label, name: str) -> Label:
    """In the same place, and smaller if it is longer."""
    words = name.split()
    half = (len(words) + 1) // 2 if len(label.lines) > 1 else len(words)
    lines = tuple(filter(None, (" ".join(words[:half]), " ".join(words[half:]))))
    share = max(map(len, label.lines), default=1) / max(map(len, lines))
    return replace(label, lines=lines, size=max(6, int(label.size * min(1, share * 0.9))))


def with_moves(shapes: Shapes, labels: Mapping[str, Pixel], slots: Mapping[str, tuple[Pixel, ...]]) -> Shapes:
    spaces, half = dict(shapes.spaces), shapes.unit_size // 2
    for name, (x, y) in labels.items():
        if label := spaces[name].label:
            shift = min(x, shapes.width) - label.box.middle[0], min(y, shapes.height) - label.box.middle[1]
            spaces[name] = replace(
                spaces[name],
                label=replace(label, box=label.box.moved(*shift), badge=label.badge.moved(*shift)),
            )
    for name, middles in slots.items():
        own = tuple(
            (max(0, min(x, shapes.width) - half), max(0, min(y, shapes.height) - half)) for x, y in middles
        )
        spaces[name] = replace(spaces[name], slots=(*own, *spaces[name].slots[len(own) :]))
    return replace(shapes, spaces=spaces) if labels or slots else shapes
