"""What drawing programs call a shape."""

import re
from collections.abc import Sequence

from lxml import etree

from scengen.board.drawing.named_shapes.sheet import one_line
from scengen.diagnostics import loose

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_LABELS = (f"{_INKSCAPE}label", "{http://www.serif.com/}id", "data-name")
_MADE_UP_ID = re.compile(
    r"(path|polygon|polyline|rect|rectangle|circle|ellipse|use|symbol|g|svg|layer|group|vector|frame"
    r"|xmlid|svgid)[\d_ -]*",
    re.IGNORECASE,
)
# Illustrator writes an apostrophe as _x27_, and ends a name that it has used before with _1_.
_IN_AN_ID = re.compile(r"_x([0-9A-F]{2,4})_|_\d+_$|_")


def tag_of(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def name_of(lineage: Sequence[etree._Element]) -> str:
    """The lineage leads from the page to the shape. A clone's name comes before its original's."""
    shape = lineage[-1]
    clone = next((at for at, each in enumerate(lineage) if tag_of(each) == "use"), len(lineage))
    outer, inner = (
        [each for each in reversed(part) if each is shape or _can_name(each)]
        for part in (lineage[1 : clone + 1], lineage[clone + 1 :])
    )
    return next(filter(None, map(_own_name, (*outer, *inner))), "")


def is_sea(lineage: Sequence[etree._Element]) -> bool:
    return any(
        "sea" in each.get("class", "").lower().split()
        or (tag_of(each) == "g" and loose(_own_name(each)) == "sea")
        for each in lineage
    )


def _can_name(group: etree._Element) -> bool:
    is_layer = group.get(f"{_INKSCAPE}groupmode") == "layer" or loose(_own_name(group)) in ("land", "sea")
    return tag_of(group) in ("g", "use", "symbol") and not is_layer


def _own_name(element: etree._Element) -> str:
    title = element.findtext("{*}title")
    identifier = "" if _MADE_UP_ID.fullmatch(element.get("id", "")) else element.get("id", "")
    spelt = _IN_AN_ID.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", identifier)
    return one_line(next(filter(None, map(element.get, _LABELS)), title or spelt))
