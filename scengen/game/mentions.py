"""Every place in a tree where a space, a unit or a power is named. The model's own types say where to look."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from scengen.diagnostics import loose, span_of
from scengen.game.scenario import Scenario
from scengen.loader.nodes import Items, Node, Table, Text, key_form, texts
from scengen.model.base import Model
from scengen.model.references import KINDS_NAMED, Kind

SORTS = {"space": (Kind.TERRITORY, Kind.SEA_ZONE), "unit": (Kind.UNIT,), "power": (Kind.POWER,)}
_DECLARED = {
    "space": (("map", "territories"), ("map", "sea_zones"), ("map", "hexes", "cities")),
    "unit": (("units",),),
    "power": (("powers",),),
}
_NOT_NAMES = ("events", "standing", "decks", "clauses", "terrain", "counters", "options")


def mentions(tree: Table, sort: str) -> Iterator[Text]:
    """In a scenario, a part of one, or a variant."""
    changed = tree.table("map")
    on_the_map = (Table([("map", changed.table(verb))]) for verb in ("add", "change"))
    for part in (tree, tree.table("add"), tree.table("change"), *on_the_map):
        yield from _named(Scenario, part, SORTS[sort])
        yield from (Text(key, span_of(key)) for path in _DECLARED[sort] for key in part.table(*path))
        yield from (name for bound in part.table("bindings").values() for name in texts(bound))
        yield from texts(part.table("map", "hexes").like("ports")) if sort == "space" else ()


def removals(tree: Table) -> list[Text]:
    """The dotted paths of a variant that may hold a name."""
    paths = (*texts(tree.like("remove")), *texts(tree.table("map").like("remove")))
    return [path for path in paths if key_form(path.partition(".")[0]) not in _NOT_NAMES]


def renamed_path(path: str, old: str, new: str) -> str:
    return re.sub(rf"(?<=\.){pattern_of(old)}(?=\.|$)", lambda _: new, path, flags=re.IGNORECASE)


def pattern_of(name: str) -> str:
    return r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", name)))


def adopt_names(scenario: Table, bundled: Table) -> None:
    """Gives the things of a bundled tree the names that the scenario has for them under `renamed`."""
    for sort in SORTS:
        written = scenario.table("renamed", f"{sort}s").items()
        if not (names := {loose(old): new for old, new in written if isinstance(new, Text)}):
            continue
        for name, unit in bundled.table("units").items() if sort == "unit" else ():
            if loose(name) in names and isinstance(unit, Table):
                unit.setdefault("picture", Text(name, span_of(name)))
        named = ((each, loose(each.removeprefix("$"))) for each in mentions(bundled, sort))
        changes = {(each.span, each): names[form] for each, form in named if form in names}
        for path in removals(bundled):
            for old, new in names.items():
                changes[path.span, path] = Text(renamed_path(changes.get((path.span, path), path), old, new))
        _replace(bundled, changes)


def _replace(node: Node, changes: Mapping[Any, Text]) -> Node:
    if isinstance(node, Text):
        return Text(changes[node.span, node], node.span) if (node.span, node) in changes else node
    if isinstance(node, Items):
        node[:] = [_replace(item, changes) for item in node]
    else:
        entries = [
            (_replace(Text(key, span_of(key)), changes), _replace(value, changes))
            for key, value in node.items()
        ]
        node.clear()
        node.update((key, value) for key, value in entries if isinstance(key, Text))
    return node


def _named(hint: Any, node: Any, kinds: tuple[Kind, ...], notes: tuple[Any, ...] = ()) -> Iterator[Text]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        yield from _named(arguments[0], node, kinds, (*notes, *arguments[1:]))
    elif hint is str:
        wanted = (kind for note in notes for kind in KINDS_NAMED.get(getattr(note, "func", None), ()))
        yield from [node] if isinstance(node, Text) and not set(wanted).isdisjoint(kinds) else ()
    elif isinstance(hint, type) and issubclass(hint, Model):
        entry = node if isinstance(node, dict) else hint.shorthand(node) if node else {}
        for key, value in entry.items() if isinstance(entry, dict) else ():
            if field := _fields(hint).get(key_form(key)):
                yield from _named(field.annotation, value, kinds, tuple(field.metadata))
    elif origin is dict:
        for key, value in node.items() if isinstance(node, dict) else ():
            yield from _named(arguments[0], Text(key, span_of(key)), kinds)
            yield from _named(arguments[1], value, kinds)
    elif origin is tuple:
        for index, item in enumerate(node if isinstance(node, list) else [node]):
            yield from _named(
                arguments[0 if arguments[-1] is ... else min(index, len(arguments) - 1)], item, kinds
            )
    else:
        members = [each for each in arguments if get_origin(each) is not None or isinstance(each, type)]
        verbs = {f"<{key_form(key).replace(' ', '_')}>" for key in node} if isinstance(node, dict) else set()
        tagged = [
            each for each in members if any(getattr(note, "tag", None) in verbs for note in get_args(each))
        ]
        yield from (name for each in tagged or members for name in _named(each, node, kinds, notes))


@cache
def _fields(model: type[Model]) -> dict[str, Any]:
    model.model_rebuild()
    return {key_form(field.alias or name): field for name, field in model.model_fields.items()}
