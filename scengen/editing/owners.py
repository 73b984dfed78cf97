"""Which file a change belongs in: the one that holds the value, or else a variant."""

from pathlib import Path
from typing import Any

from scengen.diagnostics import SourceFile
from scengen.editing.values import Keys, put
from scengen.loader.locating import is_bundled
from scengen.loader.nodes import Node, Table, texts
from scengen.loader.sources import Sources
from scengen.loader.yaml_reader import parse_yaml
from scengen.loader.yaml_writer import yaml_text
from scengen.storage.text import encoded_like, read_source

_VERBS = ("change", "add")


def node_at(tree: Table, keys: Keys) -> Node | None:
    return tree.table(*keys[:-1]).like(keys[-1])


class Drafts:
    """The new texts of the files that some changes touch. Nothing is written."""

    def __init__(self, sources: Sources, spare_variant: Path, base: str) -> None:
        self._sources, self._spare, self._base = sources, spare_variant, base
        self._texts: dict[Path, str] = {}
        self._originals: dict[Path, tuple[bytes | None, str]] = {}

    def changes(self) -> dict[Path, tuple[bytes | None, bytes]]:
        """Each file as it was read, and as it should be."""
        return {
            path: (data, encoded_like(data or b"", text, self._texts[path]))
            for path, (data, text) in self._originals.items()
            if self._texts[path] != text
        }

    def set(self, keys: Keys, value: Any) -> None:
        """`None` deletes. Raises `CannotEditError`."""
        sources = self._sources
        if value is None and node_at(sources.tree, keys) is None:
            return
        places = self._places(keys)
        depths = [self._depth(path, own) - (len(own) - len(keys)) for path, own in places]
        is_varied = any(
            self._depth(each.path, (verb, *keys)) > len(keys) for each in sources.variants for verb in _VERBS
        )
        is_a_variant_of_another = any(each.base for each in sources.variants)
        if places and not (is_varied or is_a_variant_of_another or sources.foreign):
            path, own = places[depths.index(max(depths))]
            if not is_bundled(path):
                self._texts[path] = put(self._text(path), own, value)
                return
        self._vary(keys, value)

    def _places(self, keys: Keys) -> list[tuple[Path, Keys]]:
        sources = self._sources
        if keys[0] == "map" and sources.map_file:
            return [(sources.map_file, keys[1:])]
        return [] if sources.foreign else [(path, keys) for path in sources.files]

    def _vary(self, keys: Keys, value: Any) -> None:
        own = [each.path for each in self._sources.variants if not is_bundled(each.path)]
        path = own[-1] if own else self._spare
        tree = self._tree(path)
        is_there = node_at(self._sources.tree, keys) is not None
        is_added = node_at(tree, ("add", *keys)) is not None and node_at(tree, ("change", *keys)) is None
        is_added &= node_at(tree, ("add", *keys)) == node_at(self._sources.tree, keys)
        text = put(self._text(path), ("add" if is_added or not is_there else "change", *keys), value)
        if value is None and not is_added:
            text = put(text, ("remove",), [*map(str, texts(tree.like("remove"))), ".".join(keys)])
        self._texts[path] = text

    def _text(self, path: Path) -> str:
        if path not in self._texts:
            if path.exists():
                self._originals[path] = path.read_bytes(), read_source(path).text
                self._texts[path] = self._originals[path][1]
            else:
                required = [each.name for each in self._sources.variants]
                head = {"format": 1, "title": "My changes", "base": self._base} | (
                    {"requires": required} if required else {}
                )
                head |= {"game": self._sources.name} if self._sources.foreign else {}
                self._originals[path], self._texts[path] = (None, ""), yaml_text(head)
        return self._texts[path]

    def _tree(self, path: Path) -> Table:
        return parse_yaml(SourceFile.at(path, self._text(path)), [])

    def _depth(self, path: Path, keys: Keys) -> int:
        """How many of the keys the file has."""
        tree = self._tree(path)
        return next(
            (depth for depth in range(len(keys), 0, -1) if node_at(tree, keys[:depth]) is not None), 0
        )
