"""The named shapes of an SVG file."""

import io
import re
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
    one_line,
    unnamed,
    unreadable,
)
from scengen.board.drawing.planar import Points
from scengen.diagnostics import SourceFile, Span, loose
from scengen.loader.nodes import Text

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_SHAPES = ("path", "polygon", "rect", "circle", "ellipse")
_GROUPS = ("g", "a", "svg")
# All else is dropped, so that the library meets no clone, style sheet or link.
_GEOMETRY = (
    "d",
    "points",
    "transform",
    "viewBox",
    "preserveAspectRatio",
    "width",
    "height",
    "x",
    "y",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
)
_MADE_UP_ID = re.compile(r"(path|polygon|rect|circle|ellipse|g|svg|layer|group)[\d_ -]*", re.IGNORECASE)
_MARK = "data-shape"
_ALONG_A_CURVE = np.linspace(0, 1, 17)[1:]


def read_svg(source: SourceFile) -> Sheet:
    """The board shows the page. Raises `InputError`."""
    elements: list[etree._Element] = []
    bare = _geometry_only(_parse(source), elements)
    if len(elements) > MOST_SHAPES:
        raise unreadable(f"this has more than {MOST_SHAPES:,} shapes", Span(source), "keep only the spaces")
    shapes, nameless, at = [], [], Span(source)
    try:
        page = svgelements.SVG.parse(io.BytesIO(etree.tostring(bare)), on_error="raise")
        for drawn in (each for each in page.elements() if isinstance(each, svgelements.Shape)):
            element = elements[int(drawn.values[_MARK])]
            at, name = Span(source, element.sourceline), _name_of(element)
            area = area_within(list(_rings(drawn)))
            if area.area and name:
                shapes.append(NamedShape(Text(name, at), area, _is_sea(element)))
            elif area.area:
                nameless.append(at)
        has_page = page.viewbox is not None or {"width", "height"} <= set(bare.keys())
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
    if _tag(root) != "svg":
        raise unreadable("this is not an SVG file", Span(source, 1), "its outermost element must be <svg>")
    return root


def _tag(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _geometry_only(element: etree._Element, shapes: list[etree._Element]) -> etree._Element:
    bare = etree.Element(_tag(element), {key: value for key in _GEOMETRY if (value := element.get(key))})
    if _tag(element) in _SHAPES:
        bare.set(_MARK, str(len(shapes)))
        shapes.append(element)
        return bare
    for child in element:
        is_hidden = child.get("display") == "none" or re.search(r"display:\s*none", child.get("style") or "")
        if _tag(child) in (*_SHAPES, *_GROUPS) and not is_hidden:
            bare.append(_geometry_only(child, shapes))
    return bare


def _rings(shape: Any) -> Iterator[Points]:
    for part in abs(svgelements.Path(shape)).as_subpaths():
        points = []
        for segment in part:
            is_curved = isinstance(segment, svgelements.Curve)
            points += [
                tuple(point) for point in (segment.npoint(_ALONG_A_CURVE) if is_curved else [segment.end])
            ]
        if len(points) > 2 and np.allclose(
            points[0], points[-1], atol=1
        ):  # an open line is a river or a road
            yield np.array(points, dtype=float)


def _own_name(element: etree._Element) -> str:
    title = next((child.text for child in element if _tag(child) == "title"), None)
    identifier = (
        "" if _MADE_UP_ID.fullmatch(element.get("id", "")) else element.get("id", "").replace("_", " ")
    )
    return one_line(element.get(f"{_INKSCAPE}label") or element.get("data-name") or title or identifier)


def _name_of(element: etree._Element) -> str:
    groups = (each for each in element.iterancestors() if _tag(each) == "g" and not _is_layer(each))
    return next(filter(None, map(_own_name, (element, *groups))), "")


def _is_layer(group: etree._Element) -> bool:
    return group.get(f"{_INKSCAPE}groupmode") == "layer" or loose(_own_name(group)) in ("land", "sea")


def _is_sea(element: etree._Element) -> bool:
    return any(
        "sea" in each.get("class", "").lower().split()
        or (_tag(each) == "g" and loose(_own_name(each)) == "sea")
        for each in (element, *element.iterancestors())
    )
