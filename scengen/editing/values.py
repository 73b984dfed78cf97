"""Setting and deleting one value of a YAML text."""

from collections.abc import Sequence
from typing import Any

from yaml import CollectionNode, MappingNode, Node, SequenceNode

from scengen.diagnostics import loose
from scengen.loader.yaml_editing import Entry, YamlEditor, entries, entry, quoted
from scengen.loader.yaml_writer import flow_text

Keys = tuple[str, ...]


class CannotEditError(Exception):
    """Its text says why, and what to do instead."""


def put(text: str, keys: Keys, value: Any) -> str:
    """With `None`, the entry goes, and so does each that it leaves empty."""
    editor = YamlEditor(text.replace("\r\n", "\n"))
    trail = _trail(editor, keys)
    if value is None and len(trail) == len(keys):
        _drop(editor, trail)
    elif value is not None and len(trail) == len(keys):
        _replace(editor, trail[-1], value)
    elif value is not None:
        _add(editor, trail, keys[len(trail) :], value)
    changed = editor.result()
    changed = changed if text.endswith("\n") or not text else changed.removesuffix("\n")
    return changed.replace("\n", "\r\n") if "\r\n" in text else changed


def _trail(editor: YamlEditor, keys: Keys) -> list[Entry]:
    trail: list[Entry] = []
    for key in keys:
        if (pair := entry(trail[-1][1] if trail else editor.root, key)) is None:
            break
        if (
            pair[1].start_mark.index < pair[0].start_mark.index
            or editor.text[pair[1].start_mark.index] == "&"
        ):
            raise CannotEditError(f"{key} is shared through an anchor (& and *), so change it in an editor")
        trail.append(pair)
    return trail


def _drop(editor: YamlEditor, trail: list[Entry]) -> None:
    while len(trail) > 1 and len(entries(trail[-2][1])) == 1:
        trail = trail[:-1]
    parent = trail[-2][1] if len(trail) > 1 else editor.root
    assert isinstance(parent, CollectionNode)
    editor.change(parent, [trail[-1][0]])


def _replace(editor: YamlEditor, pair: Entry, value: Any) -> None:
    old = pair[1]
    if (
        isinstance(old, SequenceNode)
        and isinstance(value, list)
        and all(isinstance(each, str) for each in value)
    ):
        wanted, present = set(map(loose, value)), {loose(str(item.value)) for item in old.value}
        gone = [item for item in old.value if loose(str(item.value)) not in wanted]
        editor.change(old, gone, [quoted(each) for each in value if loose(each) not in present])
    elif isinstance(old, CollectionNode) and not old.flow_style:
        editor.replace_block(pair, flow_text(value))
    else:
        editor.set_value(pair, flow_text(value))


def _add(editor: YamlEditor, trail: list[Entry], keys: Sequence[str], value: Any) -> None:
    parent: Node = trail[-1][1] if trail else editor.root
    in_brackets = any(
        getattr(node, "flow_style", False) for node in (editor.root, *(each for _, each in trail[:-1]))
    )
    is_empty = not parent.value
    if not is_empty and not isinstance(parent, MappingNode):
        raise CannotEditError(
            f"{trail[-1][0].value} is {parent.value if isinstance(parent.value, str) else 'a list'}, so change it there"
        )
    # The entries of a section get a line each, and all that is deeper stands in brackets.
    blocks = (
        0
        if in_brackets or (getattr(parent, "flow_style", False) and not is_empty)
        else max(0, 1 + (keys[0] in ("add", "change", "map")) - len(trail))
    )
    blocks = min(blocks, len(keys) - 1)
    for key in reversed(keys[blocks + 1 :]):
        value = {key: value}
    lines = [f"{'  ' * depth}{quoted(key)}:" for depth, key in enumerate(keys[: blocks + 1])]
    lines[-1] += f" {flow_text(value)}"
    if not is_empty:
        assert isinstance(parent, MappingNode)
        editor.change(parent, add=lines)
    elif not trail:
        editor.add_at_end(lines)
    elif len(trail) == 1 and not in_brackets:
        editor.add_below(trail[-1], lines)
    else:
        editor.set_value(trail[-1], f"{{{lines[0]}}}")
