"""The named shapes of an SVG file."""

import io
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
import svgelements
from lxml import etree

from scengen.board.drawing.named_shapes.sheet import (
    MOST_SHAPES,
    NamedShape,
    Sheet,
    area_within,
    area_wound,
    unnamed,
    unreadable,
)
from scengen.board.drawing.named_shapes.svg_names import is_sea, name_of, tag_of
from scengen.board.drawing.planar import Points
from scengen.diagnostics import SourceFile, Span
from scengen.loader.nodes import Text

_SHAPES = ("path", "polygon", "polyline", "rect", "circle", "ellipse")
_GROUPS = ("g", "a", "svg", "switch", "use")
# All else is dropped, so that the library meets no link, and no clone that we have not counted.
_KEPT = (
    *("d", "points", "transform", "viewBox", "preserveAspectRatio", "width", "height", "x", "y"),
    *("cx", "cy", "r", "rx", "ry", "class", "fill", "fill-rule", "display"),
)
_STYLES = ("fill", "fill-rule", "display")
_DEEPEST = 200
_MOST_GEOMETRY = 32 * 2**20  # letters, with every clone written out
_MARK = "data-shape"
_ALONG_A_CURVE = np.linspace(0, 1, 17)[1:]

Lineage = tuple[etree._Element, ...]


def read_svg(source: SourceFile) -> Sheet:
    """The board shows the page. Raises `InputError`."""
    stripped = _Stripped(source, _parse(source))
    shapes, nameless, at = [], [], Span(source)
    try:
        page = svgelements.SVG.parse(io.BytesIO(etree.tostring(stripped.root)), on_error="raise")
        for drawn in (each for each in page.elements() if isinstance(each, svgelements.Shape)):
            lineage = stripped.shapes[int(drawn.values[_MARK])]
            at, name = Span(source, lineage[-1].sourceline), name_of(lineage)
            filling = area_within if drawn.values.get("fill-rule") == "evenodd" else area_wound
            area = filling(list(_rings(drawn)))
            if area.area and name:
                shapes.append(NamedShape(Text(name, at), area, is_sea(lineage)))
            elif area.area:
                nameless.append(at)
        has_page = page.viewbox is not None or {"width", "height"} <= set(stripped.root.keys())
        size = (float(page.width), float(page.height)) if has_page else None
    except Exception:  # the library has no error of its own
        raise unreadable(
            "a shape, size or transform is malformed", at, "save the file again as plain SVG"
        ) from None
    if not shapes:
        raise unreadable(
            "no closed shape has a name", Span(source), "give each space's shape a label, title or id"
        )
    left, top, right, bottom = shapely.total_bounds([shape.area for shape in shapes]).tolist()
    bounds = (0, 0, *size) if size and 1e-6 < min(size) <= max(size) < 1e9 else (left, top, right, bottom)
    return Sheet(shapes, bounds, unnamed(nameless, "give it a label, a title or an id"))


def _parse(source: SourceFile) -> etree._Element:
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True)
    try:
        root = etree.fromstring(source.text.encode("utf-8", "replace"), parser)
    except etree.XMLSyntaxError as error:
        at = Span(source, max(1, error.position[0]))
        raise unreadable(f"this is not XML: {error.msg}", at, "save the file again as plain SVG") from None
    if tag_of(root) != "svg":
        raise unreadable("this is not an SVG file", Span(source, 1), "its outermost element must be <svg>")
    return root


class _Stripped:
    """A copy of a drawing that has only its shapes and their filling, with each clone written out."""

    def __init__(self, source: SourceFile, page: etree._Element) -> None:
        self.shapes: list[Lineage] = []
        self._source, self._elements, self._letters = source, 0, 0
        self._by_id = {f"#{each.get('id')}": each for each in page.iterfind(".//*[@id]")}
        self.root = self._copy((page,))
        sheets = " ".join("".join(each.itertext()) for each in page.iter("{*}style"))
        rules = (rule.rpartition("{") for rule in " ".join(sheets.split()).split("}"))
        self.root.insert(0, style := etree.Element("style"))
        style.text = "".join(
            f"{selector}{{{kept}}}" for selector, _, body in rules if selector and (kept := _filling(body))
        )

    def _copy(self, lineage: Lineage) -> etree._Element:
        element, tag = lineage[-1], tag_of(lineage[-1])
        kept = {key: value for key in _KEPT if (value := element.get(key))}
        kept["style"] = _filling(element.get("style", ""))
        self._count(lineage, sum(map(len, kept.values())))
        if tag in _SHAPES:
            self.shapes.append(lineage)
            return etree.Element(tag, kept | {_MARK: str(len(self.shapes) - 1)})
        children = [child for child in element if tag_of(child) in (*_SHAPES, *_GROUPS)]
        if tag == "use":
            moved = f"translate({kept.pop('x', 0)} {kept.pop('y', 0)})"
            kept["transform"] = f"{kept.get('transform', '')} {moved}"
            link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href")
            originals = [self._by_id[link]] if link in self._by_id else []
            children = [each for each in originals if tag_of(each) in (*_SHAPES, *_GROUPS, "symbol")]
        if tag == "symbol":
            kept |= {key: value for key in ("width", "height") if (value := lineage[-2].get(key))}
        is_page = tag == "svg" or (tag == "symbol" and "viewBox" in kept)
        copy = etree.Element("svg" if is_page else "g", kept)
        copy.extend([self._copy((*lineage, child)) for child in children])
        return copy

    def _count(self, lineage: Lineage, letters: int) -> None:
        self._elements += 1
        self._letters += letters
        at = Span(self._source, lineage[-1].sourceline)
        if len(lineage) > _DEEPEST:
            message = f"a clone contains itself, or groups nest more than {_DEEPEST} deep"
            raise unreadable(message, at, "unlink the clone, or ungroup the shapes")
        if len(self.shapes) >= MOST_SHAPES and tag_of(lineage[-1]) in _SHAPES:
            raise unreadable(f"this has more than {MOST_SHAPES:,} shapes", at, "keep only the spaces")
        if self._elements > 5 * MOST_SHAPES or self._letters > _MOST_GEOMETRY:
            raise unreadable("this is too large with its groups and clones", at, "keep only the spaces")


def _filling(style: str) -> str:
    declarations = ([part.strip() for part in each.split(":", 1)] for each in style.split(";"))
    return ";".join(":".join(parts) for parts in declarations if parts[0] in _STYLES and parts[1:])


def _rings(shape: Any) -> Iterator[Points]:
    is_filled = shape.values.get("fill") != "none"
    for part in abs(svgelements.Path(shape)).as_subpaths():
        points = []
        for segment in part:
            is_curved = isinstance(segment, svgelements.Curve)
            points += [
                tuple(point) for point in (segment.npoint(_ALONG_A_CURVE) if is_curved else [segment.end])
            ]
        # An open line with no filling is a river or a road.
        if len(points) > 2 and (is_filled or np.allclose(points[0], points[-1], atol=1)):
            yield np.array(points, dtype=float)
