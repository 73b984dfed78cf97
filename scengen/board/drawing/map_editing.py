"""Writing a drawing's spaces and borders into the text of a map."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from yaml import CollectionNode, MappingNode, Node, SequenceNode, YAMLError

from scengen.board.drawing.borders import SECTIONS, MapChanges
from scengen.diagnostics import loose
from scengen.loader.yaml_editing import Entry, YamlEditor, entries, entry, quoted

Lists = Mapping[str, Sequence[str]]
"""Names under `borders` and `coasts`."""


def edit_map(text: str, changes: MapChanges, sea_zones: set[str], within: str | None = None) -> str | None:
    """The new text, or `None` if its form is beyond editing.

    `within` is the key under which the map stands, in a file that holds more than the map.
    """
    try:
        editor = YamlEditor(text)
    except YAMLError:
        return None
    home = entry(editor.root, within) if within else None
    root = home[1] if home else editor.root
    if not isinstance(root, MappingNode) or not all(
        editor.is_plain(entry(root, k)) for k in SECTIONS.values()
    ):
        return None
    gained: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, other in changes.new_borders:
        coast = other in sea_zones and name not in sea_zones
        gained[loose(name)]["coasts" if coast else "borders"].append(other)
    lost: dict[str, set[str]] = defaultdict(set)
    for name, other in changes.lost_borders:
        lost[name].add(other)

    new_keys = []
    if changes.wraps is not None:
        value = str(changes.wraps).lower()
        if wraps := entry(root, "wraps"):
            editor.set_value(wraps, value)
        else:
            new_keys.append(f"wraps: {value}")
    for key, names in zip(SECTIONS.values(), (changes.new_territories, changes.new_sea_zones), strict=True):
        lines = [f"{quoted(name)}: {_braced(gained[loose(name)])}" for name in names]
        section = entry(root, key)
        if section and entries(section[1]):
            gone = [name for name, _ in entries(section[1]) if name.value in changes.lost_spaces]
            for space in entries(section[1]):
                if space[0] not in gone:
                    _edit_space(editor, space, gained[loose(space[0].value)], lost[space[0].value])
            editor.change(_collection(section[1]), gone, lines)
        elif lines and root.flow_style:
            braced = f"{{{', '.join(lines)}}}"
            editor.set_value(section, braced) if section else new_keys.append(f"{key}: {braced}")
        elif lines and section:
            editor.add_below(section, lines)
        elif lines:
            new_keys += [f"{key}:", *(f"  {line}" for line in lines)]
    editor.change(root, add=new_keys)
    return editor.result()


def _edit_space(editor: YamlEditor, space: Entry, gained: Lists, lost: set[str]) -> None:
    if not gained and not lost:
        return
    body = space[1]
    if not isinstance(body, MappingNode):
        editor.set_value(space, _braced(gained))
        return
    emptied, new_keys = [], []
    for key in ("borders", "coasts"):
        names, written = gained.get(key, ()), entry(body, key)
        if written is None:
            new_keys += [f"{key}: {_bracketed(names)}"] if names else []
            continue
        value = written[1]
        items = value.value if isinstance(value, SequenceNode) else [value] if value.value else []
        gone = [item for item in items if item.value in lost]
        if gone and len(gone) == len(items) and not names:
            emptied.append(written[0])
        elif isinstance(value, SequenceNode):
            editor.change(value, gone, [quoted(name) for name in names])
        elif gone or names:
            editor.set_value(written, _bracketed([*(i.value for i in items if i not in gone), *names]))
    editor.change(body, emptied, new_keys)


def _collection(node: Node) -> CollectionNode:
    assert isinstance(node, CollectionNode)
    return node


def _bracketed(names: Sequence[str]) -> str:
    return f"[{', '.join(map(quoted, names))}]"


def _braced(lists: Lists) -> str:
    return f"{{{', '.join(f'{key}: {_bracketed(lists[key])}' for key in sorted(lists))}}}"
