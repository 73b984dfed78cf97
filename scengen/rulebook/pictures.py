"""The page's pictures. Each piece is defined once, and used wherever it is shown."""

import base64
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from scengen import art
from scengen.board import BoardArt, Layout
from scengen.game import Game
from scengen.rulebook.units import building_picture

UnitPictures: TypeAlias = Mapping[tuple[str, str], bytes]
"""PNG pictures by power and unit."""

_BOARD_WIDTH = 2800
_CARD_COLOUR = "#8b9468"
_NEUTRAL_COLOUR = "#e4d9b8"


def data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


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
        return self._inline("piece", self._drawing(owner, name, picture, _CARD_COLOUR))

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
        place, size = self._layout.spaces[space], self._layout.unit_size
        slots = [*place.slots, *place.overflow] or [place.centre]
        for index, (drawing, count) in enumerate(self._stacks_in(space)):
            x, y = slots[min(index, len(slots) - 1)]
            x += max(index - len(slots) + 1, 0) * size // 2
            yield f'<use href="#{self._id(drawing)}" x="{x}" y="{y}" width="{size}" height="{size}"/>'
            if count > 1:
                yield f'<text x="{x + size}" y="{y + size}">{count}</text>'

    def _stacks_in(self, space: str) -> Iterator[tuple[str, int]]:
        game, rules = self._game, self._game.rules
        start = game.start_of(space)
        colour = game.colour(start.owner) if start.owner else _NEUTRAL_COLOUR
        buildings = ["naval base"] * bool(start.naval_bases)
        if start.air_base and rules.air_bases:
            buildings.append(building_picture("air base", start.air_base, list(rules.air_bases.sizes)))
        if start.factory and rules.factories:
            buildings.append(building_picture("factory", start.factory, list(rules.factories.sizes)))
        for picture in reversed(buildings):
            yield (
                art.unit_svg(picture, colour, size=96),
                len(start.naval_bases) if picture == "naval base" else 1,
            )
        for stack in game.stacks_in(space):
            colour = game.colour(stack.power) if stack.power else _NEUTRAL_COLOUR
            if stack.minor and rules.minors:
                colour = rules.minors.colour
            picture = game.units[stack.unit].picture or stack.unit
            yield self._drawing(stack.power, stack.unit, picture, colour), stack.count

    def _drawing(self, power: str | None, unit: str, picture: str, colour: str) -> str:
        if png := self._own.get((power or "", unit)):
            return f'<image width="96" height="96" href="{data_uri("image/png", png)}"/>'
        return art.unit_svg(picture, colour, size=96)

    def _id(self, drawing: str) -> str:
        return self._ids.setdefault(drawing, f"picture-{len(self._ids)}")

    def _inline(self, kind: str, drawing: str) -> str:
        return f'<svg class="{kind}" aria-hidden="true"><use href="#{self._id(drawing)}"/></svg>'
