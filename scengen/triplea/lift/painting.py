"""A TripleA map's board as one picture, with what the engine would draw over its tiles."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from scengen import art
from scengen.board import BoardArt, Layout
from scengen.board.board_art import TILE_SIZE, Tiles, as_jpeg
from scengen.board.palette import CREAM, DEEP_SEA, GOLD, IMPASSABLE_LAND, INK, NEUTRAL_LAND
from scengen.board.shapes import Pixel
from scengen.ruleset import Ruleset
from scengen.storage.images import decode_image
from scengen.triplea.lift.board import points_in
from scengen.triplea.lift.look import NOBODY, colour_of, is_on, map_properties
from scengen.triplea.reading import MapFolder

_TYPE_SIZE = 16
_BADGE_RADIUS = 10


class _Lettering(NamedTuple):
    text: str
    at: Pixel
    anchor: str
    """Which point of the text lies there, in Pillow's two letters."""
    is_value: bool = False


class _Ornament(NamedTuple):
    picture: bytes
    corner: Pixel


@dataclass(frozen=True)
class _Layers:
    layout: Layout
    colours: Mapping[str, tuple[str, str]]
    """Each territory's colour without an owner, and at the start."""
    base: Tiles
    relief: Tiles
    marks: list[_Lettering | _Ornament]

    def base_tiles(self) -> Tiles:
        return self.base

    def relief_tiles(self) -> Tiles:
        return self.relief

    def jpeg(self, *, owned: bool) -> bytes:
        return as_jpeg(self._flattened(owned=owned))

    def _flattened(self, *, owned: bool) -> Image.Image:
        board = Image.new("RGB", (self.layout.width, self.layout.height), DEEP_SEA)
        pen = ImageDraw.Draw(board)
        _lay_tiles(self.base, board)
        for name in sorted(self.layout.spaces, key=lambda name: name in self.colours):
            for outline in self.layout.spaces[name].outlines:
                pen.polygon(
                    outline, fill=self.colours[name][owned] if name in self.colours else None, outline=INK
                )
        _lay_tiles(self.relief, board)
        font = ImageFont.truetype(art.FONT_FILES[art.LABEL_FONT], _TYPE_SIZE)
        for mark in self.marks:
            if isinstance(mark, _Ornament):
                _lay(mark.picture, mark.corner, board)
            elif mark.is_value:
                pen.circle(mark.at, _BADGE_RADIUS, fill=GOLD, outline=INK)
                pen.text(mark.at, mark.text, INK, font, mark.anchor)
            else:
                pen.text(mark.at, mark.text, INK, font, mark.anchor, stroke_width=1, stroke_fill=CREAM)
        return board


def read_board(game: Ruleset, layout: Layout, folder: MapFolder) -> BoardArt:
    """Nothing is painted until a picture is asked for, and that is cached."""
    look = map_properties(folder)
    colours = {
        name: (NEUTRAL_LAND, _start_colour(game, name, look))
        if game.map.is_passable(name)
        else (colour_of("Impassable", look) or IMPASSABLE_LAND,) * 2
        for name in game.map.territories
    }
    relief = _tiles(folder, "reliefTiles") if is_on(look, "map.hasRelief") else {}
    marks = [*_decorations(folder), *_names(game, layout, folder, look), *_values(game, layout, folder, look)]
    layers = _Layers(layout, colours, _tiles(folder, "baseTiles"), relief, marks)
    key = hashlib.sha256(Path(__file__).read_bytes() + repr((layout, colours, marks)).encode())
    for tiles in (layers.base, layers.relief):
        key.update(repr(list(tiles)).encode() + b"".join(tiles.values()))
    return BoardArt(lambda: layers, key.digest())


def _start_colour(game: Ruleset, territory: str, look: Mapping[str, str]) -> str:
    owner = game.owner(territory)
    return game.colour(owner) if owner else colour_of(NOBODY, look) or NEUTRAL_LAND


def _tiles(folder: MapFolder, kind: str) -> Tiles:
    matches = (
        re.fullmatch(rf"{kind}/([0-9]{{1,4}})_([0-9]{{1,4}})\.png", name) for name in folder.content_names()
    )
    return {
        (int(each[1]), int(each[2])): folder.tree.read(f"{folder.content}{each[0]}")
        for each in matches
        if each
    }


def _ornament(folder: MapFolder, name: str, corner: Pixel) -> _Ornament | None:
    path = folder.find(name)
    return _Ornament(folder.tree.read(path), corner) if path else None


def _decorations(folder: MapFolder) -> Iterator[_Ornament]:
    for name, entry in points_in(folder, "decorations.txt").items():
        yield from filter(None, (_ornament(folder, f"misc/{name}", point) for point in entry.points))


def _names(
    game: Ruleset, layout: Layout, folder: MapFolder, look: Mapping[str, str]
) -> Iterator[_Lettering | _Ornament]:
    """Where the map does not ask for them, they are part of its tiles."""
    if not is_on(look, "map.showTerritoryNames"):
        return
    places, hidden = points_in(folder, "name_place.txt"), look.get("dont_draw_territory_names", "").split(",")
    anchor = "la" if is_on(look, "map.drawNamesFromTopLeft", default=False) else "ls"
    for name, space in layout.spaces.items():
        if name in hidden or (
            game.map.is_sea(name) and not is_on(look, "map.showSeaZoneNames", default=False)
        ):
            continue
        if name in places:
            at = places[name].points[0]
            picture = _ornament(folder, f"territoryNames/{name}.png", at)
            yield picture or _Lettering(name, at, anchor)
        else:
            yield _Lettering(name, space.centre, "ms")


def _values(
    game: Ruleset, layout: Layout, folder: MapFolder, look: Mapping[str, str]
) -> Iterator[_Lettering]:
    if not is_on(look, "map.showResources"):
        return
    places = points_in(folder, "pu_place.txt")
    for name, space in layout.spaces.items():
        if value := game.value(name):
            x, y = places[name].points[0] if name in places else space.centre
            at = (x + _BADGE_RADIUS, y - _BADGE_RADIUS) if name in places else (x, y + _BADGE_RADIUS + 4)
            yield _Lettering(str(value), at, "mm", is_value=True)


def _lay_tiles(tiles: Tiles, board: Image.Image) -> None:
    for (column, row), png in tiles.items():
        _lay(png, (column * TILE_SIZE, row * TILE_SIZE), board)


def _lay(data: bytes, corner: Pixel, board: Image.Image) -> None:
    if picture := decode_image(data):
        board.paste(picture, corner, picture)
