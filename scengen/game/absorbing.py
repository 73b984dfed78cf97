"""Territories that `absorb` others."""

from collections.abc import Mapping

from scengen.diagnostics import Fault, Finding, Severity, loose, span_of
from scengen.game.mentions import mentions
from scengen.loader.nodes import Items, Node, Table, Text, key_form, texts

CANNOT_ABSORB = Fault(
    "cannot-absorb",
    Severity.ERROR,
    """A territory `absorbs` something that is no other territory of the map.""",
)
_LISTS = ("borders", "coasts", "naval bases")
_NAMES = ("owner", "belongs to", "factory", "air base")


def merge_territories(tree: Table, findings: list[Finding]) -> None:
    land = tree.table("map", "territories")
    parts = _parts_by_whole(land, findings)
    if not parts:
        return
    for whole, names in parts.items():
        for part in names:
            _absorb(tree, Text(whole, part.span), part)
    wholes = {loose(part): Text(whole, part.span) for whole, names in parts.items() for part in names}
    # By identity, since a power or a title may have the name of a part, and in an import even its span.
    named = [each for each in mentions(tree, "space") if loose(each) in wholes]
    _replace(tree, {id(each): wholes[loose(each)] for each in named})
    for whole, names in parts.items():
        own = land.table(whole)
        own[own.key_like("absorbs") or "absorbs"] = Items(names, own.span)
        if key := own.key_like("borders"):
            own[key] = Items([each for each in texts(own[key]) if loose(each) != loose(whole)], own.span)


def _parts_by_whole(land: Table, findings: list[Finding]) -> dict[str, list[Text]]:
    """A territory also takes whatever its parts absorb."""
    parts: dict[str, list[Text]] = {}
    wholes: dict[str, str] = {}
    for name in land:
        whole = wholes.get(name, name)
        for written in texts(land.table(name).like("absorbs")):
            if (part := land.key_like(written)) is None or part == whole or part in wholes:
                message = f'there is no other territory "{written}"'
                findings.append(CANNOT_ABSORB.found(message, at=span_of(written), help="name a neighbour"))
            else:
                gained = [Text(part, written.span), *parts.pop(part, ())]
                parts.setdefault(whole, []).extend(gained)
                wholes |= dict.fromkeys(gained, whole)
    return parts


def _absorb(tree: Table, whole: Text, part: str) -> None:
    for section in (tree.table("map", "territories"), tree.table("setup")):
        if key := section.key_like(part):
            own = section[section.key_like(whole) or whole] = section.table(whole) or Table(span=whole.span)
            _add_up(own, section.table(key))
            del section[key]
    for pairs in tree.table("map", "exceptions").values():
        if isinstance(pairs, Items):
            pairs[:] = [each for each in pairs if loose(part) not in map(loose, texts(each))]


def _add_up(into: Table, other: Table) -> None:
    for written, value in other.items():
        key, own = into.key_like(written) or written, into.like(written)
        if own is None:
            into[key] = value
        elif isinstance(own, Table):
            _add_up(own, other.table(written))
        elif key_form(key) in _LISTS:
            into[key] = Items({loose(each): each for each in (*texts(own), *texts(value))}.values(), own.span)
        elif isinstance(own, Text) and isinstance(value, Text) and key_form(key) not in _NAMES:
            into[key] = (
                Text(str(int(own) + int(value)), own.span) if own.isdecimal() and value.isdecimal() else own
            )


def _replace(node: Node, by_id: Mapping[int, Text]) -> Node:
    """A list that named several parts of one territory names it once."""
    if isinstance(node, Items):
        new = {by_id[id(each)] for each in node if id(each) in by_id}
        items = [_replace(each, by_id) for each in node]
        node[:] = [
            each
            for place, each in enumerate(items)
            if not (isinstance(each, Text) and each in new and each in items[:place])
        ]
    elif isinstance(node, Table):
        node.update({key: _replace(each, by_id) for key, each in node.items()})
    return by_id.get(id(node), node)
