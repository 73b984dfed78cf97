"""The files that a map's games share. TripleA matches their names in exact case, which only Linux and zips show."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from scengen.diagnostics import Finding, InputError, Renaming
from scengen.storage.tree import FileTree
from scengen.triplea.checks import engine
from scengen.triplea.reading import MapFolder, PointFile, Properties, read_point_file, read_properties

_File = TypeVar("_File", PointFile, Properties)


class MapFiles:
    """Each file is read once, and its faults are kept in `findings`."""

    def __init__(self, folder: MapFolder) -> None:
        self.folder = folder
        self.findings: list[Finding] = []
        self.taken_names: set[str] = set()
        """The units and players of all the map's games. A file that is called after one keeps its name."""
        self.territories: set[str] = set()
        """Those of all the map's games."""
        self._points: dict[str, PointFile | None] = {}
        self._properties: dict[str, Properties | None] = {}

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self.folder.content_names())

    def has(self, path: str) -> bool:
        """Whether the map has the file, or the engine has one to show in its place."""
        return path in self.names or path in engine.IMAGES

    def in_other_case(self, path: str) -> str | None:
        found = self._by_small_letters.get(path.lower(), [])
        return found[0] if len(found) == 1 and found[0] != path else None

    def renamings(self, path: str) -> list[Renaming]:
        """What gives a file the name `path`, if it has that name in another case and nothing else needs it so."""
        found = self.in_other_case(path)
        if found is None:
            return []
        old, new = found.split("/"), path.split("/")
        depth = next(number for number, part in enumerate(old) if part != new[number])
        stem = old[depth].rpartition(".")[0] or old[depth]
        is_needed = not new[depth].startswith(stem) and any(
            f"{stem}_".startswith(f"{name}_") and not new[depth].startswith(name) for name in self.taken_names
        )
        source, target = ("/".join(parts[: depth + 1]) for parts in (old, new))
        if is_needed or any(name.startswith(f"{target}/") for name in self.names):
            return []
        label = self.folder.tree.label
        return [Renaming(*(label(f"{self.folder.content}{name}").name for name in (source, target)))]

    def remedy(self, path: str) -> str:
        """For a file that is not there."""
        found = self.in_other_case(path)
        return f"{found} differs only in case: rename it to {path}" if found else f"add {path}"

    def points(self, name: str) -> PointFile | None:
        return self._read_once(name, read_point_file, self._points)

    def properties(self, name: str) -> Properties | None:
        return self._read_once(name, read_properties, self._properties)

    def setting(self, key: str, default: str = "") -> str:
        look = self.properties("map.properties")
        return look.values.get(key, default).strip() if look else default

    @cached_property
    def _by_small_letters(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self.names:
            found.setdefault(name.lower(), []).append(name)
        return found

    def _read_once(
        self, name: str, read: Callable[[FileTree, str], _File], known: dict[str, _File | None]
    ) -> _File | None:
        if name not in known:
            known[name] = None
            try:
                if path := self.folder.find(name):
                    known[name] = file = read(self.folder.tree, path)
                    self.findings += file.findings
            except InputError as error:
                self.findings += error.findings
        return known[name]
