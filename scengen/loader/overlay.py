"""The three verbs of a variant: `add` what is new, `change` and `remove` what exists.

Having three turns a misspelt key into an error. Overlays work on nodes, before typing, so a later error
points into the file that supplied the value.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scengen.diagnostics import Fault, Finding, Severity, Span, loose, span_of, suggest
from scengen.loader.nodes import Items, Node, Table, Text, key_form, texts

VARIANT_MISMATCH = Fault(
    "variant-mismatch",
    Severity.ERROR,
    """A variant adds something that exists already, or changes or removes something that does not.

    `add` is for what is new, and appends to lists; `change` and `remove` are for what the game has. Check the
    spelling, or move the entry to the other verb.""",
)
VARIANT_CLASH = Fault(
    "variant-clash",
    Severity.ERROR,
    """Two variants cannot be used together.

    One excludes the other, or both set the same value. Leave one out; or, if one is meant to go on top of the
    other, name the other under its `requires`.""",
)

_Path = tuple[str, ...]
_LINK_LISTS = ("borders", "coasts")


@dataclass(frozen=True)
class _Edit:
    variant: str
    path: _Path
    span: Span
    is_whole: bool
    """The variant set or removed all that lies under the path, rather than appending to it."""


@dataclass
class Overlay:
    """Applies variants to one game's tree in place, remembering who touched what."""

    tree: Table
    findings: list[Finding]
    _edits: list[_Edit] = field(default_factory=list)
    _variant: str = ""
    _rivals: list[_Edit] = field(default_factory=list)

    def apply(self, name: str, variant: Table, builds_on: set[str]) -> None:
        """Apply one variant, which is free to overrule those that it builds on."""
        self._variant = name
        self._rivals = [edit for edit in self._edits if edit.variant not in builds_on]
        for path in texts(variant.like("remove")):
            self._remove(path)
        self._add(self.tree, variant.table("add"), ())
        self._change(self.tree, variant.table("change"), ())

    def _add(self, target: Table, additions: Table, path: _Path) -> None:
        for key, value in additions.items():
            here = (*path, key)
            present = target.key_like(key)
            existing = None if present is None else target[present]
            if isinstance(existing, Table) and isinstance(value, Table):
                self._add(existing, value, here)
            elif not existing:
                # Two variants may each open the same new section, so only its leaves are claimed.
                target[present or key] = Table(span=value.span) if isinstance(value, Table) else value
                if isinstance(opened := target[present or key], Table) and isinstance(value, Table) and value:
                    self._add(opened, value, here)
                else:
                    self._claim(here, span_of(key), is_whole=isinstance(value, Text))
            elif isinstance(existing, Items) or (isinstance(existing, Text) and isinstance(value, Items)):
                if self._claim(here, span_of(key), is_whole=False):
                    target[present or key] = Items([*_as_list(existing), *_as_list(value)], existing.span)
            elif self._was_never_lifted(here):
                if self._claim(here, span_of(key), is_whole=True):
                    target[present or key] = value
            elif self._claim(here, span_of(key), is_whole=True):
                self._mismatch(
                    f"{'.'.join(here)} exists already, so it cannot be added",
                    key,
                    "move it under `change`",
                    [(existing.span, "set here")],
                )

    def _was_never_lifted(self, path: _Path) -> bool:
        """Imports of the first release had none of these, so overlays that were written then add them."""
        forms = tuple(map(key_form, path))
        is_new = forms[:2] == ("rules", "research") or (
            forms[0] == "units" and forms[-1] in ("anti air", "never attacks")
        )
        is_ours = any(edit.path == forms for edit in self._edits)
        return is_new and not is_ours and bool(self.tree.table("imported"))

    def _change(self, target: Table, changes: Table, path: _Path) -> None:
        for key, value in changes.items():
            here = (*path, key)
            present = target.key_like(key)
            if (
                present is not None
                and isinstance(inner := target[present], Table)
                and isinstance(value, Table)
            ):
                self._change(inner, value, here)
            elif not self._claim(here, span_of(key), is_whole=True):
                continue
            elif present is None:
                guess = suggest(key, target)
                remedy = f"{guess}{' If' if guess.endswith('?') else '; if'} it is new, move it under `add`"
                self._mismatch(f"there is no {'.'.join(here)} to change", key, remedy)
            else:
                target[present] = value

    def _remove(self, dotted: Text) -> None:
        if link := next(_links(self.tree, dotted), None):
            if self._claim(("map", "links", *sorted(map(loose, link))), dotted.span, is_whole=True):
                _unlink(self.tree, *link)
            return
        node: Node = self.tree
        path: _Path = ()
        rest = dotted.split(".")
        while True:
            names = list(node) if isinstance(node, Table) else texts(node) if isinstance(node, Items) else []
            step = _longest_name(names, rest)
            if step is None:
                if self._claim((*path, *rest), dotted.span, is_whole=True):
                    self._mismatch(f"there is no {dotted} to remove", dotted, suggest(rest[0], names))
                return
            name, rest = step
            path = (*path, name)
            if not rest:
                if self._claim(path, dotted.span, is_whole=True):
                    _delete(node, name)
                return
            node = node[name] if isinstance(node, Table) else Text("")

    def _claim(self, path: _Path, span: Span, *, is_whole: bool) -> bool:
        """Note an edit; report it and return false if an unrelated variant has been there."""
        edit = _Edit(self._variant, tuple(map(key_form, path)), span, is_whole)
        for rival in self._rivals:
            if _covers(rival, edit) or _covers(edit, rival):
                self.findings.append(
                    VARIANT_CLASH.found(
                        f"{edit.span.file} and {rival.span.file} both set {'.'.join(path)}",
                        at=span,
                        related=[(rival.span, f"set by {rival.variant}")],
                        help=f"leave one out, or write `requires: [{rival.variant}]` in {edit.variant}",
                        subjects=[edit.variant, rival.variant],
                    )
                )
                return False
        self._edits.append(edit)
        return True

    def _mismatch(
        self, message: str, key: str, remedy: str, related: list[tuple[Span, str]] | None = None
    ) -> None:
        self.findings.append(
            VARIANT_MISMATCH.found(
                message, at=span_of(key), help=remedy, subjects=[key], related=related or []
            )
        )


