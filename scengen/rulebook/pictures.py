"""The page's pictures. Each piece is defined once, and used wherever it is shown."""

import base64
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from scengen import art
from scengen.art.choosing import building_picture, unit_picture
from scengen.art.raster import document
from scengen.board import BoardArt, Layout
from scengen.board.shapes import Pixel
from scengen.game import Game
from scengen.rules.wording import building_name

UnitPictures: TypeAlias = Mapping[tuple[str | None, str], bytes]
"""PNG pictures by power and unit."""

_BOARD_WIDTH = 2800
_CARD_COLOUR = "#8b9468"
_NEUTRAL_COLOUR = "#e4d9b8"


def data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


@dataclass(frozen=True)
class StartingPiece:
    name: str
    owner: str | None
    count: int
    drawing: str
    """An SVG document."""
    at: Pixel = (0, 0)


def starting_pieces(game: Game, layout: Layout, space: str, own: UnitPictures) -> Iterator[StartingPiece]:
    """A space's buildings and units, where the engines put them."""
    place = layout.spaces[space]
    slots = [*place.slots, *place.overflow] or [place.centre]
    for index, piece in enumerate((*_buildings(game, space), *_units(game, space, own))):
        x, y = slots[min(index, len(slots) - 1)]
        yield replace(piece, at=(x + max(index - len(slots) + 1, 0) * layout.unit_size // 2, y))


def _buildings(game: Game, space: str) -> Iterator[StartingPiece]:
    start, rules = game.start_of(space), game.rules
    colour = game.colour(start.owner) if start.owner else _NEUTRAL_COLOUR
    for kind, size, family in (
        ("factory", start.factory, rules.factories),
        ("air base", start.air_base, rules.air_bases),
    ):
        if size and family:
            drawing = art.unit_svg(building_picture(kind, size, list(family.sizes)), colour, size=96)
            yield StartingPiece(building_name(kind, size, list(family.sizes)), start.owner, 1, drawing)
    if start.naval_bases:
        drawing = art.unit_svg("naval base", colour, size=96)
        yield StartingPiece("naval base", start.owner, len(start.naval_bases), drawing)


def _units(game: Game, space: str, own: UnitPictures) -> Iterator[StartingPiece]:
    for stack in game.stacks_in(space):
        colour = game.colour(stack.power) if stack.power else _NEUTRAL_COLOUR
        if stack.minor and game.rules.minors:
            colour = game.rules.minors.colour
        drawing = _drawing(own.get((stack.power, stack.unit)), unit_picture(game, stack.unit), colour)
        yield StartingPiece(stack.unit, stack.minor or stack.power, stack.count, drawing)


def _drawing(own_png: bytes | None, picture: str, colour: str) -> str:
    if own_png:
        return document(f'<image width="96" height="96" href="{data_uri("image/png", own_png)}"/>', 96)
    return art.unit_svg(picture, colour, size=96)


class Pictures:
    def __init__(self, game: Game, layout: Layout, board_art: BoardArt, own: UnitPictures) -> None:
        self._game, self._layout, self._board_art, self._own = game, layout, board_art, own
        self._ids: dict[str, str] = {}

    def definitions(self) -> str:
        """Of all that has been asked for so far."""
        symbols = "".join(
            f'<symbol id="{name}" viewBox="0 0 96 96">{drawing}</symbol>'
            for drawing, name in self._ids.items()
        )
        return f'<svg class="definitions" aria-hidden="true">{symbols}</svg>'

    def roundel(self, power: str) -> str:
        return self._inline("roundel", art.flag_svg(self._game.roundel(power), 96))

    def piece(self, name: str, picture: str) -> str:
        owner = next((power for power in self._game.powers if (power, name) in self._own), None)
        return self._inline("piece", _drawing(self._own.get((owner, name)), picture, _CARD_COLOUR))

    def board(self) -> str:
        """The board, with the starting units where the engines put them."""
        layout = self._layout
        jpeg = data_uri("image/jpeg", self._board_art.small_jpeg(min(layout.width, _BOARD_WIDTH)))
        pieces = "".join(piece for space in layout.spaces for piece in self._pieces_in(space))
        return (
            f'<svg viewBox="0 0 {layout.width} {layout.height}" role="img" '
            f'aria-label="The starting position" font-size="{layout.unit_size * 0.45:g}">'
            f'<image width="{layout.width}" height="{layout.height}" href="{jpeg}"/>{pieces}</svg>'
        )

    def _pieces_in(self, space: str) -> Iterator[str]:
        size = self._layout.unit_size
        for piece in starting_pieces(self._game, self._layout, space, self._own):
            x, y = piece.at
            yield f'<use href="#{self._id(piece.drawing)}" x="{x}" y="{y}" width="{size}" height="{size}"/>'
            if piece.count > 1:
                yield f'<text x="{x + size}" y="{y + size}">{piece.count}</text>'

    def _id(self, drawing: str) -> str:
        return self._ids.setdefault(drawing, f"picture-{len(self._ids)}")

    def _inline(self, kind: str, drawing: str) -> str:
        return f'<svg class="{kind}" aria-hidden="true"><use href="#{self._id(drawing)}"/></svg>'
