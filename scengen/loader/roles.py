"""Roles: `$name` in a shared variant stands for whatever the game binds to that name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scengen.diagnostics import Fault, Finding, Severity, Span, loose, span_of
from scengen.loader.nodes import Items, Node, Table, Text, key_form, located, texts

MISSING_BINDING = Fault(
    "missing-binding",
    Severity.ERROR,
    """A shared variant refers to a `$role` for which this game has neither a binding nor a namesake.

    In a variant of your own, write `add: {bindings: {the role: your name for it}}`. A role for a group of
    places may be bound to a list.""",
)

_ROLE = re.compile(r"\$([^\W\d].*)")
_FREE_TEXT = (
    "title", "text", "description", "history", "ours", "differs", "manual", "by hand", "credits", "licence",
    "charts", "results", "currency", "bindings", "map", "triplea", "vassal",
)  # fmt: skip
_SECTIONS_OF_NAMES = (
    ("map", "territories"),
    ("map", "sea_zones"),
    ("map", "regions"),
    ("powers",),
    ("units",),
    ("events",),
    ("standing",),
    ("decks",),
    ("terrain",),
    ("borders",),
    ("resources",),
    ("counters",),
    ("options",),
    ("rules", "minors", "nations"),
    ("rules", "research", "advances"),
    ("rules", "factories", "sizes"),
    ("rules", "air_bases", "sizes"),
)


@dataclass
class Roles:
    """Replaces the roles in one tree, and remembers which had no binding."""

    tree: Table
    _unbound: dict[Span, str] = field(default_factory=dict)
    _bindings: dict[str, Node] = field(default_factory=dict)
    _names: set[str] = field(default_factory=set)

    def bind(self) -> None:
        self._bindings = {
            loose(role.removeprefix("$")): to for role, to in self.tree.table("bindings").items()
        }
        names = list(_own_names(self.tree))
        plain = {loose(name) for name in names}
        # A variant that moves a power to `side: $Allies` means the side that the game has already.
        self._names = {loose(name) for name in names if name.startswith("$") and loose(name[1:]) not in plain}
        self._bound(self.tree)

    def gather(self, findings: list[Finding], unknown_code: str) -> list[Finding]:
        """`findings`, with all the unknown names that are unbound roles turned into one list of what to bind."""
        missing = [f for f in findings if f.code == unknown_code and f.at in self._unbound]
        if not missing:
            return findings
        roles = list({loose(self._unbound[f.at]): self._unbound[f.at] for f in missing}.values())
        summary = MISSING_BINDING.found(
            f"this game does not say what these stand for: {', '.join(roles)}",
            at=missing[0].at,
            help=f"bind each in a variant, like `add: {{bindings: {{{roles[0]}: your name for it}}}}`",
            subjects=roles,
        )
        return [*(finding for finding in findings if finding not in missing), summary]

    def _bound(self, node: Node) -> Node:
        if isinstance(node, Table):
            entries = [
                (self._key(key), value if key_form(key) in _FREE_TEXT else self._bound(value))
                for key, value in node.items()
            ]
            node.clear()
            for key, value in entries:
                node[key] = _sum(node[key], value) if key in node else value
        elif isinstance(node, Items):
            bound = [(item, self._bound(item)) for item in node]
            node[:] = [
                each
                for item, value in bound
                for each in (value if isinstance(item, Text) and isinstance(value, Items) else [value])
            ]
        elif role := _ROLE.fullmatch(node):
            if loose(role[1]) in self._bindings:
                return located(self._bindings[loose(role[1])])
            if loose(node) not in self._names:
                self._unbound[node.span] = role[1]
                return Text(role[1], node.span)
        return node

    def _key(self, key: str) -> str:
        bound = self._bound(Text(key, span_of(key)))
        names = bound if isinstance(bound, Items) else [bound]
        return names[0] if len(names) == 1 and isinstance(names[0], Text) else key


def _own_names(tree: Table) -> Iterator[str]:
    """The names that a game gives to its things. One that starts with `$` is a name like any other."""
    for path in _SECTIONS_OF_NAMES:
        yield from tree.table(*path)
    for deck in tree.table("decks"):
        yield from tree.table("decks", deck, "cards")
    for power in tree.table("powers"):
        yield from (
            name for key in ("side", "adjective") for name in texts(tree.table("powers", power).like(key))
        )
    yield from texts(tree.table("calendar").like("seasons"))
    yield from texts(tree.table("calendar").like("start"))


def _sum(first: Node, second: Node) -> Node:
    """Where two roles are bound to one unit, their counts add up."""
    if isinstance(first, Text) and isinstance(second, Text) and re.fullmatch("[0-9]{2,8}", first + second):
        return Text(str(int(first or 0) + int(second or 0)), first.span)
    return second