def _covers(outer: _Edit, inner: _Edit) -> bool:
    return outer.is_whole and inner.path[: len(outer.path)] == outer.path


def _as_list(node: Node) -> list[Node]:
    return list(node) if isinstance(node, Items) else [node]


def _longest_name(names: list[str] | list[Text], parts: list[str]) -> tuple[str, list[str]] | None:
    """The name that the leading parts spell, and the parts left. Names may hold dots themselves."""
    for count in range(len(parts), 0, -1):
        wanted = ".".join(parts[:count])
        alike = [name for name in names if name == wanted] or [
            n for n in names if key_form(n) == key_form(wanted)
        ]
        if alike:
            return alike[0], parts[count:]
    return None


def _delete(node: Node, name: str) -> None:
    if isinstance(node, Table):
        del node[name]
    elif isinstance(node, Items):
        node[:] = [item for item in node if item != name]


def _spaces(tree: Table) -> Iterator[tuple[str, Table]]:
    for section in ("territories", "sea_zones"):
        for name, space in tree.table("map", section).items():
            if isinstance(space, Table):
                yield name, space


def _links(tree: Table, dotted: str) -> Iterator[tuple[str, str]]:
    """The border that a path names. It is written once, and the variant need not know from which side."""
    wanted = key_form(dotted)
    if not wanted.startswith("map."):
        return
    for name, space in _spaces(tree):
        for other in (other for key in _LINK_LISTS for other in texts(space.like(key))):
            for first, second in ((name, other), (other, name)):
                for section in ("territories", "sea_zones"):
                    if any(
                        wanted == key_form(f"map.{section}.{first}.{key}.{second}") for key in _LINK_LISTS
                    ):
                        yield name, other


def _unlink(tree: Table, first: str, second: str) -> None:
    for name, space in _spaces(tree):
        for key in filter(None, map(space.key_like, _LINK_LISTS)):
            ends = {loose(first), loose(second)}
            kept = [other for other in texts(space[key]) if {loose(name), loose(other)} != ends]
            space[key] = Items(kept, space[key].span)
