"""The YAML file that holds a map, before and after a drawing's changes."""

from dataclasses import dataclass
from pathlib import Path

from scengen.board.drawing.borders import MapChanges, compare
from scengen.board.drawing.map_editing import edit_map
from scengen.board.drawing.outcome import Drawing
from scengen.diagnostics import Fault, Finding, InputError, Severity, SourceFile, Span, raise_on_errors
from scengen.loader.nodes import Table
from scengen.loader.versions import check_format
from scengen.loader.yaml_reader import parse_yaml
from scengen.storage.text import read_source

CANNOT_EDIT = Fault(
    "map-not-editable",
    Severity.ERROR,
    """`scengen draw` cannot change a map's spaces and borders without changing something else too.

    This happens where `territories` or `sea_zones` are not mappings of names, or share text through YAML
    anchors (`&name`, `*name`). Nothing was written. Write those entries out in full, and draw again.
    """,
)


@dataclass(frozen=True)
class MapFile:
    path: Path
    source: SourceFile
    within: str | None = None
    """The key under which the map stands, where a scenario's file holds it."""

    @classmethod
    def read(cls, path: Path, within: str | None = None) -> "MapFile":
        """A file that does not exist yet is a map with no spaces."""
        return cls(path, read_source(path) if path.exists() else SourceFile.at(path, "format: 1\n"), within)

    def tree(self) -> Table:
        """Raises `InputError`."""
        findings: list[Finding] = []
        tree = parse_yaml(self.source, findings)
        check_format(tree, findings, required=False)
        raise_on_errors(findings)
        return tree.table(self.within) if self.within else tree

    def changed(self, drawing: Drawing, changes: MapChanges) -> "MapFile":
        """The file with the changes made, checked by reading it again. Raises `InputError`."""
        if not changes:
            return self
        sea_zones = {name for name, space in drawing.shapes.spaces.items() if space.sea}
        text = edit_map(self.source.text.replace("\r\n", "\n"), changes, sea_zones, self.within)
        if text is not None:
            text = text.replace("\n", "\r\n") if "\r\n" in self.source.text else text
            edited = MapFile(self.path, SourceFile(self.source.name, text), self.within)
            if edited._agrees_with(drawing):
                return edited
        remedy = "write each space as `Name: {borders: [...], coasts: [...]}`, without anchors"
        message = "the spaces and borders of this map cannot be changed safely"
        raise InputError([CANNOT_EDIT.found(message, at=Span(self.source, 1), help=remedy)])

    def _agrees_with(self, drawing: Drawing) -> bool:
        try:
            return not compare(drawing, self.tree())
        except InputError:
            return False
