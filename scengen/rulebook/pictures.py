"""The page's pictures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from scengen import art
from scengen.art.chits import chit_of, chit_svg
from scengen.art.choosing import unit_badge, unit_picture
from scengen.art.raster import document
from scengen.board import BoardArt, Layout
from scengen.board.shapes import Pixel
from scengen.markup import data_uri
from scengen.ruleset import Ruleset
from scengen.ruleset.mechanisms import Minors

UnitPictures: TypeAlias = Mapping[tuple[str | None, str], bytes]
"""PNG pictures by power and unit."""

_BOARD_WIDTH = 2800
_CARD_COLOUR = "#8b9468"
_NEUTRAL_COLOUR = "#e4d9b8"


@dataclass(frozen=True)
class StartingPiece:
    name: str
    owner: str | None
    count: int
    drawing: str
    """An SVG document."""
    at: Pixel = (0, 0)


def starting_pieces(game: Ruleset, layout: Layout, space: str, own: UnitPictures) -> Iterator[StartingPiece]:
    """A space's buildings and units, where the engines put them."""
    place = layout.spaces[space]
    slots = [*place.slots, *place.overflow] or [place.centre]
    units = _counters(game, space) if game.counter_game else _units(game, space, own)
    for index, piece in enumerate((*_buildings(game, space), *units)):
        x, y = slots[min(index, len(slots) - 1)]
        yield replace(piece, at=(x + max(index - len(slots) + 1, 0) * layout.unit_size // 2, y))


def _buildings(game: Ruleset, space: str) -> Iterator[StartingPiece]:
    start = game.start_of(space)
    colour = game.colour(start.owner) if start.owner else _NEUTRAL_COLOUR
    for size in game.buildings_in(space):
        yield StartingPiece(size.name, start.owner, 1, art.unit_svg(size.picture, colour, size=96))
    if start.naval_bases:
        drawing = art.unit_svg("naval base", colour, size=96)
        yield StartingPiece("naval base", start.owner, len(start.naval_bases), drawing)


def _counters(game: Ruleset, space: str) -> Iterator[StartingPiece]:
    for stack in game.stacks_in(space):
        named = game.counters.formations.get(stack.formation or "")
        level = named.steps if named else game.counters.troops[stack.unit].steps
        drawing = chit_svg(chit_of(game, stack.unit, stack.power, level, named))
        yield StartingPiece(stack.unit, stack.power, stack.count, drawing)


def _units(game: Ruleset, space: str, own: UnitPictures) -> Iterator[StartingPiece]:
    for stack in game.stacks_in(space):
        unit, power = stack.unit, stack.power
        colour = game.colour(power) if power else _NEUTRAL_COLOUR
        if stack.minor:
            colour = game.required(Minors).colour
        png = None if power in game.units[unit].look.national else own.get((power, unit))
        drawing = _drawing(png, unit_picture(game, unit, power), colour, unit_badge(game, unit, power))
        yield StartingPiece(unit, stack.minor or power, stack.count, drawing)


def _drawing(own_png: bytes | None, picture: str, colour: str, badge: str = "") -> str:
    if own_png:
        return document(f'<image width="96" height="96" href="{data_uri("image/png", own_png)}"/>', 96)
    return art.unit_svg(picture, colour, size=96, badge=badge)


@dataclass(frozen=True)
class BoardPicture:
    width: int
    height: int
    unit_size: int
    uri: str
    pieces: tuple[StartingPiece, ...]


@dataclass(frozen=True)
class Pictures:
    """All that the page draws, apart from its cards."""

    board: BoardPicture
    roundels: Mapping[str, str]
    """An SVG document for each power."""
    own_units: Mapping[str, bytes]
    """A PNG for each unit that has a picture of its own."""
    counters: Mapping[str, str]
    """In a game of counters, an SVG document for each unit."""

    def piece(self, unit: str, picture: str) -> str:
        """The SVG document on a unit's card."""
        return self.counters.get(unit) or _drawing(self.own_units.get(unit), picture, _CARD_COLOUR)


def game_pictures(game: Ruleset, layout: Layout, board_art: BoardArt, own: UnitPictures) -> Pictures:
    """A unit's card shows the picture of the first power that has one."""
    uri = data_uri("image/jpeg", board_art.small_jpeg(min(layout.width, _BOARD_WIDTH)))
    pieces = tuple(piece for space in layout.spaces for piece in starting_pieces(game, layout, space, own))
    owners = (None, *reversed(list(game.powers)))
    return Pictures(
        BoardPicture(layout.width, layout.height, layout.unit_size, uri, pieces),
        {power: art.flag_svg(game.powers[power].roundel, 96) for power in game.powers},
        {unit: png for owner in owners for (power, unit), png in own.items() if power == owner},
        {
            unit: chit_svg(chit_of(game, unit, None, troop.steps))
            for unit, troop in (game.counters.troops.items() if game.counter_game else ())
        },
    )
