"""YAML values that remember where they were written.

Every scalar stays text, and the field that receives it decides what it means. A stock loader would make a
territory called `NO` false and one called `1914` a number.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from scengen.diagnostics import NOWHERE, Span, loose, span_of


class Text(str):
    span: Span

    def __new__(cls, value: str, span: Span = NOWHERE) -> "Text":
        text = super().__new__(cls, value)
        text.span = span
        return text


class Null(Text):
    """The empty value, where it was written as `null` or `~`."""


class Items(list["Node"]):
    def __init__(self, items: Iterable["Node"] = (), span: Span = NOWHERE) -> None:
        super().__init__(items)
        self.span = span


class Table(dict[str, "Node"]):
    """A mapping whose keys are `Text`. Its span is that of the key that it stands under."""

    def __init__(self, pairs: Iterable[tuple[str, "Node"]] = (), span: Span = NOWHERE) -> None:
        super().__init__(pairs)
        self.span = span

    def key_like(self, name: str) -> Text | None:
        """The key as it was written, whatever the case and separators of `name`."""
        form = key_form(name)
        alike = [key for key in self if key == name] or [key for key in self if key_form(key) == form]
        return Text(alike[0], span_of(alike[0])) if alike else None

    def like(self, name: str) -> "Node | None":
        if name in self:
            return self[name]
        key = self.key_like(name)
        return None if key is None else self[key]

    def table(self, *path: str) -> "Table":
        """The mapping at the end of `path`, or an empty one."""
        node: Node | None = self
        for name in path:
            node = node.like(name) if isinstance(node, Table) else None
        return node if isinstance(node, Table) else Table(span=self.span)


Node: TypeAlias = Text | Items | Table


def key_form(key: str) -> str:
    """The form in which keys are compared. American spellings count too."""
    return loose(key).replace("defense", "defence").replace("color", "colour")


def located(value: Any, span: Span = NOWHERE) -> Node:
    """A deep copy as nodes. Plain Python data is given `span`; nodes keep their own."""
    span = getattr(value, "span", span)
    if isinstance(value, dict):
        pairs = (
            (Text(str(key), getattr(key, "span", span)), located(item, span)) for key, item in value.items()
        )
        return Table(pairs, span)
    if isinstance(value, list | tuple):
        return Items((located(item, span) for item in value), span)
    if isinstance(value, Null):
        return Null("", span)
    if isinstance(value, bool):
        return Text(str(value).lower(), span)
    return Text("" if value is None else str(value), span)


def texts(node: Node | None) -> list[Text]:
    """The names in a value that is one name or a list of them."""
    items = node if isinstance(node, Items) else [node]
    return [item for item in items if isinstance(item, Text) and item]
