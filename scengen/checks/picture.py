"""A picture of a map with its suspect borders marked."""

import io
from collections.abc import Iterable

import shapely
from PIL import Image, ImageDraw, ImageFont

from scengen import art
from scengen.checks.area_checks import OVERLAPPING_SHAPES, check_areas
from scengen.checks.border_checks import BORDER_WITHOUT_CONNECTION, CONNECTION_WITHOUT_BORDER, check_borders
from scengen.checks.checked_map import CheckedMap
from scengen.checks.drawing import Drawing
from scengen.checks.measurements import Line, Measurements
from scengen.diagnostics import Severity

_LONGEST_SIDE = 4000
_LEGEND_HEIGHT = 56
_RING = 20
_LAND, _IMPASSABLE, _SEA, _OUTLINE, _PAPER = "#ece4cf", "#cfcabd", "#cfe1ec", "#8d939a", "#ffffff"
_NO_LINK, _NO_BORDER, _AREA = "#d7191c", "#1f4fd1", "#b3580a"
_LEGEND = (
    (_NO_LINK, "border without connection"),
    (_NO_BORDER, "connection without border"),
    (_AREA, "overlap, gap or sliver"),
    ("#333333", "thin marks are notes"),
)


class _Canvas:
    def __init__(self, drawing: Drawing) -> None:
        _, _, right, bottom = shapely.total_bounds([*drawing.whole, shapely.Point(1, 1)])
        self.scale = min(1.0, _LONGEST_SIDE / max(right, bottom))
        size = max(round(right * self.scale), 900), round(bottom * self.scale) + _LEGEND_HEIGHT
        self.image = Image.new("RGB", size, _PAPER)
        self.pen = ImageDraw.Draw(self.image)
        self.font = ImageFont.truetype(art.FONT_FILES[art.LABEL_FONT], 20)
        self._captions: list[tuple[float, float, str, str]] = []

    def scaled(self, line: Line) -> list[tuple[float, float]]:
        # Pillow takes very long over points that lie far off the picture.
        limit = 2 * _LONGEST_SIDE
        return [(max(x * self.scale, -limit), max(y * self.scale, -limit)) for x, y in line]

    def mark(self, lines: Iterable[Line], colour: str, names: Iterable[str], is_note: bool) -> None:
        scaled = [self.scaled(line) for line in lines if line]
        for line in scaled:
            self.pen.line(line, colour, 2 if is_note else 6, joint="curve")
        longest = max(scaled, key=len, default=[(0.0, 0.0)])
        before, after = longest[(len(longest) - 1) // 2], longest[len(longest) // 2]
        x, y = (before[0] + after[0]) / 2, (before[1] + after[1]) / 2
        self.pen.circle((x, y), _RING, outline=colour, width=1 if is_note else 4)
        if not is_note:
            self._captions.append((x, y + _RING, " / ".join(names), colour))

    def finish(self) -> bytes:
        width, height = self.image.size
        for x, y, text, colour in self._captions:
            half = self.font.getlength(text) / 2
            at = max(half, min(x, width - half)), min(y, height - _LEGEND_HEIGHT - 26)
            self.pen.text(at, text, colour, self.font, "ma", stroke_width=3, stroke_fill=_PAPER)
        self.pen.rectangle((0, height - _LEGEND_HEIGHT, width, height), _PAPER)
        for number, (colour, meaning) in enumerate(_LEGEND):
            self.pen.text((20 + 225 * number, height - _LEGEND_HEIGHT / 2), meaning, colour, self.font, "lm")
        png = io.BytesIO()
        self.image.save(png, "PNG")
        return png.getvalue()


def draw_suspects(checked: CheckedMap, drawing: Drawing, measured: Measurements) -> bytes:
    """A PNG, with a mark for each finding about the shapes and the names beside each warning."""
    canvas = _Canvas(drawing)
    pieces, owners = shapely.get_parts(drawing.whole, return_index=True)
    by_size = sorted(zip(pieces, owners, strict=True), key=lambda piece: -piece[0].envelope.area)
    for piece, owner in by_size:
        space = checked.spaces[drawing.names[owner]]
        if isinstance(piece, shapely.Polygon) and not piece.is_empty:
            colour = _SEA if space.sea else _LAND if space.passable else _IMPASSABLE
            canvas.pen.polygon(
                canvas.scaled(shapely.get_coordinates(piece.exterior).tolist()), colour, _OUTLINE
            )

    meetings = {(found.first, found.second): found for found in (*measured.unlinked, *measured.weak_links)}
    colours = {BORDER_WITHOUT_CONNECTION.code: _NO_LINK, CONNECTION_WITHOUT_BORDER.code: _NO_BORDER}
    for finding in (*check_borders(checked, measured), *check_areas(checked, measured)):
        names, is_note = finding.subjects[:2], finding.severity is Severity.NOTE
        if finding.code in colours:
            canvas.mark(meetings[names[0], names[1]].lines, colours[finding.code], names, is_note)
        elif finding.code == OVERLAPPING_SHAPES.code:
            shared = shapely.intersection_all([drawing.whole[drawing.index[name]] for name in names])
            outlines = [shapely.get_coordinates(part).tolist() for part in shapely.get_parts(shared)]
            canvas.mark(outlines, _AREA, names, is_note)
    for patches, is_note in ((measured.gaps, False), (measured.slivers, True)):
        for patch in patches:
            canvas.mark([[[patch.x, patch.y]]], _AREA, ["gap"], is_note)
    return canvas.finish()
