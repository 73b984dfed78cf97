"""Adding to and taking from the lists and mappings of a YAML text, with every other character left alone.

ruamel.yaml respaces lines that it was not asked to change, and drops the comments that follow a deleted entry.
"""

import json
import re
from collections.abc import Collection, Iterator, Sequence

import yaml
from yaml import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode

from scengen.loader.nodes import key_form

Entry = tuple[Node, Node]
"""A key and its value. In a list, both are the item."""

_PLAIN = re.compile(r"\w([\w .'/()-]*[\w.')])?")


def quoted(name: str) -> str:
    """A name as YAML, fit for a key or for a list in brackets."""
    return name if _PLAIN.fullmatch(name) else json.dumps(name, ensure_ascii=False)


def entries(node: Node | None) -> list[Entry]:
    if isinstance(node, MappingNode):
        return list(node.value)
    return [(item, item) for item in node.value] if isinstance(node, SequenceNode) else []


def entry(node: Node | None, key: str) -> Entry | None:
    return next((pair for pair in entries(node) if key_form(str(pair[0].value)) == key_form(key)), None)


class YamlEditor:
    """Collects edits, which must not overlap. Comments survive even on lines that are taken out."""

    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") else text + "\n"
        self.root: Node = yaml.compose(self.text, Loader=yaml.SafeLoader) or yaml.MappingNode("", [])
        self._edits: list[tuple[int, int, str]] = []
        self._bare = list(self.text)  # with the scalars blanked, so that any `#` starts a comment
        for start, end in self._scalars():
            self._bare[start:end] = re.sub(r"\S", "x", self.text[start:end])

    def result(self) -> str:
        pieces, position = [], 0
        for start, end, replacement in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self.text[position:start], replacement]
            position = max(position, end)
        return "".join(pieces) + self.text[position:]

    def is_plain(self, pair: Entry | None) -> bool:
        """Whether an entry is absent, empty or a mapping, with no anchor or alias that an edit could upset."""
        if pair is None:
            return True
        key, value = pair
        if value.start_mark.index < key.start_mark.index or not (
            isinstance(value, MappingNode) or not value.value
        ):
            return False
        line_end = self.text.index("\n", max(key.end_mark.index, self._end(value)))
        return not re.search(
            r"[&*]", re.sub(r"#.*", "", "".join(self._bare[key.start_mark.index : line_end]))
        )

    def set_value(self, pair: Entry, value: str) -> None:
        """Replace a value that is a single word, or missing."""
        start, end = pair[1].start_mark.index, pair[1].end_mark.index
        colon = "" if ":" in self.text[pair[0].end_mark.index : start] else ":"
        self._edits.append((start, end, f"{colon} {value}" if start == end else value))

    def add_below(self, pair: Entry, lines: Sequence[str]) -> None:
        """Give a key that has no value, or empty brackets, a block of lines."""
        key, value = pair
        if value.end_mark.index > value.start_mark.index:
            self._edits.append((self.text.index(":", key.end_mark.index) + 1, value.end_mark.index, ""))
        self._add_lines(value.end_mark.index, " " * (key.start_mark.column + 2), lines)

    def replace_block(self, pair: Entry, value: str) -> None:
        self._edits.append((pair[0].end_mark.index, self._end(pair[1]), f": {value}"))

    def add_at_end(self, lines: Sequence[str]) -> None:
        self._add_lines(len(self.text) - 1, "", lines)

    def change(self, node: CollectionNode, drop: Collection[Node] = (), add: Sequence[str] = ()) -> None:
        """Take out the entries whose keys are in `drop`, and append `add`: items, or `key: value` texts."""
        if node.flow_style:
            self._change_in_brackets(node, drop, add)
            return
        pairs = entries(node)
        for key, value in pairs:
            if key in drop:
                self._drop_lines(key.start_mark.index, self._end(value))
        first = pairs[0][0].start_mark
        self._add_lines(self._end(node), self.text[first.index - first.column : first.index], add)

    def _change_in_brackets(self, node: CollectionNode, drop: Collection[Node], add: Sequence[str]) -> None:
        pairs = entries(node)
        kept = [index for index, (key, _) in enumerate(pairs) if key not in drop]
        for index, (key, value) in enumerate(pairs):
            if key in drop:
                start, end = key.start_mark.index, self._end(value)
                last = index + 1 == len(pairs)
                stop = node.end_mark.index - 1 if last else pairs[index + 1][0].start_mark.index
                if kept and index > kept[-1]:  # nothing follows, so the comma before it goes
                    start, stop = self._end(pairs[index - 1][1]), end
                indent = "\n" + " " * key.start_mark.column
                self._edits.append(
                    (start, stop, "".join(f" {c}{indent}" for c in self._comments(start, stop)))
                )
        if add and kept:
            end = self._end(pairs[kept[-1]][1])
            self._edits.append((end, end, "".join(f", {item}" for item in add)))
        elif add:
            end = node.end_mark.index - 1
            self._edits.append((end, end, ", ".join(add)))

    def _drop_lines(self, start: int, end: int) -> None:
        first, last = self.text.rfind("\n", 0, start) + 1, self.text.index("\n", end) + 1
        indent = " " * (len(self.text[first:last]) - len(self.text[first:last].lstrip(" ")))
        self._edits.append((first, last, "".join(f"{indent}{c}\n" for c in self._comments(first, last))))

    def _add_lines(self, after: int, prefix: str, lines: Sequence[str]) -> None:
        end = self.text.index("\n", after) + 1
        self._edits.append((end, end, "".join(f"{prefix}{line}\n" for line in lines)))

    def _comments(self, start: int, end: int) -> list[str]:
        return re.findall(r"#.*", "".join(self._bare[start:end]))

    def _end(self, node: Node) -> int:
        """A block's own end mark lies past the comments and blank lines that follow it."""
        if isinstance(node, CollectionNode) and not node.flow_style:
            return self._end(entries(node)[-1][1])
        end: int = node.end_mark.index
        return end - 1 if isinstance(node, ScalarNode) and self.text[end - 1] == "\n" else end

    def _scalars(self) -> Iterator[tuple[int, int]]:
        for token in yaml.scan(self.text, Loader=yaml.SafeLoader):
            if isinstance(token, yaml.ScalarToken):
                yield token.start_mark.index, token.end_mark.index
