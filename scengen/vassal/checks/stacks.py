"""At-start stacks and decks that do not appear where they should."""

import re
from collections.abc import Iterator

from scengen.diagnostics import Fault, Finding, Severity
from scengen.vassal.checks.build_file import Component
from scengen.vassal.checks.files import find_file
from scengen.vassal.checks.images import Image
from scengen.vassal.checks.module import MAPS, Module, Piece
from scengen.vassal.checks.repeats import by_name, listed, not_checked, repeated, suggester
from scengen.vassal.checks.uses import Role, padded
from scengen.vassal.encoding import decode_sequence

UNKNOWN_BOARD = Fault(
    "stack-on-unknown-board",
    Severity.ERROR,
    """An at-start stack or a deck belongs to a board that its map does not have.

    VASSAL never says so: the pieces do not appear in a new game. This usually follows the renaming of a
    board. Choose the board again in each stack.""",
)
OFF_BOARD = Fault(
    "stack-off-board",
    Severity.WARNING,
    """An at-start stack or a deck lies outside its map, where no player can see or reach it.

    Move it onto the board. If it is hidden on purpose, accept the finding in a baseline. An empty deck there
    usually is, and is a note.""",
)
UNKNOWN_LOCATION = Fault(
    "stack-at-unknown-location",
    Severity.ERROR,
    """An at-start stack or a deck is placed by the name of a location that its board does not have.

    VASSAL reports "Bad Data in Module", and uses the stack's x and y instead. Mend the name.""",
)
MIXED_LAYERS = Fault(
    "stack-mixes-layers",
    Severity.WARNING,
    """The pieces of one at-start stack belong to different game piece layers.

    A stack is drawn in one layer, and pieces that are moved never join a stack of another, so these start out
    hidden or wrongly joined. Give each layer its own stack at the same point.""",
)

_ANY_BOARD = ("", "<any>")
_NUMBERED_GRIDS = ("HexGridNumbering", "SquareGridNumbering")
_Size = tuple[int, int]


def check_stacks(module: Module, images: dict[str, Image]) -> Iterator[Finding]:
    pieces = {piece.home: piece for piece in reversed(module.pieces)}
    undecided: list[tuple[str, Component]] = []
    for window in module.all(*MAPS):
        stacks = [
            stack for stack in window.below("SetupStack", "DrawPile") if stack.children or _is_deck(stack)
        ]
        boards = [each for each in window.below() if _is_board(module, each)]
        yield from _boards(module, window, stacks, {board.name: board for board in boards}, undecided)
        sizes = [_size(module, board, images) for board in boards]
        if sizes and None not in sizes:
            yield from _off_board(module, window, stacks, [size for size in sizes if size])
        for layers in list(window.below("LayeredPieceCollection"))[-1:]:
            yield from _mixed_layers(module, stacks, pieces, layers)
    yield from not_checked(module, "at-start locations on numbered grids", undecided)


def _is_deck(stack: Component) -> bool:
    return stack.kind == "DrawPile"


def _is_board(module: Module, component: Component) -> bool:
    in_picker = component.parent is not None and component.parent.kind == "BoardPicker"
    return component.kind == "Board" or (in_picker and component.tag in module.custom_classes)


def _is_placed_by_name(stack: Component) -> bool:
    return stack.is_on("useGridLocation") and bool(stack["location"])


def _boards(
    module: Module,
    window: Component,
    stacks: list[Component],
    boards: dict[str, Component],
    undecided: list[tuple[str, Component]],
) -> Iterator[Finding]:
    remedy = suggester(boards, "choose one of the map's boards")
    has_custom_picker = any(
        child.tag in module.custom_classes and "Picker" in child.kind for child in window.children
    )
    for name, homes in by_name((stack["owningBoard"], stack) for stack in stacks).items():
        if name in boards or name in _ANY_BOARD:
            candidates = [boards[name]] if name in boards else list(boards.values())
            yield from _locations(module, list(filter(_is_placed_by_name, homes)), candidates, undecided)
        elif not has_custom_picker:
            yield repeated(
                module, UNKNOWN_BOARD, name, homes, f'{window} has no board "{name}"', remedy(name)
            )


def _number(text: str) -> int:
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else 0


