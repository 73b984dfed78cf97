"""The author's own wording of the rules that have been lifted into YAML.

A lifted element carries a mark, which lists the entries of the YAML that say it, each with a digest. While those are
unchanged, the element goes back out, and so the game is the very same. Otherwise it is dropped, and the entries are
lowered like any designer's. An import stores the marked elements apart from the raw ones, and works without them.
"""

import json
from collections.abc import Iterable, Mapping

from lxml import etree

from scengen.triplea.reading import Element

Path = tuple[str, ...]
"""Where an entry stands in the scenario. A `*` stands for every key."""
WITNESS = "builtIn"
"""An element of ours, which only carries a mark."""
_MARK, _PLACE = "lifted", "place"
_IDENTITY = ("name", "attachTo")
_NAMING = ("conditions", "trigger", "activateTrigger", "support", "playerAttachmentName")


def mark(element: Element, digests: Mapping[Path, str]) -> None:
    """With no digests, it is a default, or serves other elements, and always goes back out."""
    entries = digests_of(element) | dict(digests)
    element.set(_MARK, json.dumps([[*path, digest] for path, digest in entries.items()], ensure_ascii=False))


def digests_of(element: Element) -> dict[Path, str]:
    return {tuple(entry[:-1]): entry[-1] for entry in json.loads(element.get(_MARK, "[]"))}


def is_readable(element: Element) -> bool:
    """Whether its mark is still as `mark` wrote it."""
    try:
        return all(
            path and {*map(type, (*path, each))} == {str} for path, each in digests_of(element).items()
        )
    except (ValueError, LookupError, TypeError):
        return False


def marked(root: Element) -> list[Element]:
    return root.findall(f".//*[@{_MARK}]")


def names_used(attachment: Element) -> set[str]:
    options = (each for each in attachment.iterchildren("option") if each.get("name") in _NAMING)
    texts = (each.get(key, "") for each in options for key in ("count", "value"))
    return {
        name.removeprefix("-").replace("ttatchment", "ttachment")
        for text in texts
        for name in text.split(":")
    }


def drop(root: Element, changed: Iterable[Path], *, keep_marks: bool = False) -> set[Path]:
    """Removes the wording of these entries and all that hangs on it. Gives the entries that it had."""
    gone, names = set(changed), set[str]()
    left = {each: (set(digests_of(each)), names_used(each)) for each in marked(root)}
    while stale := [each for each, (paths, used) in left.items() if paths & gone or used & names]:
        for element in stale:
            gone |= left.pop(element)[0]
            names.update([element.get("name", "")] if element.tag == "attachment" else [])
            _detach(element)
    if not keep_marks:
        etree.strip_attributes(root, _MARK)
        etree.strip_elements(root, WITNESS)
    return gone


def split_off(element: Element) -> Element:
    """Moves the marked elements and the gaps into a tree of the same shape."""
    apart = etree.Element(element.tag, dict(element.attrib))
    for place, child in enumerate(list(element)):
        if _MARK in child.attrib or (child.tag == "option" and child.get("value") is None):
            child.set(_PLACE, str(place))
            apart.append(child)
        elif isinstance(child.tag, str) and len(inner := split_off(child)):
            apart.append(inner)
            if child.tag == "attachment" and child.find("option") is None:
                inner.set(_PLACE, str(place))
                element.remove(child)
    return apart


def put_back(element: Element, apart: Element) -> None:
    def identity(each: Element) -> tuple[object, ...]:
        return (each.tag, *map(each.get, _IDENTITY))

    shells = {identity(each): each for each in element}
    for child in list(apart.iterchildren("*")):
        if _PLACE not in child.attrib and (shell := shells.get(identity(child))) is not None:
            put_back(shell, child)
            continue
        place = child.get(_PLACE, "")
        element.insert(int(place) if place.isdecimal() else len(element), child)
        for each in child.iter("*"):
            each.attrib.pop(_PLACE, "")


def _detach(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)