def _size(module: Module, board: Component, images: dict[str, Image]) -> _Size | None:
    if board.tag in module.custom_classes:
        return None
    if not board["image"]:
        return _number(board["width"]) or 500, _number(board["height"]) or 500
    image = images.get(find_file(module, Role.IMAGE, board["image"]) or "")
    return image.size if image else None


def _off_board(
    module: Module, window: Component, stacks: list[Component], sizes: list[_Size]
) -> Iterator[Finding]:
    # Where players may lay boards side by side, a stack can lie on a neighbour of its own board.
    several = window.is_on("allowMultiple")
    width, height = (sum(side) if several else max(side) for side in zip(*sizes, strict=True))
    margin_x, margin_y = _number(window["edgeWidth"]), _number(window["edgeHeight"])
    left, top = (-width, -height) if several and len(sizes) > 1 else (0, 0)
    grows = window.kind == "PlayerHand"  # to the right and downwards, until it shows every piece

    def is_outside(stack: Component) -> bool:
        x, y = _number(stack["x"]), _number(stack["y"])
        is_beyond = x > width + margin_x or y > height + margin_y
        return x < left - margin_x or y < top - margin_y or (is_beyond and not grows)

    outside = [stack for stack in stacks if not _is_placed_by_name(stack) and is_outside(stack)]
    for holds_pieces, homes in by_name((bool(stack.children), stack) for stack in outside).items():
        first, *others = homes
        more = f" (and {len(others)} more)" if others else ""
        yield OFF_BOARD.found(
            f"{first}{more} lies outside {window}, which is {width} by {height}",
            at=module.span(first),
            help=f"move it from {first['x']}, {first['y']} onto the board",
            subjects=[window.name, *(stack.name for stack in homes)],
            related=[(module.span(stack), "also outside") for stack in others[:2]],
            severity=None if holds_pieces else Severity.NOTE,
        )


def _locations(
    module: Module, stacks: list[Component], boards: list[Component], undecided: list[tuple[str, Component]]
) -> Iterator[Finding]:
    places = [place for board in boards for place in board.below()]
    regions = [place.name for place in places if place.kind == "Region"]
    known = set(regions)
    for zone in (place for place in places if place.kind == "Zone"):
        wording = zone.attributes.get("locationFormat", "$name$").replace("$name$", zone.name)
        inner = [region.name for region in zone.below("Region")]
        known.update(wording.replace("$gridLocation$", name) for name in inner or [""])
    is_open = not boards or any(
        place.kind in _NUMBERED_GRIDS or place.tag in module.custom_classes for place in places
    )
    remedy = suggester(known, "name a zone or region of the board")
    for name, homes in by_name((stack["location"], stack) for stack in stacks).items():
        if name in known:
            continue
        if is_open:
            undecided.append((name, homes[0]))
        else:
            yield repeated(
                module, UNKNOWN_LOCATION, name, homes, f'there is no location "{name}"', remedy(name)
            )


def _mixed_layers(
    module: Module, stacks: list[Component], pieces: dict[Component, Piece], layers: Component
) -> Iterator[Finding]:
    order = decode_sequence(",", layers["layerOrder"])

    def layers_in(stack: Component) -> tuple[str, ...]:
        values = (
            _marked_value(module, pieces[slot], layers["property"])
            for slot in stack.children
            if slot in pieces
        )
        return tuple(
            sorted({value if value in order else "(topmost)" for value in values if value is not None})
        )

    for found, homes in by_name((layers_in(stack), stack) for stack in stacks if not _is_deck(stack)).items():
        if len(found) > 1:
            message = f"one stack holds pieces of the layers {listed(found)}"
            yield repeated(module, MIXED_LAYERS, homes[0].name, homes, message, "make a stack for each layer")


def _marked_value(module: Module, piece: Piece, name: str) -> str | None:
    """A piece's fixed value of a property. None if that varies, or if the piece leaves its stack anyway."""
    traits = [trait for trait, _ in module.expanded.get(piece, ())]
    for trait in traits:
        never_stacks = trait.kind == "immob" and not padded(trait.fields)[2].startswith("L")
        if never_stacks or (trait.kind == "prototype" and trait.fields[0] not in module.prototypes):
            return None
    for trait in traits:
        if (Role.DEFINES, name) in module.meanings(trait):
            names = decode_sequence(",", trait.type.partition(";")[2])
            values = dict(zip(names, decode_sequence(",", trait.state), strict=False))
            return values.get(name) if trait.kind == "mark" else None
    return ""
